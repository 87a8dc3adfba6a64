"""6-7 and 7-8 of a suit, and 7-7, may be melded in one move."""

from typing import Final

from cardrules.core.cards import (
    NO_CARDS,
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
    def more_melds(self, state: SevenBridgeState, cards: CardSet) -> list[SevenBridgeMove]:
        """Each 7 with each card that could be laid off on it, once."""
        rules = state.rules
        moves: list[SevenBridgeMove] = []
        for seven in cards_in(common(cards, SEVENS)):
            cards = without_card(cards, seven)
            alone = Meld(only(seven), NO_CARDS, NOBODY, rules.runs)
            for partner in cards_in(common(cards, alone.takes)):
                moves.append(SevenBridgeMove(MELD, with_card(alone.cards, partner), NO_CARDS))
            if joker_count(cards):
                for wild in rules.wilds.lay_offs(alone, 0):
                    moves.append(
                        SevenBridgeMove(MELD, with_card(wild.cards, seven), wild.stand_ins)
                    )
        return moves


TWO_CARD_SEVENS: Final = TwoCardSevens(OPTION)
