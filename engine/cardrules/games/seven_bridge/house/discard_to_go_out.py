"""The last card must be discarded."""

from typing import Final

from cardrules.core.options import Switch
from cardrules.core.text import Text
from cardrules.core.violation import RefusalCode, Violation
from cardrules.games.seven_bridge.rules.hooks import SevenBridgeRule
from cardrules.games.seven_bridge.rules.moves import DISCARD, SevenBridgeMove
from cardrules.games.seven_bridge.rules.spelling import Laid
from cardrules.games.seven_bridge.rules.state import SevenBridgeState
from cardrules.games.seven_bridge.rules.terms import MELD_OPTIONS

OPTION: Final = Switch(
    "discard_to_go_out",
    Text("Discard to go out", "捨て札上がり"),
    Text(
        "The last card must be discarded: no meld, lay-off or claim may empty the hand. "
        "Niko-niko is exempt.",
        "最後の1枚は捨てて上がる。手札がなくなるメルド、付け札、ポン、チーはできない。"
        "ニコニコは例外。",
    ),
    aliases=("すてふだあがり",),
    group=MELD_OPTIONS,
)

MUST_KEEP_DISCARD: Final = RefusalCode(
    "MUST_KEEP_DISCARD",
    "A meld, lay-off or claim that would empty the hand, under discard_to_go_out.",
    "discard_to_go_out で、手札がなくなるメルド、付け札、ポン、チー。",
)
_KEEP_A_CARD: Final = MUST_KEEP_DISCARD.sentence(
    "{cards} would empty your hand, and under these rules the last card must be discarded.",
    "{cards}を出すと手札がなくなります。このルールでは、最後の1枚は捨てて上がります。",
)


class DiscardToGoOut(SevenBridgeRule):
    def forbids(self, state: SevenBridgeState, move: SevenBridgeMove) -> Violation | None:
        if move.verb is not DISCARD and move.cards == state.hands[state.turn]:
            return _KEEP_A_CARD.about(cards=Laid(move.cards, move.stand_ins))
        return None


DISCARD_TO_GO_OUT: Final = DiscardToGoOut(OPTION, refusals=[MUST_KEEP_DISCARD])
