"""The option that the Battle Line games share."""

from typing import Final

from cardrules.core.options import Switch
from cardrules.core.text import Text

MANUAL_CLAIMS: Final = Switch(
    "manual_claims",
    Text("Manual claims", "手動で宣言"),
    Text(
        "Flags are taken by claim moves, not automatically.",
        "フラッグは自動ではなく、宣言によって獲得する。",
    ),
)
