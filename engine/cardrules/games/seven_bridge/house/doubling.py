"""Rules that double a hand's charge."""

from typing import Final

from cardrules.core.cards import BY_SUIT, CardSet, common, size
from cardrules.core.listing import SpecialCard
from cardrules.core.options import Switch
from cardrules.core.speech import Phrase
from cardrules.core.text import Text
from cardrules.games.seven_bridge.rules import groups
from cardrules.games.seven_bridge.rules.costs import Multiplier
from cardrules.games.seven_bridge.rules.ranks import SEVENS
from cardrules.games.seven_bridge.rules.state import SevenBridgeState

SEVENS_DOUBLE: Final[Switch] = Switch(
    "sevens_double",
    Text("Sevens double", "7の倍付け"),
    Text(
        "Each 7 left in a hand doubles that hand's charge.",
        "手札に残った7が1枚あるごとに、失点が2倍になる。",
    ),
    group=groups.SCORING,
)
ONE_TURN_DOUBLES: Final[Switch] = Switch(
    "one_turn_doubles",
    Text("Going out at once doubles", "一発上がりの倍付け"),
    Text(
        "Going out in the turn of one's first meld doubles the others' charges.",
        "最初のメルドを出した手番で上がると、ほかの人の失点が2倍になる。",
    ),
    group=groups.SCORING,
)
DOUBLING_SEVENS: Final = SpecialCard(
    BY_SUIT.names_of(SEVENS), SEVENS_DOUBLE.label, SEVENS_DOUBLE.meaning, SEVENS_DOUBLE.name
)

_ONE_SEVEN: Final = Phrase("a 7", "7が1枚")
_SEVERAL_SEVENS: Final = Phrase("{count} sevens", "7が{count}枚")
_IN_ONE_TURN: Final = Multiplier(
    "ONE_TURN", 2, Phrase("the winner went out in one turn", "一発上がり")
)


def for_sevens(state: SevenBridgeState, hand: CardSet) -> Multiplier | None:
    sevens = size(common(hand, SEVENS)) if state.rules.has(SEVENS_DOUBLE) else 0
    if not sevens:
        return None
    factor: int = 2**sevens
    return Multiplier("SEVENS", factor, _ONE_SEVEN if sevens == 1 else _SEVERAL_SEVENS, sevens)


def for_one_turn(state: SevenBridgeState) -> Multiplier | None:
    went_out_at_once = state.opened_this_turn and not state.hands[state.turn]
    return _IN_ONE_TURN if went_out_at_once and state.rules.has(ONE_TURN_DOUBLES) else None
