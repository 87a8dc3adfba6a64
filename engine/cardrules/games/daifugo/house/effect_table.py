"""The rules of the form "this rank does that"."""

from typing import Final

from cardrules.games.daifugo.house.back import JACKS, Back
from cardrules.games.daifugo.house.bomb import QUEENS, Bomb
from cardrules.games.daifugo.house.cuts import EIGHTS, TWO_NINES, TWO_SIXES, Cut
from cardrules.games.daifugo.house.four_stop import StoppableCut
from cardrules.games.daifugo.house.give_and_discard import SEVENS, TENS, Discard, Give
from cardrules.games.daifugo.house.reverse import NINES, Reverse
from cardrules.games.daifugo.house.revolution import (
    THREE_NINES,
    THREE_SEVENS,
    THREE_SIXES,
    Omen,
    Revolt,
)
from cardrules.games.daifugo.house.skips import FIVES, KINGS, Skip
from cardrules.games.daifugo.rules.effects import CardEffect
from cardrules.games.daifugo.rules.ranks import (
    EIGHT,
    FIVE,
    JACK,
    KING,
    NINE,
    QUEEN,
    SEVEN,
    SIX,
    TEN,
)

# Each row is an effect, with its option, its rank and any exact count. They act in this order.
TABLE: Final[list[CardEffect]] = [
    Revolt(THREE_NINES, NINE, 3),
    Revolt(THREE_SEVENS, SEVEN, 3),
    Give(SEVENS, SEVEN),
    Discard(TENS, TEN),
    Bomb(QUEENS, QUEEN),
    Reverse(NINES, NINE),
    Back(JACKS, JACK),
    Omen(THREE_SIXES, SIX, 3),
    Skip(FIVES, FIVE),
    Skip(KINGS, KING),
    StoppableCut(EIGHTS, EIGHT),
    Cut(TWO_NINES, NINE, 2),
    Cut(TWO_SIXES, SIX, 2),
]
