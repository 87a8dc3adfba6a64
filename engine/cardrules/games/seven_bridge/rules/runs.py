"""Which cards are in a row."""

from typing import Final

from cardrules.core.cards import (
    NATURALS,
    NO_CARDS,
    CardSet,
    cards_in,
    common,
    first_card,
    joined,
    only,
    outside,
    size,
    with_card,
)
from cardrules.core.speech import Detail
from cardrules.core.violation import Sentence, Violation
from cardrules.games.seven_bridge.rules.ranks import (
    ACES,
    KINGS,
    TWOS,
    above,
    is_one_suit,
    is_several,
    neighbours,
    of_its_suit,
    row_starts,
    starts_of_three,
)
from cardrules.games.seven_bridge.rules.refusals import AROUND_THE_ACE

SMALLEST_MELD: Final = 3


def is_unbroken(cards: CardSet) -> bool:
    """Whether the cards are of one suit and follow each other, wherever that puts the ace."""
    return is_one_suit(cards) and not is_several(row_starts(cards))


class Runs:
    """Where the ace may lie. No run short of a whole suit has all the ranks of `corner`."""

    def __init__(self, corner: CardSet, refusal: Sentence = AROUND_THE_ACE) -> None:
        self._corner: Final = corner
        self._refusal: Final = refusal
        self.every: Final = self.within(NATURALS)

    def is_in_a_row(self, cards: CardSet) -> bool:
        return is_unbroken(cards) and self._allows(cards)

    def check_ace(self, faces: CardSet, cards: Detail) -> Violation | None:
        """The refusal for cards that would be a run, but for where their ace lies."""
        if size(faces) < SMALLEST_MELD or not is_unbroken(faces) or self._allows(faces):
            return None
        return self._refusal.about(cards=cards)

    def ends(self, row: CardSet) -> CardSet:
        """The cards that lengthen a row."""
        ends = NO_CARDS
        for card in cards_in(neighbours(row)):
            if self._allows(with_card(row, card)):
                ends = with_card(ends, card)
        return ends

    def within(self, cards: CardSet) -> list[CardSet]:
        """Each run that the cards can make, once: by its lowest card, and then by length."""
        found: list[CardSet] = []
        starts = starts_of_three(cards)
        if not starts:
            return found
        for start in cards_in(starts):
            top = above(only(start))
            row, top = with_card(top, start), above(top)
            while common(top, outside(cards, row)):
                row, top = joined(row, top), above(top)
                # A whole suit can be reached from each of its cards.
                if self._allows(row) and (row_starts(row) or start == first_card(row)):
                    found.append(row)
        return found

    def _allows(self, row: CardSet) -> bool:
        suit = of_its_suit(first_card(row))
        corner = common(self._corner, suit)
        return not corner or outside(corner, row) != NO_CARDS or row == suit


# The ace lies below the 2 or above the K, and never between them.
USUAL_RUNS: Final = Runs(joined(joined(KINGS, ACES), TWOS))
