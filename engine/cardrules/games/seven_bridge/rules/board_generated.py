"""Generated from board.py by `python3 run.py generate`."""

from typing import Any, Final

from cardrules.authoring.match_rules import BuiltInState, MatchRules
from cardrules.authoring.rule_fields import NO_VALUES
from cardrules.core.cards import NO_CARD, Card, CardSet
from cardrules.core.players import NO_PLAYERS, NOBODY, PlayerSet
from cardrules.games.seven_bridge.rules.melds import Meld
from cardrules.games.seven_bridge.rules.terms import Phase, Rules

_EMPTY: Final[list[Any]] = []


class SevenBridgeAttributes(BuiltInState):
    """Blank, or the successor of `before`. Lists are shared: replace them, never change them."""

    hands: list[CardSet]
    stock: list[Card]
    discards: list[Card]
    melds: list[Meld]
    turn: int
    phase: Phase
    discarder: int
    deal: int
    scores_before_deal: list[int]
    starter: int
    reshuffles_used: int
    yet_to_play: PlayerSet
    opened_this_turn: bool
    just_drew: bool
    charges: list[int]
    drawn: Card

    def __init__(self, rules: Rules, before: "SevenBridgeAttributes | None" = None) -> None:
        self.rules: Final = rules
        if before is None:
            self.rule_values = NO_VALUES
            self.hands = _EMPTY
            self.stock = _EMPTY
            self.discards = _EMPTY
            self.melds = _EMPTY
            self.turn = 0
            self.phase = Phase.TAKE
            self.discarder = NOBODY
            self.deal = 0
            self.scores_before_deal = _EMPTY
            self.starter = 0
            self.reshuffles_used = 0
            self.yet_to_play = NO_PLAYERS
            self.opened_this_turn = False
            self.just_drew = False
            self.charges = _EMPTY
            self.drawn = NO_CARD
        else:
            self.hands = before.hands
            self.stock = before.stock
            self.discards = before.discards
            self.melds = before.melds
            self.turn = before.turn
            self.phase = before.phase
            self.discarder = before.discarder
            self.deal = before.deal
            self.scores_before_deal = before.scores_before_deal
            self.starter = before.starter
            self.reshuffles_used = before.reshuffles_used
            self.yet_to_play = before.yet_to_play
            self.opened_this_turn = before.opened_this_turn
            self.just_drew = False
            self.charges = before.charges
            self.drawn = NO_CARD
            self.rule_values = before.rule_values
            for field in rules.layout.of_one_move:
                field.clear(self)

    def match_rules(self) -> MatchRules:
        return self.rules
