"""What speaks for or against a rival's holding some cards of a rank: each such fact is a clue."""

from typing import Final

from cardrules.core.cards import NO_CARDS, CardSet, size
from cardrules.games.daifugo.bot.history import Turn
from cardrules.games.daifugo.bot.situation import NO_TITLE, is_reversed_after_trick, title_of
from cardrules.games.daifugo.bot.terms import Terms
from cardrules.games.daifugo.rules.faces import (
    EVERY_SUIT,
    SuitSet,
    shared_suits,
    suit_count,
    suits_held,
    suits_of,
)
from cardrules.games.daifugo.rules.ranks import TWO, Rank
from cardrules.games.daifugo.rules.state import DaifugoState

# Hands keep their count of jokers where a rank above the 2 would be.
JOKERS: Final = Rank(TWO + 1)
# By rank, from the weakest. The jokers and the ranks that cut have tiers of their own.
_TIERS: Final = [0, 0, 0, 0, 1, 1, 1, 1, 2, 2, 2, 3, 4, 5]
_JOKER_TIER: Final = 6
_CUT_TIER: Final = 7
# For each kind of clue there is a weight by tier, and by whether one, two or more cards are held.
_WEIGHTS_A_KIND: Final = 8 * 3
# The first of each group of kinds: by the size of the hand, by its title, and by its turns.
_SIZE: Final = 0
_TITLE: Final = 7
_TURN: Final = 15
# What a turn was, and whether the rank is weaker than its play, the same, or stronger.
_PASS: Final = 0
_FOLLOWING: Final = 1
_LEAD: Final = 4
_KINDS_A_TURN: Final = 7
# Turns are told apart by a single, a pair or more, and by the hand: one that could have gone out,
# or a small, middling or large one.
COUNT: Final = (_TURN + _KINDS_A_TURN * 3 * 4) * _WEIGHTS_A_KIND


class Clue:
    """It speaks of the cards of a rank in these suits, in the hand as it was before `shed` left."""

    def __init__(self, kind: int, tier: int, suits: SuitSet, shed: SuitSet) -> None:
        self._first: Final = kind * _WEIGHTS_A_KIND + 3 * tier
        self._suits: Final = suits
        self._shed: Final = shed

    def weight_for(self, held: SuitSet) -> int:
        """Which weight counts if the rival now holds these suits, or -1 for none."""
        then = SuitSet(held | self._shed)
        return self._first + min(suit_count(then), 3) - 1 if shared_suits(then, self._suits) else -1


class Clues:
    """Those about one rival. `by_rank` begins at the 3, and ends with the jokers."""

    def __init__(self, state: DaifugoState, terms: Terms, rival: int, turns: list[Turn]) -> None:
        self.by_rank: Final[list[list[Clue]]] = [[] for _ in range(JOKERS)]
        self._terms: Final = terms
        held, title = size(state.hands[rival]), title_of(state, rival)
        dealt, is_reversed = (
            size(state.rules.deck) / len(state.hands),
            is_reversed_after_trick(state),
        )
        step = held - 1 if held <= 3 else 3 + max(0, min(3, int(5.5 * held / dealt) - 2))
        for rank in range(1, JOKERS + 1):
            self._add(_SIZE + step, Rank(rank), is_reversed, EVERY_SUIT, NO_CARDS)
            if title != NO_TITLE:
                kind = _TITLE + 2 * title + int(held > 0.7 * dealt)
                self._add(kind, Rank(rank), False, EVERY_SUIT, NO_CARDS)
        for turn in turns:
            if turn.player == rival:
                self._add_turn(turn, held + size(turn.shed))

    def _add_turn(self, turn: Turn, held: int) -> None:
        play, to_beat = turn.play, turn.to_beat
        model = to_beat or play
        if model is None or model.shape.in_a_row or (turn.is_locked and model.size > 1):
            return
        suits = suits_of(model.faces()) if turn.is_locked else EVERY_SUIT
        hand = 0 if held == model.size else 1 + min((held - 1) // 3, 2)
        first = _TURN + _KINDS_A_TURN * (4 * min(model.size - 1, 2) + hand)
        for number in range(1, JOKERS + 1):
            rank = Rank(number)
            strength = _strength(rank, turn.is_reversed)
            if to_beat is not None and strength <= _strength(to_beat.rank, turn.is_reversed):
                continue
            kind = _PASS
            if play is not None:
                ahead = strength - _strength(play.rank, turn.is_reversed)
                kind = (_LEAD if to_beat is None else _FOLLOWING) + 1 + max(-1, min(ahead, 1))
            allowed = EVERY_SUIT if rank == JOKERS else suits
            self._add(first + kind, rank, turn.is_reversed, allowed, turn.shed)

    def _add(self, kind: int, rank: Rank, is_reversed: bool, suits: SuitSet, shed: CardSet) -> None:
        if rank == JOKERS:
            tier = _JOKER_TIER
        else:
            tier = _CUT_TIER if self._terms.cuts(rank, 1) else _TIERS[_strength(rank, is_reversed)]
        self.by_rank[rank - 1].append(Clue(kind, tier, suits, suits_held(shed, rank)))


def _strength(rank: Rank, is_reversed: bool) -> int:
    if rank >= JOKERS:
        return JOKERS
    return JOKERS - rank if is_reversed else rank
