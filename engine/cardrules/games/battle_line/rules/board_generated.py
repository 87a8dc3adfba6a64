"""Generated from board.py by `python3 run.py generate`."""

from typing import Any, Final

from cardrules.authoring.match_rules import MatchRules
from cardrules.authoring.rule_fields import NO_VALUES
from cardrules.core.cards import NO_CARD, Card, CardSet
from cardrules.games.battle_line.rules.terms import EMPTY_SIDES, OPEN_LINE, Rules
from cardrules.line.rules.flags import Line
from cardrules.line.rules.state import LineState

_EMPTY: Final[list[Any]] = []


class BattleLineAttributes(LineState):
    """Blank, or the successor of `before`. Lists are shared: replace them, never change them."""

    hands: list[CardSet]
    stock: list[Card]
    sides: list[CardSet]
    line: Line
    turn: int
    played: bool
    drawn: Card

    def __init__(self, rules: Rules, before: "BattleLineAttributes | None" = None) -> None:
        self.rules: Final = rules
        if before is None:
            self.rule_values = NO_VALUES
            self.hands = _EMPTY
            self.stock = _EMPTY
            self.sides = EMPTY_SIDES
            self.line = OPEN_LINE
            self.turn = 0
            self.played = False
            self.drawn = NO_CARD
        else:
            self.hands = before.hands
            self.stock = before.stock
            self.sides = before.sides
            self.line = before.line
            self.turn = before.turn
            self.played = before.played
            self.drawn = NO_CARD
            self.rule_values = before.rule_values
            for field in rules.layout.of_one_move:
                field.clear(self)

    def match_rules(self) -> MatchRules:
        return self.rules
