"""エンペラー: four in a row, in four suits, are a kind of play of their own, and a revolution."""

from itertools import permutations
from typing import Final

from cardrules.authoring.events import Events
from cardrules.core.cards import NO_CARDS, SUITS, joined, outside
from cardrules.core.options import Switch
from cardrules.core.text import Text
from cardrules.core.violation import Sentence
from cardrules.games.daifugo.house.revolution import revolt
from cardrules.games.daifugo.house.sequences import ONLY_SETS
from cardrules.games.daifugo.rules import groups, refusals
from cardrules.games.daifugo.rules.faces import NO_FACES, SUIT_COUNT, cards_of, suit_named
from cardrules.games.daifugo.rules.hooks import DaifugoRule
from cardrules.games.daifugo.rules.moves import DaifugoMove, Shape, shaped
from cardrules.games.daifugo.rules.ranks import NATURAL_RANKS, QUEEN, Rank
from cardrules.games.daifugo.rules.state import DaifugoState
from cardrules.games.daifugo.rules.terms import Rules

_OPTION: Final = Switch(
    "emperor",
    Text("Emperor", "エンペラー"),
    Text(
        "Four in a row, in four suits and without a joker, are a kind of play of their own, "
        "and a revolution.",
        "スートがすべて違う連番の4枚（ジョーカーなし）を出せて、革命が起きる。"
        "場のエンペラーには、もっと強いエンペラーだけを出せる。",
    ),
    group=groups.REVOLUTIONS,
)
_SHAPE: Final = Shape(
    "EMPEROR", Text("emperor", "エンペラー"), Text("an emperor", "エンペラー"), in_a_row=True
)
_NO_COMBINATION: Final = refusals.NOT_A_COMBINATION.sentence(
    "{cards} is not a combination: play one card, cards of one rank, "
    "three or more in a row of one suit, or four in a row in four suits.",
    "{cards}は一緒に出せません。1枚、同じ数字の組、同じスートで3枚以上の階段、"
    "またはスートがすべて違う連番の4枚を出してください。",
)
_NO_SET_OR_EMPEROR: Final = refusals.NOT_A_COMBINATION.sentence(
    "{cards} is not a combination: play one card, cards of one rank, "
    "or four in a row in four suits.",
    "{cards}は一緒に出せません。1枚、同じ数字の組、"
    "またはスートがすべて違う連番の4枚を出してください。",
)


def _emperors_from(lowest: Rank) -> list[DaifugoMove]:
    emperors: list[DaifugoMove] = []
    for suits in permutations(SUITS):
        cards = NO_CARDS
        for step, suit in enumerate(suits):
            cards = joined(cards, cards_of(Rank(lowest + step), suit_named(suit)))
        emperors.append(shaped(cards, NO_FACES, _SHAPE, SUIT_COUNT, lowest))
    return emperors


_BY_CARDS: Final = {
    play.cards: play for rank in NATURAL_RANKS if rank <= QUEEN for play in _emperors_from(rank)
}
_ALL: Final = list(_BY_CARDS.values())


class Emperor(DaifugoRule):
    def adjust(self, rules: Rules) -> None:
        rules.shapes.other = _BY_CARDS.get

    def more_plays(self, state: DaifugoState) -> list[DaifugoMove]:
        if state.trick is not None and state.trick.shape is not _SHAPE:
            return []
        hand = state.hand()
        return [play for play in _ALL if not outside(play.cards, hand)]

    def on_play(self, state: DaifugoState, play: DaifugoMove, events: Events) -> None:
        if play.shape is _SHAPE:
            revolt(state, _OPTION, events)

    def reword(self, state: DaifugoState, move: DaifugoMove, usual: Sentence) -> Sentence:
        if usual is ONLY_SETS:
            return _NO_SET_OR_EMPEROR
        return _NO_COMBINATION if usual is refusals.NO_COMBINATION else usual


EMPEROR: Final = Emperor(_OPTION)
