"""8切り, and the other plays that clear the trick at once."""

from typing import ClassVar, Final

from cardrules.core.cards import jokers
from cardrules.core.options import Switch
from cardrules.core.text import Text
from cardrules.games.daifugo.house.sequences import EXTENDED
from cardrules.games.daifugo.rules import groups
from cardrules.games.daifugo.rules.effects import CardEffect
from cardrules.games.daifugo.rules.hooks import DaifugoRule
from cardrules.games.daifugo.rules.moves import MOST_OF_A_RANK, SEQUENCE, SET, DaifugoMove
from cardrules.games.daifugo.rules.ranks import JOKER_RANK, THREE, TWO, card_names
from cardrules.games.daifugo.rules.state import DaifugoState
from cardrules.games.daifugo.rules.trick import lower_is_stronger

_PAIR: Final = 2

EIGHTS: Final = Switch(
    "eight_cut",
    Text("Eight cut", "8切り"),
    Text(
        "A play with an 8 clears the trick, and its player leads.",
        "8を出すと場が流れ、出した人から始める。",
    ),
    aliases=(
        "八切り",
        "はちぎり",
        "やぎり",
        "8ぎり",
        "8きり",
        "8流し",
        "8 cut",
        "8 stop",
        "eight enders",
    ),
    group=groups.CUTS,
)
TWO_NINES: Final = Switch(
    "ambulance",
    Text("Ambulance", "救急車"),
    Text("A pair of 9s clears the trick.", "9のペアを出すと場が流れる。"),
    aliases=("きゅうきゅうしゃ", "99車", "kyukyusha"),
    group=groups.CUTS,
)
TWO_SIXES: Final = Switch(
    "rokurokubi",
    Text("Rokurokubi", "ろくろ首"),
    Text("A pair of 6s clears the trick.", "6のペアを出すと場が流れる。"),
    aliases=("ろくろくび", "66"),
    group=groups.CUTS,
)
_JOKER_PAIR: Final = Switch(
    "joker_pair_clears",
    Text("Two jokers clear", "ジョーカー2枚流し"),
    Text("Two jokers clear the trick.", "ジョーカー2枚のペアを出すと場が流れる。"),
    group=groups.CUTS,
)
_SIX_CARDS: Final = Switch(
    "six_cards_clear",
    Text("Six of a kind clear", "6枚組流し"),
    Text("A set of six clears the trick.", "同じ数字の6枚組を出すと場が流れる。"),
    group=groups.CUTS,
)
_TOP_SEQUENCE: Final = Switch(
    "top_sequence_clears",
    Text("Top sequence clears", "最強階段流し"),
    Text(
        "A sequence with a joker beyond the strongest rank in force clears the trick.",
        "いま最も強い数字の先までジョーカーで伸ばした階段を出すと、場が流れる。",
    ),
    needs=(EXTENDED.name,),
    group=groups.CUTS,
)


class Cut(CardEffect):
    effect: ClassVar[str] = "cut"

    def cuts(self, state: DaifugoState, play: DaifugoMove) -> bool:
        return self.matches(state, play) > 0


class JokerPairCut(DaifugoRule):
    def cuts(self, state: DaifugoState, play: DaifugoMove) -> bool:
        return play.cards == jokers(_PAIR)


class SixCardsCut(DaifugoRule):
    def cuts(self, state: DaifugoState, play: DaifugoMove) -> bool:
        return play.shape is SET and play.size == MOST_OF_A_RANK


class TopSequenceCut(DaifugoRule):
    def cuts(self, state: DaifugoState, play: DaifugoMove) -> bool:
        if play.shape is not SEQUENCE:
            return False
        highest = play.rank + play.size - 1
        return play.rank < THREE if lower_is_stronger(state) else highest > TWO


OTHER_CUTS: Final = [
    JokerPairCut(_JOKER_PAIR, cards=card_names(JOKER_RANK)),
    SixCardsCut(_SIX_CARDS),
    TopSequenceCut(_TOP_SEQUENCE, cards=card_names(JOKER_RANK)),
]
