"""The deal's winner scores the sum of the others' charges."""

from typing import Final

from cardrules.core.options import Switch
from cardrules.core.players import NOBODY
from cardrules.core.speech import Detail, Phrase, Who, so_many_points
from cardrules.core.text import Text
from cardrules.games.seven_bridge.rules.deals import charges_in_words
from cardrules.games.seven_bridge.rules.hooks import SevenBridgeRule
from cardrules.games.seven_bridge.rules.state import SevenBridgeState
from cardrules.games.seven_bridge.rules.terms import SCORING_OPTIONS

OPTION: Final = Switch(
    "winner_collects",
    Text("Winner collects", "上がった人の総取り"),
    Text(
        "The deal's winner scores the sum of the others' charges.",
        "上がった人は、ほかの人の失点の合計を得点にする。",
    ),
    group=SCORING_OPTIONS,
)


_COLLECTS: Final = Phrase(
    "{player} has no cards left and wins the deal, collecting {points}: the hands cost {charges}.",
    "{player}の上がりでラウンドが終わり（総取りで{points}）、失点は{charges}です。",
)


class WinnerCollects(SevenBridgeRule):
    def deal_points(self, state: SevenBridgeState, usual: list[int]) -> list[int]:
        winner, collected = state.gone_out(), sum(state.charges)
        return [collected if player == winner else points for player, points in enumerate(usual)]

    def deal_in_words(self, state: SevenBridgeState, usual: Detail) -> Detail:
        winner, points = state.gone_out(), so_many_points(sum(state.charges))
        if winner == NOBODY:
            return usual
        return _COLLECTS.about(player=Who(winner), points=points, charges=charges_in_words(state))


WINNER_COLLECTS: Final = WinnerCollects(OPTION)
