"""Faces, runs of faces, and sets of suits.

A face is what a card counts as in a play: `4 * rank + suit`. A joker can show any face.
"""

from typing import Final, NewType

from cardrules.core.bits import bit_count, indexes, lowest
from cardrules.core.cards import NATURALS, SUIT_SYMBOLS, SUITS, CardSet
from cardrules.games.daifugo.rules.cards import RANK_NAMES
from cardrules.games.daifugo.rules.ranks import Rank, RankSet

FaceSet = NewType("FaceSet", int)
# One bit a suit, in the order ♠ ♥ ♦ ♣.
SuitSet = NewType("SuitSet", int)

SUIT_COUNT: Final = 4
NO_SUITS: Final = SuitSet(0)
EVERY_SUIT: Final = SuitSet(15)
EVERY_SET_OF_SUITS: Final = [SuitSet(suits) for suits in range(16)]

FACE_NAMES: Final = [rank + suit for rank in ("-", *RANK_NAMES, "+") for suit in SUITS]
FACE_SYMBOLS: Final = [rank + suit for rank in ("-", *RANK_NAMES, "+") for suit in SUIT_SYMBOLS]
_FACES: Final = 60
NO_FACES: Final = FaceSet(0)
NATURAL_FACES: Final = FaceSet(NATURALS << 4)
EVERY_FACE: Final = FaceSet((1 << _FACES) - 1)

SHORTEST_SEQUENCE: Final = 3
LONGEST_SEQUENCE: Final = 15
# By length, the faces of a run that starts at face 0.
_RUNS: Final = [sum([1 << 4 * at for at in range(size)]) for size in range(LONGEST_SEQUENCE + 1)]


def faces_of(cards: CardSet) -> FaceSet:
    """The faces of the cards that are not jokers."""
    return FaceSet((cards & NATURALS) << 4)


def cards_showing(faces: FaceSet) -> CardSet:
    return CardSet(faces >> 4)


def face_named(name: str) -> FaceSet:
    """As a set of one, or of none if no face has that name."""
    return FaceSet(1 << FACE_NAMES.index(name)) if name in FACE_NAMES else NO_FACES


def faces_in(faces: FaceSet) -> list[int]:
    """Ascending, as places in `FACE_NAMES`."""
    return indexes(faces)


def has_face(faces: FaceSet, face: int) -> bool:
    return faces >> face & 1 != 0


def face_count(faces: FaceSet) -> int:
    return bit_count(faces)


def first_face(faces: FaceSet) -> FaceSet:
    """The lowest, as a set of one."""
    return FaceSet(faces & -faces)


def either(first: FaceSet, second: FaceSet) -> FaceSet:
    return FaceSet(first | second)


def apart_from(faces: FaceSet, others: FaceSet) -> FaceSet:
    return FaceSet(faces & ~others)


def overlap(first: FaceSet, second: FaceSet) -> bool:
    return first & second != 0


def within(faces: FaceSet, allowed: FaceSet) -> bool:
    return faces & ~allowed == 0


def first_rank(faces: FaceSet) -> Rank:
    return Rank(lowest(faces) >> 2)


def is_one_rank(faces: FaceSet) -> bool:
    return faces >> 4 * (first_rank(faces) + 1) == 0


def run_from(faces: FaceSet, size: int) -> FaceSet:
    """So many faces in a row of one suit, from the lowest of these up."""
    return FaceSet(_RUNS[size] << lowest(faces))


def is_run(faces: FaceSet, size: int) -> bool:
    return faces >> lowest(faces) == _RUNS[size]


def runs_through(faces: FaceSet, size: int) -> list[FaceSet]:
    """Each run of this size that has all the faces, from the lowest."""
    starts = range(lowest(faces) % SUIT_COUNT, _FACES - 4 * (size - 1), 4)
    runs = [FaceSet(_RUNS[size] << start) for start in starts]
    return [run for run in runs if within(faces, run)]


def run_starts(held: FaceSet, gaps: int, size: int, ranks: RankSet, allowed: FaceSet) -> FaceSet:
    """The faces of these ranks from which a run within `allowed` lacks at most `gaps`, up to 2.

    It grows a run from every face at once, a step at a time.
    """
    no_gap = one_gap = two_gaps = ranks & allowed & allowed >> 4 * (size - 1)
    top_is_held: int = held
    for _ in range(size):
        two_gaps = two_gaps & top_is_held | one_gap
        one_gap = one_gap & top_is_held | no_gap
        no_gap &= top_is_held
        top_is_held >>= 4
    return FaceSet(no_gap if gaps == 0 else one_gap if gaps == 1 else two_gaps)


def cards_of(rank: Rank, suits: SuitSet) -> CardSet:
    return CardSet(suits << 4 * (rank - 1))


def suits_held(cards: CardSet, rank: Rank) -> SuitSet:
    return SuitSet(cards >> 4 * (rank - 1) & 15)


def suits_of(faces: FaceSet) -> SuitSet:
    folded = faces | faces >> 32
    folded |= folded >> 16
    folded |= folded >> 8
    return SuitSet((folded | folded >> 4) & 15)


def shared_suits(first: SuitSet, second: SuitSet) -> SuitSet:
    return SuitSet(first & second)


def with_suits(suits: SuitSet, more: SuitSet) -> SuitSet:
    return SuitSet(suits | more)


def missing_suits(wanted: SuitSet, shown: SuitSet) -> SuitSet:
    return SuitSet(wanted & ~shown)


def suit_count(suits: SuitSet) -> int:
    return bit_count(suits)


def suit_named(letter: str) -> SuitSet:
    """As a set of one, or of none if no suit has that letter."""
    return SuitSet(1 << SUITS.index(letter)) if letter in SUITS else NO_SUITS


def suit_names(suits: SuitSet, letters: str = SUITS) -> str:
    return "".join([letters[suit] for suit in indexes(suits)]) if suits else ""
