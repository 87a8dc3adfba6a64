"""6-7 and 7-8 of a suit, and 7-7, may be melded in one move."""

from typing import Final

from cardrules.core.cards import (
    NO_CARDS,
    ONE_JOKER,
    CardSet,
    cards_in,
    common,
    joker_count,
    only,
    with_card,
    without_card,
)
from cardrules.core.options import Switch
from cardrules.core.players import NOBODY
from cardrules.core.text import Text
from cardrules.games.seven_bridge.house import jokers
from cardrules.games.seven_bridge.rules import groups
from cardrules.games.seven_bridge.rules.melds import Meld, is_seven_and_partner
from cardrules.games.seven_bridge.rules.moves import MELD, SevenBridgeMove
from cardrules.games.seven_bridge.rules.ranks import SEVENS
from cardrules.games.seven_bridge.rules.table_rules import Rules

OPTION: Final[Switch] = Switch(
    "two_card_sevens",
    Text("Two-card sevens", "7を含む2枚出し"),
    Text(
        "6-7 and 7-8 of a suit, and 7-7, may be melded in one move.",
        "同じスートの6-7と7-8、および7-7を、2枚でメルドにできる。",
    ),
    group=groups.MELDS,
)


def allows(rules: Rules, move: SevenBridgeMove) -> bool:
    return rules.has(OPTION) and is_seven_and_partner(move.cards, move.stand_ins, rules.runs)


def add_melds(rules: Rules, hand: CardSet, moves: list[SevenBridgeMove]) -> None:
    """Adds each 7 with each card that could be laid off on it, once."""
    if not rules.has(OPTION):
        return
    for seven in cards_in(common(hand, SEVENS)):
        hand = without_card(hand, seven)
        alone = Meld(only(seven), NO_CARDS, NOBODY, rules.runs)
        for partner in cards_in(common(hand, alone.takes)):
            moves.append(SevenBridgeMove(MELD, with_card(alone.cards, partner), NO_CARDS))
        if joker_count(hand):
            for stand_in in jokers.places_on(alone):
                moves.append(SevenBridgeMove(MELD, with_card(ONE_JOKER, seven), stand_in))
