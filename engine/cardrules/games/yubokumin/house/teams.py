"""Black against red: each player scores the sum of their colour."""

from typing import Final

from cardrules.core.errors import InvalidArgument
from cardrules.core.options import Settings, Switch
from cardrules.core.text import Text

OPTION: Final = Switch(
    "teams",
    Text("Teams", "チーム戦"),
    Text(
        "Black against red: each player scores the sum of their colour. Four players only.",
        "黒対赤で戦い、同じ色の合計が各自の得点になる。4人専用。",
    ),
)
NAMES: Final = [Text("Black", "黒"), Text("Red", "赤")]


def teams_under(settings: Settings) -> list[list[int]]:
    """Without the rule, each player is alone."""
    if not settings.switch(OPTION):
        return [[player] for player in range(settings.players)]
    if settings.players != 4:
        raise InvalidArgument(OPTION.path, f"needs four players, not {settings.players}")
    return [[0, 2], [1, 3]]
