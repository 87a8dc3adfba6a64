"""Black against red: each player scores the sum of their colour."""

from typing import Final

from cardrules.core.errors import InvalidArgument
from cardrules.core.options import Switch
from cardrules.core.text import Text
from cardrules.games.yubokumin.rules.hooks import YubokuminRule
from cardrules.games.yubokumin.rules.terms import Rules

OPTION: Final = Switch(
    "teams",
    Text("Teams", "チーム戦"),
    Text(
        "Black against red: each player scores the sum of their colour. Four players only.",
        "黒対赤で戦い、同じ色の合計が各自の得点になる。4人専用。",
    ),
)


class Teams(YubokuminRule):
    def adjust(self, rules: Rules) -> None:
        if rules.players != 4:
            raise InvalidArgument(OPTION.path, f"needs four players, not {rules.players}")
        rules.teams = [[0, 2], [1, 3]]
        rules.team_names = [Text("Black", "黒"), Text("Red", "赤")]


TEAMS: Final = Teams(OPTION)
