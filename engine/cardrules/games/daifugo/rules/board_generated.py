"""Generated from board.py by `python3 run.py generate`."""

from typing import Any, Final

from cardrules.authoring.match_rules import BuiltInState, MatchRules
from cardrules.authoring.rule_fields import NO_VALUES
from cardrules.core.cards import NO_CARDS, CardSet
from cardrules.core.players import NO_PLAYERS, NOBODY, PlayerSet
from cardrules.games.daifugo.rules.moves import GIVE, DaifugoMove, Verb
from cardrules.games.daifugo.rules.terms import NO_CARDS_EACH, Phase, Rules

_EMPTY: Final[list[Any]] = []


class DaifugoAttributes(BuiltInState):
    """Blank, or the successor of `before`. Lists are shared: replace them, never change them."""

    deal: int
    earlier_scores: list[int]
    previous_order: list[int]
    seating: list[int]
    hands: list[CardSet]
    still_in: PlayerSet
    set_aside: CardSet
    phase: Phase
    turn: int
    trick: DaifugoMove | None
    trick_player: int
    passed: PlayerSet
    verb_due: Verb
    finished: list[int]
    received: list[CardSet]

    def __init__(self, rules: Rules, before: "DaifugoAttributes | None" = None) -> None:
        self.rules: Final = rules
        if before is None:
            self.rule_values = NO_VALUES
            self.deal = 0
            self.earlier_scores = _EMPTY
            self.previous_order = _EMPTY
            self.seating = _EMPTY
            self.hands = NO_CARDS_EACH
            self.still_in = NO_PLAYERS
            self.set_aside = NO_CARDS
            self.phase = Phase.PLAY
            self.turn = 0
            self.trick = None
            self.trick_player = NOBODY
            self.passed = NO_PLAYERS
            self.verb_due = GIVE
            self.finished = _EMPTY
            self.received = NO_CARDS_EACH
        else:
            self.deal = before.deal
            self.earlier_scores = before.earlier_scores
            self.previous_order = before.previous_order
            self.seating = before.seating
            self.hands = before.hands
            self.still_in = before.still_in
            self.set_aside = before.set_aside
            self.phase = before.phase
            self.turn = before.turn
            self.trick = before.trick
            self.trick_player = before.trick_player
            self.passed = before.passed
            self.verb_due = before.verb_due
            self.finished = before.finished
            self.received = NO_CARDS_EACH
            self.rule_values = before.rule_values
            for field in rules.layout.of_one_move:
                field.clear(self)

    def match_rules(self) -> MatchRules:
        return self.rules
