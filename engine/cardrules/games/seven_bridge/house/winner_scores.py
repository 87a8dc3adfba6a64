"""Rules by which the deal's winner scores the sum of the others' charges."""

from typing import Final

from cardrules.core.options import Switch
from cardrules.core.players import NOBODY
from cardrules.core.speech import Detail, Phrase, Who, so_many_points
from cardrules.core.text import Text
from cardrules.games.seven_bridge.rules.deals import charges_in_words
from cardrules.games.seven_bridge.rules.hooks import SevenBridgeRule
from cardrules.games.seven_bridge.rules.state import SevenBridgeState
from cardrules.games.seven_bridge.rules.terms import SCORING_OPTIONS

_COLLECTING: Final = Switch(
    "winner_collects",
    Text("Winner collects", "上がった人の総取り"),
    Text(
        "The deal's winner scores the sum of the others' charges.",
        "上がった人は、ほかの人の失点の合計を得点にする。",
    ),
    aliases=("そうどり",),
    group=SCORING_OPTIONS,
)
_ALONE: Final = Switch(
    "only_winner_scores",
    Text("Only the winner scores", "上がった人だけ得点"),
    Text(
        "The deal's winner scores the others' charges, and they score nothing. "
        "If the stock runs out, nobody scores.",
        "上がった人がほかの人の失点の合計を得点にし、ほかの人の点は変わらない。"
        "流局ではだれにも点が入らない。",
    ),
    group=SCORING_OPTIONS,
)


_COLLECTS: Final = Phrase(
    "{player} has no cards left and wins the deal, collecting {points}: the hands cost {charges}.",
    "{player}の上がりでラウンドが終わり（総取りで{points}）、失点は{charges}です。",
)
_SCORES_ALONE: Final = Phrase(
    "{player} has no cards left and wins the deal, and alone scores {points}: "
    "the hands count {charges}.",
    "{player}の上がりでラウンドが終わり、{player}だけが{points}を得ました。"
    "残った手札は{charges}です。",
)
_NOBODY_SCORES: Final = Phrase(
    "The stock has run out, so the deal ends with no winner, and nobody scores.",
    "山札が尽きたため流局となり、だれにも点は入りません。",
)


class WinnerCollects(SevenBridgeRule):
    def deal_points(self, state: SevenBridgeState, usual: list[int]) -> list[int]:
        return _with_winnings(state, usual)

    def deal_in_words(self, state: SevenBridgeState, usual: Detail) -> Detail:
        return usual if state.gone_out() == NOBODY else _about_winner(state, _COLLECTS)


class OnlyWinnerScores(SevenBridgeRule):
    def deal_points(self, state: SevenBridgeState, usual: list[int]) -> list[int]:
        return _with_winnings(state, [0] * state.rules.players)

    def deal_in_words(self, state: SevenBridgeState, usual: Detail) -> Detail:
        if state.gone_out() == NOBODY:
            return _NOBODY_SCORES.about()
        return _about_winner(state, _SCORES_ALONE)


def _with_winnings(state: SevenBridgeState, points: list[int]) -> list[int]:
    winner, winnings = state.gone_out(), sum(state.charges)
    return [winnings if player == winner else own for player, own in enumerate(points)]


def _about_winner(state: SevenBridgeState, phrase: Phrase) -> Detail:
    winner, points = Who(state.gone_out()), so_many_points(sum(state.charges))
    return phrase.about(player=winner, points=points, charges=charges_in_words(state))


WINNER_COLLECTS: Final = WinnerCollects(_COLLECTING)
ONLY_WINNER_SCORES: Final = OnlyWinnerScores(_ALONE)
