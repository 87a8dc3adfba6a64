"""The match also ends with the deal in which a total reaches a target, or its negative."""

from typing import Final

from cardrules.core.options import Number
from cardrules.core.speech import Detail, Phrase, Who, so_many_points
from cardrules.core.text import Text
from cardrules.games.seven_bridge.rules import groups
from cardrules.games.seven_bridge.rules.table_rules import Rules

OPTION: Final[Number] = Number(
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
    group=groups.SCORING,
)
END_REASON: Final = "TARGET_SCORE"

_REACHED: Final = Phrase(
    "{player}'s total has reached the target of {target}, which ends the match.",
    "{player}の合計が終了点の{target}に達したため、ゲーム終了です。",
)


def is_reached(rules: Rules, scores: list[int]) -> bool:
    return rules.has(OPTION) and max(max(scores), -min(scores)) >= rules.settings.number(OPTION)


def in_words(rules: Rules, scores: list[int]) -> Detail:
    target = rules.settings.number(OPTION)
    if max(scores) >= target:
        return _REACHED.about(player=Who(scores.index(max(scores))), target=so_many_points(target))
    return _REACHED.about(player=Who(scores.index(min(scores))), target=so_many_points(-target))
