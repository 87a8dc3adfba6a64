"""Rules that bar a player from pon and chi, or ask them, whatever they hold."""

from typing import Final

from cardrules.core.options import Switch
from cardrules.core.players import NOBODY
from cardrules.core.text import Text
from cardrules.core.violation import RefusalCode, Violation
from cardrules.games.seven_bridge.rules.hooks import SevenBridgeRule
from cardrules.games.seven_bridge.rules.refusals import NEEDS_OWN_MELD
from cardrules.games.seven_bridge.rules.spelling import one_card
from cardrules.games.seven_bridge.rules.state import SevenBridgeState
from cardrules.games.seven_bridge.rules.terms import CLAIM_OPTIONS, Rules

NEEDS_MELD: Final = Switch(
    "claim_needs_meld",
    Text("Claims need a meld", "メルド前のポン・チー禁止"),
    Text(
        "No pon or chi before you have a meld on the table.",
        "自分のメルドを場に出すまで、ポンもチーもできない。",
    ),
    group=CLAIM_OPTIONS,
)
NOT_IN_FIRST_ROUND: Final = Switch(
    "no_first_round_claims",
    Text("No claims in the first round", "1巡目のポン・チー禁止"),
    Text(
        "No pon or chi until every player has had a turn.",
        "全員が1回ずつ手番を終えるまで、ポンもチーもできない。",
    ),
    group=CLAIM_OPTIONS,
)
_ASK_EVERYONE: Final = Switch(
    "ask_every_player",
    Text("Ask every player", "全員にポンを確認"),
    Text(
        "After each discard, every player but the discarder and the next one is asked for a pon, "
        "whatever they hold, so that being asked shows nothing. On by default in a sealed game.",
        "捨て札のたびに、捨てた人と次の人を除く全員に、手札にかかわらずポンするかを確認する。"
        "ペアの有無がほかの人に伝わらない。封印したゲームでは既定で有効。",
    ),
    sealed_default=True,
    group=CLAIM_OPTIONS,
)

FIRST_ROUND: Final = RefusalCode(
    "FIRST_ROUND",
    "A claim before every player has had a turn, under no_first_round_claims.",
    "no_first_round_claims で、全員が手番を終える前のポンやチー。",
)
_TOO_EARLY: Final = FIRST_ROUND.sentence(
    "Under these rules you cannot claim {discard} until every player has had a turn.",
    "このルールでは、全員が1回ずつ手番を終えるまで{discard}をポンやチーで取ることはできません。",
)
_MELD_FIRST: Final = NEEDS_OWN_MELD.sentence(
    "Under these rules you cannot claim {discard} until you have a meld of your own on the table.",
    "このルールでは、自分のメルドを場に出すまで{discard}をポンやチーで取ることはできません。",
)


class NoFirstRoundClaims(SevenBridgeRule):
    def bars_claims(self, state: SevenBridgeState, player: int) -> Violation | None:
        return _TOO_EARLY.about(discard=one_card(state.discards[-1])) if state.yet_to_play else None


class ClaimNeedsMeld(SevenBridgeRule):
    def bars_claims(self, state: SevenBridgeState, player: int) -> Violation | None:
        if player == NOBODY or state.has_meld(player):
            return None
        return _MELD_FIRST.about(discard=one_card(state.discards[-1]))


class AskEveryPlayer(SevenBridgeRule):
    def adjust(self, rules: Rules) -> None:
        rules.asks_everyone = True


CLAIMER_RULES: Final = [
    NoFirstRoundClaims(NOT_IN_FIRST_ROUND, refusals=[FIRST_ROUND]),
    ClaimNeedsMeld(NEEDS_MELD),
    AskEveryPlayer(_ASK_EVERYONE),
]
