"""The option that the Battle Line games share, and the groups of their options."""

from typing import Final

from cardrules.core.options import Group, Switch
from cardrules.core.text import Text

CARDS_GROUP: Final = Group("cards", Text("Cards", "使うカード"))
CLAIMS_GROUP: Final = Group("claims", Text("Taking flags", "フラッグの獲得"))

MANUAL_CLAIMS: Final = Switch(
    "manual_claims",
    Text("Manual claims", "手動で宣言"),
    Text(
        "Flags are taken by claim moves, not automatically.",
        "フラッグは自動ではなく、宣言によって獲得する。",
    ),
    group=CLAIMS_GROUP,
)
