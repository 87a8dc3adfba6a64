"""Generated from board.py by `python3 run.py generate`."""

from typing import Any, Final

from cardrules.authoring.match_rules import BuiltInState, MatchRules
from cardrules.authoring.rule_fields import NO_VALUES
from cardrules.core.cards import CardSet
from cardrules.games.yubokumin.rules.grid import EMPTY_GRID, Grid
from cardrules.games.yubokumin.rules.terms import Rules

_EMPTY: Final[list[Any]] = []


class YubokuminAttributes(BuiltInState):
    """Blank, or the successor of `before`. Lists are shared: replace them, never change them."""

    hands: list[CardSet]
    grid: Grid
    turn: int

    def __init__(self, rules: Rules, before: "YubokuminAttributes | None" = None) -> None:
        self.rules: Final = rules
        if before is None:
            self.rule_values = NO_VALUES
            self.hands = _EMPTY
            self.grid = EMPTY_GRID
            self.turn = 0
        else:
            self.hands = before.hands
            self.grid = before.grid
            self.turn = before.turn
            self.rule_values = before.rule_values
            for field in rules.layout.of_one_move:
                field.clear(self)

    def match_rules(self) -> MatchRules:
        return self.rules
