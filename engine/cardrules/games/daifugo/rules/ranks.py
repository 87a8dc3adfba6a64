"""Ranks, sets of ranks, and the order of cards by rank.

There is one more rank at each end than the deck has, which only a joker can stand for: rank 0 lies
below the 3, the 3 is rank 1, the 2 is rank 13, and rank 14 lies above it.
"""

from typing import Final, NewType

from cardrules.core.bits import bit_count, highest, lowest
from cardrules.core.cards import JOKER, NATURALS, ONE_JOKER, Card, CardSet
from cardrules.games.daifugo.rules.cards import DECK, RANK_NAMES

Rank = NewType("Rank", int)
# Four bits a rank, like a set of faces, and one bit for the joker's rank.
RankSet = NewType("RankSet", int)

THREE: Final = Rank(1)
FOUR: Final = Rank(2)
FIVE: Final = Rank(3)
SIX: Final = Rank(4)
SEVEN: Final = Rank(5)
EIGHT: Final = Rank(6)
NINE: Final = Rank(7)
TEN: Final = Rank(8)
JACK: Final = Rank(9)
QUEEN: Final = Rank(10)
KING: Final = Rank(11)
ACE: Final = Rank(12)
TWO: Final = Rank(13)
# The rank of a play of jokers only.
JOKER_RANK: Final = Rank(15)
NO_RANK: Final = Rank(0)
NATURAL_RANKS: Final = [Rank(rank) for rank in range(THREE, TWO + 1)]

_JOKERS_ONLY: Final = 1 << 60
_EACH_RANK: Final = 0x1111111111111
_EVERY_RANK: Final = (1 << 61) - 1
NO_RANKS: Final = RankSet(0)
EVERY_RANK: Final = RankSet(_EVERY_RANK)


def above(rank: Rank) -> RankSet:
    """The higher ranks, and the joker's."""
    return RankSet(_EVERY_RANK & -(1 << 4 * (rank + 1)))


def below(rank: Rank) -> RankSet:
    """The lower ranks, and the joker's, which is strongest in either order."""
    return RankSet((1 << 4 * rank) - 1 | _JOKERS_ONLY)


def adjacent(first: Rank, second: Rank) -> bool:
    return abs(first - second) == 1


def only_rank(rank: Rank) -> RankSet:
    return with_rank(NO_RANKS, rank)


def with_rank(ranks: RankSet, rank: Rank) -> RankSet:
    return RankSet(ranks | (_JOKERS_ONLY if rank == JOKER_RANK else 15 << 4 * rank))


def has_rank(ranks: RankSet, rank: Rank) -> bool:
    return ranks >> 4 * rank & 1 != 0


def ranks_in(ranks: RankSet) -> list[Rank]:
    """Those that cards have, from the 3 up to the joker."""
    found: list[Rank] = []
    firsts = ranks & 0x1011111111111110
    while firsts:
        found.append(Rank(lowest(firsts) >> 2))
        firsts &= firsts - 1
    return found


def rank_of(card: Card) -> Rank:
    return JOKER_RANK if card >= JOKER else Rank((card >> 2) + 1)


def lowest_rank(cards: CardSet) -> Rank:
    return rank_of(Card(lowest(cards)))


def highest_rank(cards: CardSet) -> Rank:
    """`NO_RANK` for no cards."""
    return rank_of(Card(highest(cards)))


def of_rank(cards: CardSet, rank: Rank) -> CardSet:
    return of_ranks(cards, only_rank(rank))


def of_ranks(cards: CardSet, ranks: RankSet) -> CardSet:
    wanted_jokers = cards & ~NATURALS if ranks & _JOKERS_ONLY else 0
    return CardSet(cards & NATURALS & ranks >> 4 | wanted_jokers)


def sets_among(cards: CardSet, count: int) -> int:
    """In how many ways so many cards of one rank can be chosen, jokers aside."""
    held = cards & NATURALS
    # Where a rank also has the suit one, two and three places on.
    one, two, three = held >> 1 & _EACH_RANK * 7, held >> 2 & _EACH_RANK * 3, held >> 3 & _EACH_RANK
    if count == 1:
        return bit_count(held)
    if count == 2:
        return bit_count(held & one) + bit_count(held & two) + bit_count(held & three)
    if count == 3:
        with_next = held & one
        return (
            bit_count(with_next & two)
            + bit_count(with_next & three)
            + bit_count(held & two & three)
        )
    return bit_count(held & one & two & three) if count == 4 else 0


def rank_name(rank: Rank) -> str:
    return DECK.names[JOKER] if rank == JOKER_RANK else RANK_NAMES[rank - THREE]


def card_names(rank: Rank) -> list[str]:
    """The cards of a rank, for a rule to list as its special ones."""
    return DECK.names_of(of_rank(CardSet(NATURALS + ONE_JOKER), rank))


def strength(rank: Rank, lower_is_stronger: bool) -> int:
    """A key to sort by, weakest first."""
    return -rank if lower_is_stronger and rank != JOKER_RANK else rank


def weakest_first(cards: CardSet, lower_is_stronger: bool) -> list[Card]:
    """Ties go ♠ ♥ ♦ ♣."""
    return sorted(DECK.members(cards), key=lambda card: strength(rank_of(card), lower_is_stronger))
