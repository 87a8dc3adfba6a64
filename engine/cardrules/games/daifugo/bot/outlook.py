"""What a player can tell from the unseen cards: how weak a play is, and how likely to be beaten."""

from typing import Final

from cardrules.core.cards import NO_CARDS, CardSet, common, joker_count, naturals, size, without
from cardrules.games.daifugo.bot.inputs import UNBEATABLE, WEAKNESSES
from cardrules.games.daifugo.rules.faces import face_count, faces_of, run_starts
from cardrules.games.daifugo.rules.ranks import (
    JOKER_RANK,
    Rank,
    above,
    below,
    of_ranks,
    sets_among,
)
from cardrules.games.daifugo.rules.state import DaifugoState

# The plays to be expected at the lowest level of threat. They double from level to level.
_FEWEST_PLAYS: Final = 0.126


class Rivals:
    """Some of the other players, and the chance that one of them holds so many given cards."""

    def __init__(self, unseen: int) -> None:
        self.count = 0
        self._unseen: Final = unseen
        self._one = self._two = self._three = self._four = 0.0

    def add(self, held: int) -> None:
        unseen = self._unseen
        one = held / unseen
        two = one * (held - 1) / max(1, unseen - 1)
        three = two * (held - 2) / max(1, unseen - 2)
        self.count += 1
        self._one += one
        self._two += two
        self._three += three
        self._four += three * (held - 3) / max(1, unseen - 3)

    def threat(self, plays: int, cards_each: int) -> int:
        """The level of threat from so many unseen plays."""
        if cards_each < 3:
            expected = plays * (self._one if cards_each == 1 else self._two)
        else:
            expected = plays * (self._three if cards_each == 3 else self._four)
        if expected <= 0:
            return UNBEATABLE
        level, most = UNBEATABLE + 1, _FEWEST_PLAYS
        while expected > most:
            level, most = level + 1, 2 * most
        return level


class Outlook:
    """For the player to act. `counters` are the single cards that beat a joker."""

    def __init__(self, state: DaifugoState, counters: CardSet) -> None:
        self.unseen: Final = without(state.unplayed(), state.hand())
        self.unseen_count: Final = size(self.unseen)
        self._counters: Final = counters
        self._wild: Final = joker_count(self.unseen) if state.rules.jokers_are_wild else 0
        self._sequence_faces: Final = state.rules.sequence_faces

    def weakness(self, rank: Rank, is_reversed: bool) -> int:
        stronger = size(stronger_than(rank, self.unseen, is_reversed))
        return WEAKNESSES * stronger // (self.unseen_count + 1)

    def sets_above(self, rank: Rank, count: int, is_reversed: bool, suits: CardSet) -> int:
        """How many unseen singles or sets would beat this one. `suits` has the cards that may."""
        if rank == JOKER_RANK:
            return size(common(self.unseen, self._counters)) if count == 1 else 0
        stronger = common(stronger_than(rank, self.unseen, is_reversed), suits)
        if count == 1:
            return size(stronger) + joker_count(self.unseen)
        sets = sets_among(stronger, count)
        return sets + self._wild * sets_among(stronger, count - 1) if self._wild else sets

    def runs_above(self, rank: Rank, length: int, is_reversed: bool) -> int:
        """`rank` is the sequence's lowest."""
        faces = faces_of(naturals(self.unseen))
        ranks = below(rank) if is_reversed else above(rank)
        return face_count(run_starts(faces, self._wild, length, ranks, self._sequence_faces))


def stronger_than(rank: Rank, cards: CardSet, is_reversed: bool) -> CardSet:
    if rank == JOKER_RANK:
        return NO_CARDS
    return of_ranks(cards, below(rank) if is_reversed else above(rank))
