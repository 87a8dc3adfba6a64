"""The option that the Battle Line games share, and the groups of their options."""

from typing import Final

from cardrules.authoring.events import Events
from cardrules.core.options import Group, Switch
from cardrules.core.text import Text
from cardrules.core.violation import Violation
from cardrules.line.rules.claims import Claims
from cardrules.line.rules.proofs import provable_flags
from cardrules.line.rules.refusals import check_open, check_proof
from cardrules.line.rules.state import LineState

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


class ByMove(Claims):
    def claimable(self, state: LineState) -> list[int]:
        return provable_flags(state)

    def check_claim(self, state: LineState, flag: int) -> Violation | None:
        return check_open(state.line, flag) or check_proof(state, flag)

    def check_end(self) -> Violation | None:
        return None

    def waits_for_end(self) -> bool:
        return True

    def after_card(self, state: LineState, events: Events) -> None:
        pass
