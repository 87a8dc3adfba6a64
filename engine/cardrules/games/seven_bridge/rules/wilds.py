"""What the basic game asks about wild cards. It has none, so a house rule replaces this part."""

from cardrules.core.cards import Card
from cardrules.core.violation import Violation
from cardrules.games.seven_bridge.rules.melds import Meld
from cardrules.games.seven_bridge.rules.moves import SevenBridgeMove
from cardrules.games.seven_bridge.rules.runs import Runs


class Wilds:
    def lay_offs(self, meld: Meld, index: int) -> list[SevenBridgeMove]:
        """Each way to lay off a wild card on the meld."""
        return []

    def canonical(
        self, move: SevenBridgeMove, melds: list[Meld], discards: list[Card], runs: Runs
    ) -> SevenBridgeMove:
        """The move with its wild cards as they are listed, if it can mean only one thing."""
        return move

    def refusal(
        self, move: SevenBridgeMove, melds: list[Meld], discards: list[Card], runs: Runs
    ) -> Violation | None:
        """For a move that makes or fits no meld: the reason, if its wild cards are to blame."""
        return None
