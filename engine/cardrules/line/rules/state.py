"""What the rules that both games share can ask of either game's state."""

from typing import Final

from cardrules.core.cards import NO_CARDS, Card, CardSet, Deck
from cardrules.core.players import NOBODY
from cardrules.core.protocol import State
from cardrules.line.rules.flags import Line
from cardrules.line.rules.formations import Strength

SIDE_SIZE: Final = 3


class LineState(State):
    line: Line
    turn: int
    drawn: Card

    def deck(self) -> Deck:
        raise NotImplementedError

    def side(self, flag: int, player: int) -> CardSet:
        """The cards that take a place on the player's side of the flag."""
        raise NotImplementedError

    def is_complete(self, flag: int, player: int) -> bool:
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

    def size(self, flag: int) -> int:
        """How many cards complete a side of the flag."""
        return SIDE_SIZE

    def only_sums_count(self, flag: int) -> bool:
        return False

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
        return self.line.scores()
