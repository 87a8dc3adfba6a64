"""Generated from board.py by `python3 run.py generate`."""

from typing import Any, Final

from cardrules.authoring.match_rules import MatchRules
from cardrules.authoring.rule_fields import NO_VALUES
from cardrules.core.cards import NO_CARD, Card
from cardrules.core.players import NO_PLAYERS, PlayerSet
from cardrules.games.battle_line_tactics.rules.cards import EMPTY, MixedCards
from cardrules.games.battle_line_tactics.rules.terms import (
    EMPTY_SIDES,
    OPEN_LINE,
    Phase,
    Rules,
)
from cardrules.line.rules.flags import Line
from cardrules.line.rules.state import LineState

_EMPTY: Final[list[Any]] = []


class TacticsAttributes(LineState):
    """Blank, or the successor of `before`. Lists are shared: replace them, never change them."""

    hands: list[MixedCards]
    stock: list[Card]
    tactics_stock: list[Card]
    sides: list[MixedCards]
    line: Line
    discards: MixedCards
    turn: int
    phase: Phase
    scout_draws: int
    passes: int
    tactics_played: list[int]
    leader_played_by: PlayerSet
    drawn: Card

    def __init__(self, rules: Rules, before: "TacticsAttributes | None" = None) -> None:
        self.rules: Final = rules
        if before is None:
            self.rule_values = NO_VALUES
            self.hands = _EMPTY
            self.stock = _EMPTY
            self.tactics_stock = _EMPTY
            self.sides = EMPTY_SIDES
            self.line = OPEN_LINE
            self.discards = EMPTY
            self.turn = 0
            self.phase = Phase.PLAY
            self.scout_draws = 0
            self.passes = 0
            self.tactics_played = _EMPTY
            self.leader_played_by = NO_PLAYERS
            self.drawn = NO_CARD
        else:
            self.hands = before.hands
            self.stock = before.stock
            self.tactics_stock = before.tactics_stock
            self.sides = before.sides
            self.line = before.line
            self.discards = before.discards
            self.turn = before.turn
            self.phase = before.phase
            self.scout_draws = before.scout_draws
            self.passes = before.passes
            self.tactics_played = before.tactics_played
            self.leader_played_by = before.leader_played_by
            self.drawn = NO_CARD
            self.rule_values = before.rule_values
            for field in rules.layout.of_one_move:
                field.clear(self)

    def match_rules(self) -> MatchRules:
        return self.rules
