"""The terms that a game is played under, and the parts that a house rule may replace."""

from typing import Final

from cardrules.authoring.position import Position
from cardrules.core.cards import BY_SUIT, NATURALS, NO_CARDS, CardSet
from cardrules.core.options import Settings
from cardrules.line.rules.claims import Claims
from cardrules.line.rules.flags import open_line
from cardrules.line.rules.formations import Side, Strength
from cardrules.line.rules.ranks import Pack, Ranks
from cardrules.line.rules.state import SIDE_SIZE
from cardrules.line.rules.terms import LineRules

FLAGS: Final = 7
HAND_SIZE: Final = 6
PACK: Final = Pack(suits=4, ranks=13, has_pairs=True)
EMPTY_SIDES: Final = [NO_CARDS] * (2 * FLAGS)
OPEN_LINE: Final = open_line(FLAGS)
_NO_WILDS: Final[list[Ranks]] = []


class Formations:
    def strongest(self, side: CardSet, available: CardSet) -> Strength:
        """The best that a side can become with cards from `available`."""
        return Side(PACK, side, _NO_WILDS, SIDE_SIZE).strongest(available)


class Dealing:
    def given_to_each(self) -> CardSet:
        """Cards that are not shuffled, and that each player gets as part of their first hand."""
        return NO_CARDS

    def place_unlisted(self, position: Position) -> None:
        """Settles any cards that a position does not list, and that are not dealt at random."""


class Rules(LineRules):
    def __init__(self, settings: Settings, claims: Claims) -> None:
        super().__init__(settings, BY_SUIT, NATURALS)
        self.required_cards = NATURALS
        self.claims = claims
        self.formations = Formations()
        self.dealing = Dealing()
