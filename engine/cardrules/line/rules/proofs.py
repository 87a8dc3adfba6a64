"""Whether a complete side takes its flag, and what stands in its way."""

from typing import Final

from cardrules.core.cards import NO_CARDS, CardSet, Deck, cards_in, with_card, without_card
from cardrules.line.rules.flags import Line, other
from cardrules.line.rules.formations import Strength


def is_proven(mine: Strength, their_best: Strength, they_completed_first: bool) -> bool:
    """A tie goes to the side completed first, which an incomplete side never is."""
    return mine > their_best or (mine == their_best and not they_completed_first)


class Contest:
    """One flag as everyone sees it, for putting into words. Each game says how strong a side is.

    `sides` has the cards that take a place, and `available` those that could still complete one.
    """

    def __init__(
        self,
        deck: Deck,
        line: Line,
        flag: int,
        sides: list[CardSet],
        size: int,
        available: CardSet,
        only_sums_count: bool,
    ) -> None:
        self.deck: Final = deck
        self.flag: Final = flag
        self.owner: Final = line.owners[flag]
        self.first_complete: Final = line.first_complete[flag]
        self.sides: Final = sides
        self.size: Final = size
        self.available: Final = available
        self.only_sums_count: Final = only_sums_count

    def strongest(self, side: CardSet, available: CardSet) -> Strength:
        raise NotImplementedError

    def count(self, player: int) -> int:
        return len(self.deck.members(self.sides[player]))

    def is_complete(self, player: int) -> bool:
        return self.count(player) >= self.size

    def strength(self, player: int) -> Strength:
        """Of a side that is complete."""
        return self.strongest(self.sides[player], NO_CARDS)

    def can_prove(self, player: int) -> bool:
        return self.is_complete(player) and is_proven(
            self.strength(player),
            self.strongest(self.sides[other(player)], self.available),
            self.first_complete == other(player),
        )

    def could_lose_to(self, player: int) -> CardSet:
        """Cards that would complete the other side and beat this complete one, if there are any."""
        to_beat, theirs = self.strength(player), self.sides[other(player)]
        missing, added, left = self.size - self.count(other(player)), NO_CARDS, self.available
        # Each card is asked about once: one that cannot help now cannot after more are added.
        for card in cards_in(left):
            if missing <= 0:
                break
            left = without_card(left, card)
            if self.strongest(with_card(theirs, card), left) > to_beat:
                theirs, added = with_card(theirs, card), with_card(added, card)
                missing -= 1
        return added
