"""The deals that a match has had at earlier tables, in a game that takes `carryOver`."""

from typing import Any, Final

from cardrules.authoring.fields import Lifetime
from cardrules.authoring.kinds import WholeNumber
from cardrules.authoring.rule_fields import RuleField
from cardrules.core.carry_over import MOST_DEALS_PLAYED
from cardrules.core.piles import Sight


class _UnlessZero(WholeNumber):
    def shown(self, value: Any, state: Any, sight: Sight) -> object:
        return value or None


EARLIER_DEALS: Final[RuleField[int]] = RuleField(
    "earlierDeals", _UnlessZero(0, MOST_DEALS_PLAYED), 0, Lifetime.MATCH
)
