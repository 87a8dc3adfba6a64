"""Daifugō's deck, and the faces that a play shows.

A card is `4 * rank + suit`, weakest first: 3♠ 3♥ 3♦ 3♣ 4♠ … 2♣. A face is what a card counts as in
a play. Faces are numbered alike, but with one more rank at each end, which only a joker can show:
rank 0 lies below the 3, the 3 is rank 1, the 2 is rank 13, and rank 14 lies above it.
"""

from typing import Final

from cardrules.core.bits import lowest
from cardrules.core.cards import JOKER, NATURALS, SUIT_SYMBOLS, SUITS, StandardDeck

_RANKS: Final = ("3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A", "2")
DECK: Final = StandardDeck([(rank, suit) for rank in _RANKS for suit in SUITS])
# What a bomb can name. A card's place here is `card >> 2`.
RANK_NAMES: Final = [*_RANKS, "JK"]
SUIT_COUNT: Final = 4

FACE_NAMES: Final = [rank + suit for rank in ("-", *_RANKS, "+") for suit in SUITS]
FACE_SYMBOLS: Final = [rank + suit for rank in ("-", *_RANKS, "+") for suit in SUIT_SYMBOLS]
FACES: Final = 60
NATURAL_FACES: Final = NATURALS << 4
EVERY_FACE: Final = (1 << 60) - 1

# The ranks of the faces that house rules single out.
THREE: Final = 1
FIVE: Final = 3
SIX: Final = 4
SEVEN: Final = 5
EIGHT: Final = 6
NINE: Final = 7
TEN: Final = 8
JACK: Final = 9
QUEEN: Final = 10
TWO: Final = 13
# The rank of a play of jokers only.
JOKER_RANK: Final = 15
# A set of ranks has the bits of all their faces, and this one bit for the joker's rank.
JOKERS_ONLY: Final = 1 << 60
EVERY_RANK: Final = (1 << 61) - 1

SHORTEST_SEQUENCE: Final = 3
LONGEST_SEQUENCE: Final = 15
# By length, the faces of a sequence that starts at face 0.
RUNS: Final = [sum([1 << 4 * step for step in range(size)]) for size in range(LONGEST_SEQUENCE + 1)]


def faces_of(cards: int) -> int:
    """The faces of the cards that are not jokers."""
    return (cards & NATURALS) << 4


def cards_showing(faces: int) -> int:
    return faces >> 4


def suits_of(faces: int) -> int:
    """The suits among the faces, as a set of four bits."""
    faces |= faces >> 32
    faces |= faces >> 16
    faces |= faces >> 8
    return (faces | faces >> 4) & 15


def suit_names(suits: int, letters: str = SUITS) -> str:
    return "".join([letters[suit] for suit in range(SUIT_COUNT) if suits >> suit & 1])


def selections(cards: int, count: int) -> list[int]:
    """Each way to choose `count` of the cards. Jokers are alike, so no choice comes twice."""
    found: list[int] = []
    _select(found, 0, cards, count)
    return found


def _select(found: list[int], chosen: int, left: int, count: int) -> None:
    if count == 0:
        found.append(chosen)
        return
    while left & NATURALS:
        card = 1 << lowest(left)
        left -= card
        _select(found, chosen + card, left, count - 1)
    if left >> JOKER >= count:
        found.append(chosen + (count << JOKER))
