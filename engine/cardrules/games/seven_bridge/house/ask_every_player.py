"""Being asked for a pon shows nothing, since players are asked whatever they hold."""

from typing import Final

from cardrules.core.options import Switch
from cardrules.core.text import Text
from cardrules.games.seven_bridge.rules.hooks import SevenBridgeRule
from cardrules.games.seven_bridge.rules.terms import CLAIM_OPTIONS, Rules

OPTION: Final = Switch(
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


class AskEveryPlayer(SevenBridgeRule):
    def adjust(self, rules: Rules) -> None:
        rules.asks_everyone = True


RULE: Final = AskEveryPlayer(OPTION)
