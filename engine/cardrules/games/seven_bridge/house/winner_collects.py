"""The deal's winner scores the sum of the others' charges."""

from typing import Final

from cardrules.core.options import Switch
from cardrules.core.speech import Detail, Paragraph, Phrase, so_many_points
from cardrules.core.text import Text
from cardrules.games.seven_bridge.rules import groups
from cardrules.games.seven_bridge.rules.table_rules import Rules

OPTION: Final[Switch] = Switch(
    "winner_collects",
    Text("Winner collects", "上がった人の総取り"),
    Text(
        "The deal's winner scores the sum of the others' charges.",
        "上がった人は、ほかの人の失点の合計を得点にする。",
    ),
    group=groups.SCORING,
)

_COLLECTING: Final = Phrase(", collecting {points}", "（総取りで{points}）")


def collected(rules: Rules, charges: list[int]) -> int:
    """What the player who went out scores."""
    return sum(charges) if rules.has(OPTION) else 0


def in_words(rules: Rules, charges: list[int]) -> Detail:
    """A clause for the sentence about going out. Without the rule it is empty."""
    if not rules.has(OPTION):
        return Paragraph([])
    return _COLLECTING.about(points=so_many_points(collected(rules, charges)))
