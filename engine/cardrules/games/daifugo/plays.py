"""The plays that a hand holds. `ranks` is the set of ranks that a play may have as its lowest."""

from typing import Final

from cardrules.core.bits import bit_count, lowest
from cardrules.core.cards import JOKER, ONE_JOKER
from cardrules.games.daifugo.cards import (
    EVERY_RANK,
    JOKERS_ONLY,
    LONGEST_SEQUENCE,
    RUNS,
    SHORTEST_SEQUENCE,
    cards_showing,
    faces_of,
)
from cardrules.games.daifugo.combinations import play_of, sequence_of, suit_namings
from cardrules.games.daifugo.moves import SEQUENCE, DaifugoMove
from cardrules.games.daifugo.options import MOST_JOKERS, Rules

_ANY_SIZE: Final = 0


def _sets_of_rank(rank: int, wild: int) -> list[list[DaifugoMove]]:
    """For each choice of suits held, the singles and sets that they make with `wild` jokers."""
    plays = [
        (suits, play_of(cards_showing(suits << 4 * rank) + (jokers << JOKER)))
        for jokers in range(wild + 1)
        for suits in range(1, 16)
    ]
    return [[play for suits, play in plays if not suits & ~held] for held in range(16)]


# By wild jokers, rank from the 3, and suits held.
_SETS: Final = [
    [_sets_of_rank(rank, wild) for rank in range(1, 14)] for wild in range(MOST_JOKERS + 1)
]
_JOKER_PLAYS: Final = [play_of(jokers << JOKER) for jokers in range(1, MOST_JOKERS + 1)]


def all_plays(rules: Rules, hand: int) -> list[DaifugoMove]:
    found: list[DaifugoMove] = []
    _add_sets(found, rules, hand, EVERY_RANK, _ANY_SIZE)
    _add_sequences(found, rules, hand, EVERY_RANK, SHORTEST_SEQUENCE, LONGEST_SEQUENCE)
    return found


def plays_shaped_like(model: DaifugoMove, rules: Rules, hand: int, ranks: int) -> list[DaifugoMove]:
    found: list[DaifugoMove] = []
    if model.shape == SEQUENCE:
        _add_sequences(found, rules, hand, ranks, model.size, model.size)
    else:
        _add_sets(found, rules, hand, ranks, model.size)
    return found


def _wild_jokers(rules: Rules, hand: int) -> int:
    return hand >> JOKER if rules.wild_jokers else 0


def _add_sets(found: list[DaifugoMove], rules: Rules, hand: int, ranks: int, size: int) -> None:
    """Singles too, which are sets of one here."""
    sets = _SETS[_wild_jokers(rules, hand)]
    left = cards_showing(faces_of(hand) & ranks)
    rank = 0
    while left:
        if left & 15:
            for play in sets[rank][left & 15]:
                if size != _ANY_SIZE and play.size != size:
                    continue
                if rules.jokers_start_locks and play.cards >= ONE_JOKER:
                    found.extend(suit_namings(play))
                else:
                    found.append(play)
        left >>= 4
        rank += 1
    if ranks & JOKERS_ONLY:
        for index in range(hand >> JOKER):
            if size == _ANY_SIZE or index + 1 == size:
                found.append(_JOKER_PLAYS[index])


def _add_sequences(
    found: list[DaifugoMove], rules: Rules, hand: int, ranks: int, shortest: int, longest: int
) -> None:
    """Grows a run from every face at once, keeping the starts whose gaps the jokers can fill."""
    held = faces_of(hand)
    wild = _wild_jokers(rules, hand)
    no_gap = one_gap = two_gaps = ranks & rules.sequence_faces
    for size in range(1, longest + 1):
        to_top = 4 * (size - 1)
        top_is_held = held >> to_top
        two_gaps = two_gaps & top_is_held | one_gap
        one_gap = one_gap & top_is_held | no_gap
        no_gap &= top_is_held
        starts = no_gap if wild == 0 else one_gap if wild == 1 else two_gaps
        starts &= rules.sequence_faces >> to_top
        if not starts:
            return
        while starts and size >= shortest:
            span = RUNS[size] << lowest(starts)
            gaps = span & ~held
            _add_stand_ins(found, span, size, gaps, span - gaps, wild - bit_count(gaps))
            starts &= starts - 1


def _add_stand_ins(
    found: list[DaifugoMove], span: int, size: int, named: int, replaceable: int, spare: int
) -> None:
    """The sequence, and each way to put spare jokers in place of cards that the player holds."""
    found.append(sequence_of(span, named, size))
    while spare and replaceable:
        face = replaceable & -replaceable
        replaceable -= face
        _add_stand_ins(found, span, size, named + face, replaceable, spare - 1)
