"""The house rules, in order of precedence."""

from typing import Final

from cardrules.authoring.rule_book import AnyHouseRule
from cardrules.games.battle_line.house.jokers import JOKERS
from cardrules.line.house.book import LINE_HOUSE_RULES

HOUSE_RULES: Final[list[AnyHouseRule]] = [JOKERS, *LINE_HOUSE_RULES]
