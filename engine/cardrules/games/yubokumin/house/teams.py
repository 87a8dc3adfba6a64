"""Black against red: each player scores the sum of their colour."""

from typing import Final

from cardrules.authoring.badge import Badge
from cardrules.core.errors import InvalidArgument
from cardrules.core.options import Switch
from cardrules.core.speech import Phrase, named, so_many_points
from cardrules.core.text import Text
from cardrules.games.yubokumin.rules.hooks import YubokuminRule
from cardrules.games.yubokumin.rules.state import YubokuminState
from cardrules.games.yubokumin.rules.terms import Rules

OPTION: Final = Switch(
    "teams",
    Text("Teams", "チーム戦"),
    Text(
        "Black against red: each player scores the sum of their colour. Four players only.",
        "黒対赤で戦い、同じ色の合計が各自の得点になる。4人専用。",
    ),
)
_TOTAL: Final = Phrase("{team}: {points}", "{team}チーム：{points}")
_MEMBERS: Final = Phrase("{players} score together.", "{players}の合計点です。")


class Teams(YubokuminRule):
    def adjust(self, rules: Rules) -> None:
        if rules.players != 4:
            raise InvalidArgument(OPTION.path, f"needs four players, not {rules.players}")
        rules.teams = [[0, 2], [1, 3]]
        rules.team_names = [Text("Black", "黒"), Text("Red", "赤")]

    def badges(self, state: YubokuminState) -> list[Badge]:
        rules, scores = state.rules, state.scores()
        badges: list[Badge] = []
        for number, team in enumerate(rules.teams):
            name, points = rules.team_names[number], so_many_points(scores[team[0]])
            text = _MEMBERS.about(players=named(team))
            badges.append(Badge(OPTION, _TOTAL.about(team=name, points=points), text))
        return badges


TEAMS: Final = Teams(OPTION)
