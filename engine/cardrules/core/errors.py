"""What the engine raises, but for `IllegalMove`, which is beside the `Violation` that it holds.

Never compiled, so that the errors can be pickled.
"""


class CardRulesError(ValueError):
    """The base of the engine's errors."""


class InvalidArgument(CardRulesError):
    """Bad input other than a move. `field` names it, and `cause` says what is wrong."""

    def __init__(self, field: str, cause: str) -> None:
        super().__init__(field, cause)
        self.field = field
        self.cause = cause

    def __str__(self) -> str:
        return f"{self.field}: {self.cause}"


class NotInstalled(InvalidArgument):
    """The state needs a game or a house rule from a package that is not here."""


class BrokenPlugin(CardRulesError):
    """A plug-in cannot be loaded, or has made a mistake. The message names no hidden card."""


class Inconsistent(CardRulesError):
    """A game that cannot exist. Callers see it as an `InvalidArgument` of a position or a state."""
