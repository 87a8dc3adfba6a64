"""The plays that a hand holds. `ranks` is the set of ranks that a play may have as its lowest."""

from typing import Final

from cardrules.core.cards import (
    NATURALS,
    CardSet,
    cards_in,
    first_card,
    joined,
    joker_count,
    jokers,
    naturals,
    only,
    without,
)
from cardrules.games.daifugo.rules.combinations import joker_namings, play_of, sequence_of
from cardrules.games.daifugo.rules.faces import (
    EVERY_SET_OF_SUITS,
    LONGEST_SEQUENCE,
    SHORTEST_SEQUENCE,
    FaceSet,
    apart_from,
    cards_of,
    either,
    face_count,
    faces_of,
    first_face,
    missing_suits,
    run_from,
    run_starts,
    suits_held,
)
from cardrules.games.daifugo.rules.moves import SEQUENCE, DaifugoMove
from cardrules.games.daifugo.rules.ranks import (
    EVERY_RANK,
    JOKER_RANK,
    NATURAL_RANKS,
    THREE,
    Rank,
    RankSet,
    has_rank,
    lowest_rank,
    of_ranks,
)
from cardrules.games.daifugo.rules.terms import MOST_JOKERS, Rules

_ANY_SIZE: Final = 0


def _sets_of_rank(rank: Rank, wild: int) -> list[list[DaifugoMove]]:
    """For each choice of suits held, the singles and sets that they make with `wild` jokers."""
    plays = [
        (suits, play_of(joined(cards_of(rank, suits), jokers(used))))
        for used in range(wild + 1)
        for suits in EVERY_SET_OF_SUITS[1:]
    ]
    return [
        [play for suits, play in plays if not missing_suits(suits, held)]
        for held in EVERY_SET_OF_SUITS
    ]


# By wild jokers, rank from the 3, and suits held.
_SETS: Final = [
    [_sets_of_rank(rank, wild) for rank in NATURAL_RANKS] for wild in range(MOST_JOKERS + 1)
]
# By card.
_SINGLES: Final = [play_of(only(card)) for card in cards_in(NATURALS)]
_JOKER_PLAYS: Final = [play_of(jokers(count)) for count in range(1, MOST_JOKERS + 1)]


def all_plays(rules: Rules, hand: CardSet) -> list[DaifugoMove]:
    found = sets(rules, hand, EVERY_RANK, _ANY_SIZE)
    for size in range(SHORTEST_SEQUENCE, LONGEST_SEQUENCE + 1):
        if not _add_sequences(found, rules, hand, EVERY_RANK, size):
            break
    return found


def plays_shaped_like(
    model: DaifugoMove, rules: Rules, hand: CardSet, ranks: RankSet
) -> list[DaifugoMove]:
    if not model.shape.in_a_row:
        return sets(rules, hand, ranks, model.size)
    found: list[DaifugoMove] = []
    if model.shape is SEQUENCE:
        _add_sequences(found, rules, hand, ranks, model.size)
    return found


def sets(rules: Rules, hand: CardSet, ranks: RankSet, size: int) -> list[DaifugoMove]:
    """Singles too, which are sets of one here."""
    found: list[DaifugoMove] = []
    held = naturals(of_ranks(hand, ranks))
    if size == 1:
        while held:
            single = _SINGLES[first_card(held)]
            found.append(single)
            held = without(held, single.cards)
    elif held:
        _add_sets(found, rules, held, _wild_jokers(rules, hand), size)
    if has_rank(ranks, JOKER_RANK):
        for index in range(joker_count(hand)):
            if size == _ANY_SIZE or index + 1 == size:
                found.append(_JOKER_PLAYS[index])
    return found


def _add_sets(found: list[DaifugoMove], rules: Rules, held: CardSet, wild: int, size: int) -> None:
    by_rank = _SETS[wild]
    names_jokers = wild > 0 and rules.shapes.joker_namings is not None
    while held:
        rank = lowest_rank(held)
        suits = suits_held(held, rank)
        held = without(held, cards_of(rank, suits))
        for play in by_rank[rank - THREE][suits]:
            if size == _ANY_SIZE or play.size == size:
                if names_jokers and play.has_joker():
                    found.extend(joker_namings(rules, play))
                else:
                    found.append(play)


def _wild_jokers(rules: Rules, hand: CardSet) -> int:
    return joker_count(hand) if rules.jokers_are_wild else 0


def _add_sequences(
    found: list[DaifugoMove], rules: Rules, hand: CardSet, ranks: RankSet, size: int
) -> bool:
    """False if the hand has none of this size, and so none longer."""
    held = faces_of(hand)
    wild = _wild_jokers(rules, hand)
    starts = run_starts(held, wild, size, ranks, rules.sequence_faces)
    if not starts:
        return False
    while starts:
        run = run_from(starts, size)
        gaps = apart_from(run, held)
        _add_stand_ins(found, run, size, gaps, apart_from(run, gaps), wild - face_count(gaps))
        starts = apart_from(starts, first_face(starts))
    return True


def _add_stand_ins(
    found: list[DaifugoMove], run: FaceSet, size: int, named: FaceSet, held: FaceSet, spare: int
) -> None:
    """The sequence, and each way to put spare jokers in place of cards that the player holds."""
    found.append(sequence_of(run, named, size))
    while spare and held:
        face = first_face(held)
        held = apart_from(held, face)
        _add_stand_ins(found, run, size, either(named, face), held, spare - 1)
