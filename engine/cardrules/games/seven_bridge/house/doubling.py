"""Rules that double a hand's charge."""

from typing import Final

from cardrules.core.cards import BY_SUIT, common, size
from cardrules.core.options import Switch
from cardrules.core.speech import Phrase
from cardrules.core.text import Text
from cardrules.games.seven_bridge.rules.hooks import Multiplier, SevenBridgeRule
from cardrules.games.seven_bridge.rules.ranks import SEVENS
from cardrules.games.seven_bridge.rules.state import SevenBridgeState
from cardrules.games.seven_bridge.rules.terms import SCORING_OPTIONS

_FOR_SEVENS: Final = Switch(
    "sevens_double",
    Text("Sevens double", "7の倍付け"),
    Text(
        "Each 7 left in a hand doubles that hand's charge.",
        "手札に残った7が1枚あるごとに、失点が2倍になる。",
    ),
    aliases=("ばいづけ",),
    group=SCORING_OPTIONS,
)
_FOR_ONE_TURN: Final = Switch(
    "one_turn_doubles",
    Text("Going out at once doubles", "一発上がりの倍付け"),
    Text(
        "Going out in the turn of one's first meld doubles the others' charges.",
        "最初のメルドを出した手番で上がると、ほかの人の失点が2倍になる。",
    ),
    aliases=("いっぱつあがり", "ばいづけ"),
    group=SCORING_OPTIONS,
)

_ONE_SEVEN: Final = Phrase("a 7", "7が1枚")
_SEVERAL_SEVENS: Final = Phrase("{count} sevens", "7が{count}枚")
_IN_ONE_TURN: Final = Phrase("the winner went out in one turn", "一発上がり")


class SevensDouble(SevenBridgeRule):
    def multipliers(self, state: SevenBridgeState, player: int) -> list[Multiplier]:
        count = size(common(state.hands[player], SEVENS))
        phrase = _ONE_SEVEN if count == 1 else _SEVERAL_SEVENS
        return [Multiplier("SEVENS", 2**count, phrase.about(count=count))] if count else []


class OneTurnDoubles(SevenBridgeRule):
    def multipliers(self, state: SevenBridgeState, player: int) -> list[Multiplier]:
        went_out_at_once = state.opened_this_turn and not state.hands[state.turn]
        return [Multiplier("ONE_TURN", 2, _IN_ONE_TURN.about())] if went_out_at_once else []


SEVENS_DOUBLE: Final = SevensDouble(_FOR_SEVENS, cards=BY_SUIT.names_of(SEVENS))
ONE_TURN_DOUBLES: Final = OneTurnDoubles(_FOR_ONE_TURN)
