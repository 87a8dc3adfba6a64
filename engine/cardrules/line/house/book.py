"""The house rules that both games have."""

from typing import Final

from cardrules.line.house.manual_claims import MANUAL_CLAIMS
from cardrules.line.rules.claims import Claims

LINE_HOUSE_RULES: Final = [MANUAL_CLAIMS]
# The basic games refuse the moves `claim` and `end` by naming the option that brings them.
BASIC_CLAIMS: Final = Claims(MANUAL_CLAIMS.option.name)
