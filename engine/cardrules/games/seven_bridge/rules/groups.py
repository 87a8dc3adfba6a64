"""The headings under which a form shows Seven Bridge's options."""

from typing import Final

from cardrules.core.options import Group
from cardrules.core.text import Text

MELDS: Final = Group("melds", Text("Melds and going out", "メルドと上がり"))
CLAIMS: Final = Group("claims", Text("Pon and chi", "ポンとチー"))
SCORING: Final = Group("scoring", Text("Scoring", "得点"))
