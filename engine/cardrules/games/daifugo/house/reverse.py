"""9リバース: a play with a 9, or another rank, turns the direction of play."""

from typing import ClassVar, Final

from cardrules.authoring.badge import Badge
from cardrules.authoring.events import Events
from cardrules.authoring.fields import Lifetime
from cardrules.authoring.rule_fields import Flag
from cardrules.core.options import Option, Switch
from cardrules.core.speech import Phrase
from cardrules.core.text import Text
from cardrules.games.daifugo.rules import groups
from cardrules.games.daifugo.rules.effects import ANY_PLAY, CardEffect, Entry
from cardrules.games.daifugo.rules.moves import DaifugoMove
from cardrules.games.daifugo.rules.ranks import Rank
from cardrules.games.daifugo.rules.state import DaifugoState
from cardrules.games.daifugo.rules.terms import Rules

NINES: Final = Switch(
    "nine_reverse",
    Text("Nine reverse", "9リバース"),
    Text(
        "A play with a 9 turns the direction of play, for the rest of the deal.",
        "9を出すと、そのラウンドの間、手番が逆回りになる。",
    ),
    aliases=("9 reverse",),
    group=groups.EFFECTS,
)
REVERSED: Final = Flag("reversed", Lifetime.DEAL, NINES, Entry("reverse"))

_TURNS: Final = Phrase(
    "{rule}: {player} turns the direction of play.",
    "{rule}：{player}の{rank}で、手番の回る向きが変わります。",
)
_LABEL: Final = Phrase("Reversed", "逆回り")
_MEANING: Final = Phrase("Play goes the other way round.", "手番が逆回りになっています。")


class Reverse(CardEffect):
    effect: ClassVar[str] = "reverse"

    def __init__(self, option: Option, rank: Rank, count: int = ANY_PLAY) -> None:
        super().__init__(option, rank, count)
        self.fields.append(REVERSED)

    def adjust(self, rules: Rules) -> None:
        rules.is_play_reversed = REVERSED.get

    def after_play(self, state: DaifugoState, play: DaifugoMove, events: Events) -> None:
        if self.acts(state, play):
            in_force = REVERSED.toggle(state)
            if events is not None:
                events.tell(
                    "directionTurned", self.said(_TURNS, state), player=state.turn, inForce=in_force
                )

    def badges(self, state: DaifugoState) -> list[Badge]:
        is_shown = REVERSED.get(state) and self.is_first(state)
        return [Badge(self.option, _LABEL.about(), _MEANING.about())] if is_shown else []
