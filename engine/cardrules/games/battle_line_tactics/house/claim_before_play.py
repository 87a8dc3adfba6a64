"""The advanced rule: flags are taken before the turn's card."""

from typing import Final

from cardrules.authoring.events import Events
from cardrules.core.options import Switch
from cardrules.core.refusals import NOT_IN_THESE_RULES
from cardrules.core.text import Text
from cardrules.core.violation import RefusalCode, Violation
from cardrules.games.battle_line_tactics.rules.hooks import TacticsRule
from cardrules.games.battle_line_tactics.rules.terms import Rules
from cardrules.line.rules.claims import Claims
from cardrules.line.rules.state import LineState
from cardrules.line.rules.terms import CLAIMS_GROUP

OPTION: Final = Switch(
    "claim_before_play",
    Text("Claim before playing", "上級ルール（手番の最初に獲得）"),
    Text(
        "Flags are taken only at the start of a turn, so the other player has a turn to answer.",
        "フラッグは手番の最初にだけ獲得できる。相手には対応する手番が1回ある。",
    ),
    group=CLAIMS_GROUP,
)
CLAIM_TOO_LATE: Final = RefusalCode(
    "CLAIM_TOO_LATE",
    "A claim after the turn's card, under claim_before_play.",
    "claim_before_play での、カードを出した後の宣言。",
)
_WAIT_TO_CLAIM: Final = CLAIM_TOO_LATE.sentence(
    "Flags are claimed before the turn's card: wait for your next turn.",
    "宣言はカードを出す前に行います。次の手番まで待ってください。",
)
_ENDS_BY_ITSELF: Final = NOT_IN_THESE_RULES.sentence(
    "`{move}` is no move with the option {option}: the turn ends by itself.",
    "オプション {option} では手番が自動で終わるので、`{move}` は使えません。",
).plainly(
    "At this table the turn ends by itself.",
    "このテーブルのルールでは、手番は自動で終わります。",
)


class _BeforeTheCard(Claims):
    """Flags are taken in the `usual` way, automatically or by a move, but as the turn begins."""

    def __init__(self, usual: Claims) -> None:
        super().__init__(usual.option)
        self._usual: Final = usual

    def claimable(self, state: LineState) -> list[int]:
        return [] if state.is_mid_turn() else self._usual.claimable(state)

    def check_claim(self, state: LineState, flag: int) -> Violation | None:
        if state.is_mid_turn() and self._usual.waits_for_end():
            return _WAIT_TO_CLAIM.about()
        return self._usual.check_claim(state, flag)

    def check_end(self) -> Violation | None:
        needless = _ENDS_BY_ITSELF.about(move="end", option=OPTION.name)
        return self._usual.check_end() or needless

    def at_start_of_turn(self, state: LineState, events: Events) -> None:
        self._usual.after_card(state, events)

    def after_card(self, state: LineState, events: Events) -> None:
        pass


class ClaimBeforePlay(TacticsRule):
    def adjust(self, rules: Rules) -> None:
        rules.claims = _BeforeTheCard(rules.claims)


CLAIM_BEFORE_PLAY: Final = ClaimBeforePlay(OPTION, refusals=(CLAIM_TOO_LATE, NOT_IN_THESE_RULES))
