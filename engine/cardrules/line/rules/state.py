"""What the rules that both games share can ask of either game's state."""

from typing import Final

from cardrules.authoring.match_rules import BuiltInState
from cardrules.core.cards import NO_CARDS, Card, CardSet, Deck
from cardrules.core.errors import Inconsistent
from cardrules.core.players import NOBODY
from cardrules.core.text import Text
from cardrules.line.rules.flags import NO_FLAG, Line, first_of_adjacent, has_won, other
from cardrules.line.rules.formations import Strength

SIDE_SIZE: Final = 3


class LineState(BuiltInState):
    """Each game's board declares these three attributes, among its own."""

    line: Line
    turn: int
    drawn: Card

    def side(self, flag: int, player: int) -> CardSet:
        """The cards that take a place on the player's side of the flag."""
        raise NotImplementedError

    def count(self, flag: int, player: int) -> int:
        """How many cards `side` has."""
        raise NotImplementedError

    def off_the_table(self) -> CardSet:
        """The cards that could still complete a side. A proof ignores wild cards not yet played."""
        raise NotImplementedError

    def strongest(self, flag: int, player: int, added: CardSet, available: CardSet) -> Strength:
        """The best that a side can become, if it is given `added` and can choose the rest."""
        raise NotImplementedError

    def is_mid_turn(self) -> bool:
        """The player to act has played this turn's card."""
        raise NotImplementedError

    def unplayed_specials(self) -> Text | None:
        """What to call the cards that a proof ignores, if any of them is still to be played."""
        raise NotImplementedError

    def size(self, flag: int) -> int:
        """How many cards complete a side of the flag."""
        return SIDE_SIZE

    def only_sums_count(self, flag: int) -> bool:
        return False

    def is_complete(self, flag: int, player: int) -> bool:
        count = self.count(flag, player)
        return count >= SIDE_SIZE and count >= self.size(flag)

    def deck(self) -> Deck:
        return self.match_rules().card_deck

    def drawer(self) -> int:
        """Who moved last, if that move drew a card."""
        return other(self.turn)

    def take(self, flag: int) -> None:
        """Gives the flag to the player to act."""
        self.line = self.line.taken(flag, self.turn)

    def strength(self, flag: int, player: int) -> Strength:
        """How strong a complete side is."""
        return self.strongest(flag, player, NO_CARDS, NO_CARDS)

    def flags_with_room(self, player: int) -> list[int]:
        """The open flags where the player has a free place."""
        line = self.line
        return [
            flag
            for flag in range(len(line.owners))
            if line.is_open(flag)
            and (line.first_complete[flag] == NOBODY or not self.is_complete(flag, player))
        ]

    def scores(self) -> list[int]:
        return self.match_rules().hooks.deal_points(self, self.line.scores())

    def winners(self) -> list[int]:
        return super().winners() if self.line.winner == NOBODY else [self.line.winner]

    def end_reason(self) -> str:
        """Three adjacent flags are named even if they are most of the flags, too."""
        adjacent = first_of_adjacent(self.line.owners, self.line.winner) != NO_FLAG
        return "ADJACENT_FLAGS" if adjacent else "MOST_FLAGS"

    def verify_flags(self, most_cards: int) -> None:
        if has_won(self.line.owners, 0) and has_won(self.line.owners, 1):
            raise Inconsistent("both players hold enough flags to have won")
        for flag, first in enumerate(self.line.first_complete):
            if max(self.count(flag, 0), self.count(flag, 1)) > most_cards:
                raise Inconsistent(f"a side of flag {flag} has more than {most_cards} cards")
            complete_0, complete_1 = self.is_complete(flag, 0), self.is_complete(flag, 1)
            needed = complete_0 != complete_1 or (complete_0 and self.line.is_open(flag))
            if first == NOBODY and needed:
                raise Inconsistent(
                    f"flag {flag} needs firstComplete: who completed their side first"
                )
            if first != NOBODY and not (complete_1 if first else complete_0):
                raise Inconsistent(
                    f"firstComplete of flag {flag} names a side that is not complete"
                )
