"""スペ3返し and 砂嵐: 3s that win whatever the order and the locks, and clear the trick."""

from typing import Final

from cardrules.core.cards import ONE_JOKER, common, only
from cardrules.core.options import Switch
from cardrules.core.speech import Detail, Phrase
from cardrules.core.text import Text
from cardrules.games.daifugo.rules import groups
from cardrules.games.daifugo.rules.cards import DECK, selections
from cardrules.games.daifugo.rules.combinations import play_of
from cardrules.games.daifugo.rules.hooks import DaifugoRule
from cardrules.games.daifugo.rules.moves import DaifugoMove
from cardrules.games.daifugo.rules.ranks import THREE, card_names, of_rank
from cardrules.games.daifugo.rules.state import DaifugoState
from cardrules.games.daifugo.rules.wording import Played

_SANDSTORM_SIZE: Final = 3
_THREE_THREES: Final = Phrase("three 3s", "3の3枚組")
_NO_PLAYS: Final[list[DaifugoMove]] = []
LONE_THREE_OF_SPADES: Final = play_of(only(DECK.find("3S")))

ON_A_JOKER: Final = Switch(
    "spade_three",
    Text("Three of spades", "スペ3返し"),
    Text(
        "3♠ beats a lone joker, under any lock, and clears the trick.",
        "1枚のジョーカーには縛りに関係なく3♠を出せて、場が流れる。",
    ),
    aliases=("スペさんがえし", "スペードの3", "3 of spades", "spade 3 reversal"),
    group=groups.CUTS,
)
_SANDSTORM: Final = Switch(
    "sandstorm",
    Text("Sandstorm", "砂嵐"),
    Text(
        "Three natural 3s beat any play, under any lock, and clear the trick.",
        "ジョーカーを含まない3の3枚組は、どんな場にも出せて、場が流れる。",
    ),
    aliases=("すなあらし", "33返し", "sunaarashi"),
    group=groups.CUTS,
)


class SpadeThree(DaifugoRule):
    def counters(self, state: DaifugoState, play: DaifugoMove) -> bool:
        return play.cards == LONE_THREE_OF_SPADES.cards and _is_on_a_lone_joker(state)

    def more_plays(self, state: DaifugoState) -> list[DaifugoMove]:
        if _is_on_a_lone_joker(state) and common(state.hand(), LONE_THREE_OF_SPADES.cards):
            return [LONE_THREE_OF_SPADES]
        return _NO_PLAYS

    def counters_in_words(self, state: DaifugoState) -> list[Detail]:
        return [Played(LONE_THREE_OF_SPADES)] if _is_on_a_lone_joker(state) else []


class Sandstorm(DaifugoRule):
    def counters(self, state: DaifugoState, play: DaifugoMove) -> bool:
        return play.size == _SANDSTORM_SIZE and of_rank(play.cards, THREE) == play.cards

    def more_plays(self, state: DaifugoState) -> list[DaifugoMove]:
        threes = of_rank(state.hand(), THREE)
        return [play_of(cards) for cards in selections(threes, _SANDSTORM_SIZE)]

    def counters_in_words(self, state: DaifugoState) -> list[Detail]:
        return [_THREE_THREES.about()]


def _is_on_a_lone_joker(state: DaifugoState) -> bool:
    return state.trick is not None and state.trick.cards == ONE_JOKER


COUNTERS: Final = [
    SpadeThree(ON_A_JOKER, cards=["3S"]),
    Sandstorm(_SANDSTORM, cards=card_names(THREE)),
]
