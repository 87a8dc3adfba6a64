"""6-7 and 7-8 of a suit, and 7-7, may be melded in one move."""

from typing import Final

from cardrules.core.cards import (
    NO_CARDS,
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
from cardrules.games.seven_bridge.rules.hooks import SevenBridgeRule
from cardrules.games.seven_bridge.rules.melds import Meld
from cardrules.games.seven_bridge.rules.moves import MELD, SevenBridgeMove
from cardrules.games.seven_bridge.rules.ranks import SEVENS
from cardrules.games.seven_bridge.rules.state import SevenBridgeState
from cardrules.games.seven_bridge.rules.terms import MELD_OPTIONS

OPTION: Final = Switch(
    "two_card_sevens",
    Text("Two-card sevens", "7を含む2枚出し"),
    Text(
        "6-7 and 7-8 of a suit, and 7-7, may be melded in one move.",
        "同じスートの6-7と7-8、および7-7を、2枚でメルドにできる。",
    ),
    group=MELD_OPTIONS,
)


class TwoCardSevens(SevenBridgeRule):
    def more_moves(self, state: SevenBridgeState) -> list[SevenBridgeMove]:
        """Each 7 with each card that could be laid off on it, once."""
        rules, hand = state.rules, state.hands[state.turn]
        moves: list[SevenBridgeMove] = []
        for seven in cards_in(common(hand, SEVENS)):
            hand = without_card(hand, seven)
            alone = Meld(only(seven), NO_CARDS, NOBODY, rules.runs)
            for partner in cards_in(common(hand, alone.takes)):
                moves.append(SevenBridgeMove(MELD, with_card(alone.cards, partner), NO_CARDS))
            if joker_count(hand):
                for wild in rules.wilds.lay_offs(alone, 0):
                    moves.append(
                        SevenBridgeMove(MELD, with_card(wild.cards, seven), wild.stand_ins)
                    )
        return moves


RULE: Final = TwoCardSevens(OPTION)
