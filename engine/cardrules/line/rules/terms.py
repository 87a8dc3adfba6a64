"""The terms that both games are played under, and the headings of their options."""

from typing import Final

from cardrules.authoring.match_rules import MatchRules
from cardrules.core.options import Group
from cardrules.core.text import Text
from cardrules.line.rules.claims import Claims

CARDS_GROUP: Final = Group("cards", Text("Cards", "使うカード"))
CLAIMS_GROUP: Final = Group("claims", Text("Taking flags", "フラッグの獲得"))


class LineRules(MatchRules):
    # A house rule may replace it.
    claims: Claims
