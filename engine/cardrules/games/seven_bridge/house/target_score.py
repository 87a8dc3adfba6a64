"""The match also ends with the deal in which a total reaches a target, or its negative."""

from typing import Final

from cardrules.core.options import Number
from cardrules.core.speech import Detail, Phrase, Who, so_many_points
from cardrules.core.text import Text
from cardrules.games.seven_bridge.rules.hooks import SevenBridgeRule
from cardrules.games.seven_bridge.rules.terms import SCORING_OPTIONS, Goal, Rules

OPTION: Final = Number(
    "target_score",
    Text("Target score", "終了点"),
    Text(
        "The match also ends with the deal in which a total reaches this, or its negative. "
        "0 means no target.",
        "だれかの合計がこの点数、またはそのマイナスに達したラウンドでもゲームが終わる。0なら使わない。",
    ),
    default=0,
    low=0,
    high=1_000_000,
    group=SCORING_OPTIONS,
)

_REACHED: Final = Phrase(
    "{player}'s total has reached the target of {target}, which ends the match.",
    "{player}の合計が終了点の{target}に達したため、ゲーム終了です。",
)


class Target(Goal):
    def __init__(self, points: int) -> None:
        self.end_reason = "TARGET_SCORE"
        self._points: Final = points

    def reached(self, scores: list[int]) -> Detail | None:
        if max(scores) >= self._points:
            total, target = max(scores), self._points
        elif min(scores) <= -self._points:
            total, target = min(scores), -self._points
        else:
            return None
        return _REACHED.about(player=Who(scores.index(total)), target=so_many_points(target))


class TargetScore(SevenBridgeRule):
    def adjust(self, rules: Rules) -> None:
        rules.goal = Target(rules.settings.number(OPTION))


TARGET_SCORE: Final = TargetScore(OPTION)
