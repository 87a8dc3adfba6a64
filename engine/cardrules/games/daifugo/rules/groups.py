"""The headings under which a form shows Daifugō's options."""

from typing import Final

from cardrules.core.options import Group
from cardrules.core.text import Text

MATCH: Final = Group("match", Text("Match and scoring", "試合と得点"))
REVOLUTIONS: Final = Group("revolutions", Text("Revolutions", "革命"))
TAX: Final = Group("tax", Text("Tax", "カード交換"))
FINISHING: Final = Group("finishing", Text("Going out and fouls", "上がりと反則"))
PLAYS: Final = Group("plays", Text("Jokers and sequences", "ジョーカーと階段"))
PASSING: Final = Group("passing", Text("Passing", "パス"))
LOCKS: Final = Group("locks", Text("Locks", "縛り"))
CUTS: Final = Group("cuts", Text("Clearing the trick", "場を流すカード"))
EFFECTS: Final = Group("effects", Text("Cards with an effect", "効果のあるカード"))
DEALING: Final = Group("dealing", Text("Seats, dealing and the lead", "席順・配り方・親"))
