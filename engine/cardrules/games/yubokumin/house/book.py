"""The house rules, in order of precedence."""

from typing import Final

from cardrules.games.yubokumin.house.chain import CHAIN
from cardrules.games.yubokumin.house.teams import TEAMS
from cardrules.games.yubokumin.house.twin_letters import TWIN_LETTERS

HOUSE_RULES: Final = [TWIN_LETTERS, CHAIN, TEAMS]
