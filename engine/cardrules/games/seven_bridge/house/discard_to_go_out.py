"""The last card must be discarded."""

from typing import Final

from cardrules.core.cards import CardSet
from cardrules.core.options import Switch
from cardrules.core.text import Text
from cardrules.core.violation import RefusalCode, Violation
from cardrules.games.seven_bridge.rules import groups
from cardrules.games.seven_bridge.rules.moves import DISCARD, SevenBridgeMove
from cardrules.games.seven_bridge.rules.spelling import Laid
from cardrules.games.seven_bridge.rules.table_rules import Rules

OPTION: Final[Switch] = Switch(
    "discard_to_go_out",
    Text("Discard to go out", "捨て札上がり"),
    Text(
        "The last card must be discarded: no meld, lay-off or claim may empty the hand. "
        "Niko-niko is exempt.",
        "最後の1枚は捨てて上がる。手札がなくなるメルド、付け札、ポン、チーはできない。"
        "ニコニコは例外。",
    ),
    group=groups.MELDS,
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


def allowed(rules: Rules, hand: CardSet, moves: list[SevenBridgeMove]) -> list[SevenBridgeMove]:
    """Of these melds, lay-offs or claims, the ones that the rule allows."""
    if moves and rules.has(OPTION):
        return [move for move in moves if move.cards != hand]
    return moves


def check(rules: Rules, hand: CardSet, move: SevenBridgeMove) -> Violation | None:
    if move.cards == hand and move.verb is not DISCARD and rules.has(OPTION):
        return _KEEP_A_CARD.about(cards=Laid(move.cards, move.stand_ins))
    return None
