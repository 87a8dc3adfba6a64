"""A limit on the size of a set."""

from typing import Final

from cardrules.core.errors import Inconsistent
from cardrules.core.options import Number
from cardrules.core.speech import so_many_cards
from cardrules.core.text import Text
from cardrules.core.violation import Violation
from cardrules.games.daifugo.rules import groups, refusals
from cardrules.games.daifugo.rules.hooks import DaifugoRule
from cardrules.games.daifugo.rules.moves import MOST_OF_A_RANK, SET, DaifugoMove
from cardrules.games.daifugo.rules.state import DaifugoState
from cardrules.games.daifugo.rules.wording import Played

_OPTION: Final = Number(
    "largest_set",
    Text("Largest set", "組の最大枚数"),
    Text(
        "No set has more cards than this; 0 is no limit.",
        "同じ数字の組は、この枚数まで。0は制限なし。",
    ),
    default=0,
    low=0,
    high=MOST_OF_A_RANK,
    group=groups.PLAYS,
)
_TOO_LARGE: Final = refusals.NOT_A_COMBINATION.sentence(
    "{cards} is not a combination: this game has no set of more than {count}.",
    "{cards}は一緒に出せません。このルールでは、同じ数字は{count}までです。",
)


class SetSize(DaifugoRule):
    def forbids(self, state: DaifugoState, move: DaifugoMove) -> Violation | None:
        if move.shape is not SET:
            return None
        most = state.rules.settings.number(_OPTION)
        if move.size <= most:
            return None
        return _TOO_LARGE.about(cards=Played(move), count=so_many_cards(most))

    def verify(self, state: DaifugoState) -> None:
        if state.trick is not None and self.forbids(state, state.trick) is not None:
            raise Inconsistent(f"the trick is a larger set than {_OPTION.name} allows")


SET_SIZE: Final = SetSize(_OPTION)
