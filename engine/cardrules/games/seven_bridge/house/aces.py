"""Where the ace may lie in a run. Usually it is below the 2 or above the K, and never between."""

from typing import Final

from cardrules.core.cards import NO_CARDS, joined
from cardrules.core.options import Switch
from cardrules.core.text import Text
from cardrules.games.seven_bridge.rules.hooks import SevenBridgeRule
from cardrules.games.seven_bridge.rules.ranks import ACES, KINGS
from cardrules.games.seven_bridge.rules.refusals import NOT_A_MELD
from cardrules.games.seven_bridge.rules.runs import Runs
from cardrules.games.seven_bridge.rules.terms import MELD_OPTIONS, Rules

ACE_LOW_ONLY: Final = Switch(
    "ace_low_only",
    Text("Ace low only", "Q-K-A禁止"),
    Text(
        "The ace lies only below the 2, so Q-K-A is no run.",
        "Aは2の下にしか置けない。Q-K-Aは連番にならない。",
    ),
    group=MELD_OPTIONS,
)
ROUND_THE_CORNER: Final = Switch(
    "round_the_corner",
    Text("Round the corner", "K-A-2あり"),
    Text(
        "The ace may lie between the K and the 2, so K-A-2 is a run.",
        "AをKと2の間にも置ける。K-A-2も連番になる。",
    ),
    excludes=(ACE_LOW_ONLY.name,),
    aliases=("wrap around",),
    group=MELD_OPTIONS,
)

_HIGH_ACE: Final = NOT_A_MELD.sentence(
    "{cards} is not a run: under these rules the ace goes only below the 2.",
    "{cards}は連番になりません。このルールでは、Aは2の下にしか置けません。",
)


class OtherRuns(SevenBridgeRule):
    def __init__(self, option: Switch, runs: Runs) -> None:
        super().__init__(option)
        self._runs: Final = runs

    def adjust(self, rules: Rules) -> None:
        rules.runs = self._runs


ACE_RULES: Final = [
    OtherRuns(ACE_LOW_ONLY, Runs(joined(KINGS, ACES), _HIGH_ACE)),
    OtherRuns(ROUND_THE_CORNER, Runs(NO_CARDS)),
]
