"""A house rule for Seven Bridge: a 7 may not be discarded."""

from cardrules.plugin import RefusalCode, Switch, Text, Violation, seven_bridge
from cardrules.plugin.seven_bridge import DISCARD, SevenBridgeMove, SevenBridgeState, card_names

NAMES = Text("Sevens stay", "7捨て禁止")
MEANING = Text("A 7 may not be discarded.", "7は捨てられない。")
CODE = RefusalCode("SEVEN_DISCARDED", "A discard of a 7.", "7を捨てようとした。")
STAYS = CODE.sentence(
    "A 7 may not be discarded: meld it, or discard another card.",
    "7は捨てられません。場に出すか、ほかのカードを捨ててください。",
)
SEVENS = ["7S", "7H", "7D", "7C"]


class SevensStay(seven_bridge.HouseRule):
    def forbids(self, state: SevenBridgeState, move: SevenBridgeMove) -> Violation | None:
        if move.verb is DISCARD and card_names(move.cards)[0] in SEVENS:
            return STAYS.about()
        return None


RULE = SevensStay(Switch("sevens_stay", NAMES, MEANING), refusals=[CODE], cards=SEVENS)
