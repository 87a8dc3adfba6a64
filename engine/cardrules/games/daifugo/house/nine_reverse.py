"""9リバース: a play with a 9 turns the direction of play."""

from typing import Final

from cardrules.authoring.events import Events
from cardrules.core.options import Switch
from cardrules.core.speech import Phrase
from cardrules.core.text import Text
from cardrules.games.daifugo.rules import groups
from cardrules.games.daifugo.rules.effects import count_of
from cardrules.games.daifugo.rules.hooks import HouseRule
from cardrules.games.daifugo.rules.moves import DaifugoMove
from cardrules.games.daifugo.rules.ranks import NINE, card_names
from cardrules.games.daifugo.rules.state import DaifugoState
from cardrules.games.daifugo.rules.wording import Restriction, announce
from cardrules.house.fields import Flag, Lifetime

_OPTION: Final = Switch(
    "nine_reverse",
    Text("Nine reverse", "9リバース"),
    Text(
        "A play with a 9 turns the direction of play, for the rest of the deal.",
        "9を出すと、そのラウンドの間、手番が逆回りになる。",
    ),
    group=groups.EFFECTS,
)
REVERSED: Final = Flag("reversed", Lifetime.DEAL, _OPTION)

_TURNS: Final = Phrase(
    "Nine reverse: {player} turns the direction of play.",
    "9リバース：{player}の9で、手番の回る向きが変わります。",
)
_IN_FORCE: Final = Restriction(
    Phrase("Reversed", "逆回り").about(),
    Phrase("Play goes the other way round.", "手番が逆回りになっています。").about(),
)


class NineReverse(HouseRule):
    def after_play(self, state: DaifugoState, play: DaifugoMove, events: Events) -> None:
        if count_of(state, play, NINE):
            in_force = REVERSED.toggle(state)
            announce(events, "directionTurned", state.turn, _TURNS, {"inForce": in_force})

    def is_reversed(self, state: DaifugoState) -> bool:
        return REVERSED.get(state)

    def restriction(self, state: DaifugoState) -> Restriction | None:
        return _IN_FORCE if REVERSED.get(state) else None


NINE_REVERSE: Final = NineReverse(_OPTION, fields=[REVERSED], cards=card_names(NINE))
