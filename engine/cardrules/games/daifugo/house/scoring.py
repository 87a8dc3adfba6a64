"""What each place scores."""

from typing import Final

from cardrules.core.errors import InvalidArgument
from cardrules.core.options import Number, Numbers
from cardrules.core.text import Text
from cardrules.games.daifugo.rules import groups, places
from cardrules.games.daifugo.rules.hooks import DaifugoRule
from cardrules.games.daifugo.rules.state import DaifugoState
from cardrules.games.daifugo.rules.terms import MOST_POINTS, Rules

_POINTS: Final = Numbers(
    "points",
    Text("Points", "得点"),
    Text(
        "Points by place, one number for each player; empty keeps the preset's.",
        "順位ごとの得点を人数分並べる。空ならプリセットのまま。",
    ),
    low=-MOST_POINTS,
    high=MOST_POINTS,
    aliases=("とくてん", "点数", "score"),
    group=groups.MATCH,
)
_BONUS: Final = Number(
    "last_deal_bonus",
    Text("Last deal bonus", "最終ラウンドのボーナス"),
    Text("Extra points for first place in the last deal.", "最終ラウンドの1位に加える得点。"),
    default=0,
    low=0,
    high=MOST_POINTS,
    group=groups.MATCH,
)


class Points(DaifugoRule):
    def adjust(self, rules: Rules) -> None:
        rules.points = rules.settings.numbers(_POINTS)
        if len(rules.points) != rules.players:
            cause = f"needs a number for each player ({rules.players}), not {len(rules.points)}"
            raise InvalidArgument(_POINTS.path, cause)


class LastDealBonus(DaifugoRule):
    def deal_points(self, state: DaifugoState, usual: list[int]) -> list[int]:
        points = usual.copy()
        if state.deal == state.rules.deals - 1:
            points[places.final_order(state)[0]] += state.rules.settings.number(_BONUS)
        return points


SCORING: Final = [Points(_POINTS), LastDealBonus(_BONUS)]
