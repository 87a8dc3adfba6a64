"""A house rule, and the hooks that every game has. docs/hooks.md lists each game's own."""

from collections.abc import Sequence
from typing import Final, Generic, TypeVar

from mypy_extensions import mypyc_attr

from cardrules.authoring.badge import Badge
from cardrules.authoring.combining import Chained, First, Joined, Told
from cardrules.authoring.events import Events
from cardrules.authoring.fields import Field
from cardrules.core.listing import SpecialCard
from cardrules.core.options import Option, Settings
from cardrules.core.protocol import M, S
from cardrules.core.speech import Detail
from cardrules.core.text import Text
from cardrules.core.violation import RefusalCode, Violation

R = TypeVar("R")


@mypyc_attr(allow_interpreted_subclasses=True)
class Rule(Generic[R, S, M]):
    """One option, and all that follows from it. Override the hooks that the rule needs.

    `cards` are the names of the cards that it makes special, and `card_text` says what they do, if
    the option's meaning does not. It takes precedence over the rules whose options are named in
    `before`, and otherwise comes where the game's book lists it.

    One object serves every match, so a rule keeps what it must remember in `fields`. Only a hook
    that takes `events` may change the state.
    """

    def __init__(
        self,
        option: Option,
        fields: Sequence[Field] = (),
        refusals: Sequence[RefusalCode] = (),
        cards: Sequence[str] = (),
        card_text: Text | None = None,
        before: Sequence[str] = (),
    ) -> None:
        self.option: Final = option
        self.fields: Final = list(fields)
        self.refusals: Final = list(refusals)
        self.cards: Final = list(cards)
        special = SpecialCard(self.cards, option.label, card_text or option.meaning, option.name)
        self.special_cards: Final = [special] if cards else []
        self.before: Final = list(before)

    def is_on(self, settings: Settings) -> bool:
        """Whether its hooks are asked at all."""
        return settings.is_chosen(self.option)

    def adjust(self, rules: R) -> Told:
        """Sets the terms, or replaces the parts, that hold for a whole match."""

    def forbids(self, state: S, move: M) -> First[Violation | None]:
        """Why the rule does not allow a move that would otherwise be legal.

        If that would leave the player no move at all, then nothing is forbidden in that turn.
        """
        return None

    def warns(self, state: S, move: M) -> First[Violation | None]:
        """What is ruinous about a legal move."""
        return None

    def after_move(self, before: S, move: M, state: S, events: Events) -> Told:
        """The player to act in `before` has made the move, and it has led to `state`."""

    def deal_points(self, state: S, usual: list[int]) -> Chained[list[int]]:
        """What the deal adds to each player's score, if it ends in this state."""
        return usual

    def prompt_for(self, state: S, usual: Detail) -> Chained[Detail]:
        """What the player to act is told that they can do."""
        return usual

    def badges(self, state: S) -> Joined[list[Badge]]:
        """What a screen shows everyone of the rule now. It must depend on no hidden card."""
        return []

    def verify(self, state: S) -> Told:
        """Raises `Inconsistent` for a position or saved state that the rule cannot have led to."""
