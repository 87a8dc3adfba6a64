"""The house rules, in order of precedence."""

from typing import Final

from cardrules.games.yubokumin.house import chain, teams, twin_letters

HOUSE_RULES: Final = [twin_letters.RULE, chain.RULE, teams.RULE]
