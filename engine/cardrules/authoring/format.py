"""How a built-in game is numbered and laid out in saved states. formats/ has the values."""

from typing import Final

from cardrules.authoring.fields import Stored


class Format:
    """A state stores the game's `number`, and an option as its place in `options`.

    `fixed` is the order of the fixed part of the bytes: the names of fields, and steps of the
    game's own. Any other field is stored under its name.
    """

    def __init__(
        self, number: int, options: tuple[str, ...], fixed: tuple[str | Stored, ...]
    ) -> None:
        self.number: Final = number
        self.options: Final = options
        self.fixed: Final = fixed
