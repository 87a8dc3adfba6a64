"""12ボンバー: a rank is named for each queen, and everyone discards those ranks."""

from itertools import combinations
from math import comb
from typing import ClassVar, Final

from cardrules.authoring.events import Events
from cardrules.core.cards import size
from cardrules.core.options import Switch
from cardrules.core.speech import Count, Phrase, Series, Term
from cardrules.core.text import Text
from cardrules.core.violation import Violation
from cardrules.games.daifugo.house.give_and_discard import discard
from cardrules.games.daifugo.rules import groups, refusals, turns
from cardrules.games.daifugo.rules.follow_ups import FollowUp
from cardrules.games.daifugo.rules.moves import NAME, DaifugoMove, Verb, naming
from cardrules.games.daifugo.rules.ranks import (
    JOKER_RANK,
    NATURAL_RANKS,
    NO_RANKS,
    Rank,
    of_rank,
    of_ranks,
    rank_name,
    ranks_in,
    with_rank,
)
from cardrules.games.daifugo.rules.state import DaifugoState

_NAMEABLE: Final = [*NATURAL_RANKS, JOKER_RANK]

QUEENS: Final = Switch(
    "twelve_bomber",
    Text("Twelve bomber", "12ボンバー"),
    Text(
        "Name one rank for each queen; everyone discards those ranks.",
        "出したQの枚数だけ数字を宣言し、全員がその数字のカードを捨てる。",
    ),
    aliases=("Qボンバー", "クイーンボンバー", "12 bomber", "queen bomber"),
    group=groups.EFFECTS,
)

_BOMB_DUE: Final = refusals.EFFECT_DUE.sentence(
    "Your play has a queen: name {count} for everyone to discard.",
    "12ボンバーです。全員が捨てる数字を{count}宣言してください。",
)
_NAMED_BOMB_DUE: Final = refusals.EFFECT_DUE.sentence(
    "{name}: name {count} for everyone to discard.",
    "{name}です。全員が捨てる数字を{count}宣言してください。",
)
_NO_BOMB_DUE: Final = refusals.NO_EFFECT_DUE.sentence(
    "No bomb is due: ranks are named only just after playing a queen.",
    "今は数字を宣言できません。宣言できるのは、Qを出した直後だけです。",
)
_NAMES: Final = Phrase(
    "{rule}: {player} names {ranks}, which everyone must discard.",
    "{rule}：{player}が{ranks}を宣言し、全員がそのカードを捨てます。",
)
_LOSES: Final = Phrase(
    "{player} loses {cards} to the bomb.", "{rule}で、{player}が{cards}を捨てました。"
)


class Bomb(FollowUp):
    effect: ClassVar[str] = "bomb"

    def verb(self) -> Verb:
        return NAME

    def accepts(self, state: DaifugoState, move: DaifugoMove, count: int) -> bool:
        return move.verb is NAME and len(ranks_in(move.ranks)) == count

    def choices(self, state: DaifugoState, count: int) -> list[DaifugoMove]:
        return [_bomb(list(ranks)) for ranks in combinations(_NAMEABLE, count)]

    def most_choices(self, state: DaifugoState, count: int) -> int:
        return comb(len(_NAMEABLE), count)

    def least_choice(self, state: DaifugoState, count: int) -> DaifugoMove:
        """The ranks with the fewest cards not yet played, which everyone can count."""
        unplayed = state.unplayed()
        return _bomb(sorted(_NAMEABLE, key=lambda rank: size(of_rank(unplayed, rank)))[:count])

    def make(self, state: DaifugoState, move: DaifugoMove, events: Events) -> None:
        if events is not None:
            ranks = Series([_in_words(rank) for rank in ranks_in(move.ranks)])
            said = self.said(_NAMES, state, ranks=ranks)
            events.tell("ranksNamed", said, player=state.turn, ranks=move.rank_names())
        for player in turns.everyone_from(state, state.turn):
            lost = of_ranks(state.hands[player], move.ranks)
            discard(state, player, lost, _LOSES, self.option, events)

    def reminder(self, state: DaifugoState, count: int) -> Violation:
        ranks = Count(count, "rank", "ranks", "つ")
        if self.is_entry:
            return _NAMED_BOMB_DUE.about(name=self.name, count=ranks)
        return _BOMB_DUE.about(count=ranks)

    def why_not_due(self, state: DaifugoState) -> Violation:
        return _NO_BOMB_DUE.about() if self.is_alone(state) else super().why_not_due(state)


def _bomb(ranks: list[Rank]) -> DaifugoMove:
    named = NO_RANKS
    for rank in ranks:
        named = with_rank(named, rank)
    return naming(named)


def _in_words(rank: Rank) -> Term:
    name = rank_name(rank)
    return Term(name, "the joker", "ジョーカー") if rank == JOKER_RANK else Term(name, name, name)
