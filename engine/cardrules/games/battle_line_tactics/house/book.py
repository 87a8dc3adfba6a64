"""The house rules, in order of precedence."""

from typing import Final

from cardrules.authoring.rule_book import AnyHouseRule
from cardrules.games.battle_line_tactics.house.claim_before_play import CLAIM_BEFORE_PLAY
from cardrules.line.house.book import LINE_HOUSE_RULES

# The last keeps the way in which the others have flags taken, and changes only the time.
HOUSE_RULES: Final[list[AnyHouseRule]] = [*LINE_HOUSE_RULES, CLAIM_BEFORE_PLAY]
