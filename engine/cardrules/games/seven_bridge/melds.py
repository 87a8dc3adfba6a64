"""Sets, runs and lone 7s. A meld is a set of cards, each numbered `13 * suit + rank`."""

from typing import Final

from cardrules.core.bits import bit_count, indexes, lowest
from cardrules.core.cards import BY_SUIT

SUIT_SIZE: Final = 13
ONE_SUIT: Final = (1 << 13) - 1
ACES: Final = 1 | 1 << 13 | 1 << 26 | 1 << 39
TWOS: Final = ACES << 1
SEVENS: Final = ACES << 6
QUEENS: Final = ACES << 11
KINGS: Final = ACES << 12


def of_its_rank(card: int) -> int:
    """All four cards of the card's rank."""
    return ACES << (card % SUIT_SIZE)


def of_its_suit(card: int) -> int:
    return ONE_SUIT << (card - card % SUIT_SIZE)


def is_several(cards: int) -> bool:
    return cards & (cards - 1) != 0


def _is_one_rank(cards: int) -> bool:
    return not cards & ~of_its_rank(lowest(cards))


def _is_one_suit(cards: int) -> bool:
    return not cards & ~of_its_suit(lowest(cards))


def _is_unbroken(bits: int) -> bool:
    return not (bits + (bits & -bits)) & bits


def _ace_raised(cards: int) -> int:
    """Cards of one suit, with the ace's bit moved to just above the king's."""
    return (cards & ~ACES) | (cards & ACES) << SUIT_SIZE


def _is_in_a_row(cards: int) -> bool:
    return _is_one_suit(cards) and (_is_unbroken(cards) or _is_unbroken(_ace_raised(cards)))


def is_set(cards: int) -> bool:
    return bit_count(cards) >= 3 and _is_one_rank(cards)


def is_run(cards: int) -> bool:
    return bit_count(cards) >= 3 and _is_in_a_row(cards)


def is_lone_seven(cards: int) -> bool:
    return cards & SEVENS != 0 and not is_several(cards)


def is_meld(cards: int) -> bool:
    """Whether the cards may go from a hand to the table in one move."""
    return is_lone_seven(cards) or is_set(cards) or is_run(cards)


def is_seven_and_partner(cards: int) -> bool:
    """Whether the cards are what one lay-off makes of a lone 7: 6-7, 7-8 or 7-7."""
    return (
        bit_count(cards) == 2
        and cards & SEVENS != 0
        and (_is_one_rank(cards) or _is_in_a_row(cards))
    )


def goes_around_the_ace(cards: int) -> bool:
    """Whether the cards would be a run if the ace could lie between the K and the 2."""
    gap = of_its_suit(lowest(cards)) & ~cards
    has_corner = not gap & (KINGS | ACES | TWOS)
    return has_corner and _is_one_suit(cards) and _is_unbroken(gap) and not is_run(cards)


def _next_in_suit(run: int) -> int:
    """The cards that lengthen a run at either end."""
    suit = of_its_suit(lowest(run))
    line = run if _is_unbroken(run) else _ace_raised(run)
    ends = (line << 1 | line >> 1) & ~line
    ace_above = (ends >> SUIT_SIZE) & suit & ACES
    return (ends & suit | ace_above) & ~run


def lay_offs(meld: int) -> int:
    """The cards that may be laid off on a meld of the table."""
    rest_of_rank = of_its_rank(lowest(meld)) & ~meld
    if not is_several(meld):
        return rest_of_rank | _next_in_suit(meld)
    return rest_of_rank if _is_one_rank(meld) else _next_in_suit(meld)


def sets_in(cards: int) -> list[int]:
    spades, hearts, diamonds, clubs = cards, cards >> 13, cards >> 26, cards >> 39
    ranks = (spades & hearts & (diamonds | clubs) | diamonds & clubs & (spades | hearts)) & ONE_SUIT
    found: list[int] = []
    while ranks:
        whole_rank = ACES << lowest(ranks)
        ranks &= ranks - 1
        if cards & whole_rank == whole_rank:
            for left_out in indexes(whole_rank):
                found.append(whole_rank - (1 << left_out))
        found.append(cards & whole_rank)
    return found


def runs_in(cards: int) -> list[int]:
    found: list[int] = []
    for suit in range(4):
        shift = suit * SUIT_SIZE
        ranks = (cards >> shift) & ONE_SUIT
        line = ranks | (ranks & 1) << SUIT_SIZE
        starts = line & line >> 1 & line >> 2
        while starts:
            first = starts & -starts
            starts -= first
            run = first | first << 1
            top = first << 2
            while line & top:
                run |= top
                top <<= 1
                # The whole suit is listed once, with its ace low.
                if run <= ONE_SUIT or run & 2 == 0:
                    found.append((run & ONE_SUIT | run >> SUIT_SIZE) << shift)
    return found


def melds_in(hand: int) -> list[int]:
    """Each meld that the hand can make, once: sets, then runs, then lone 7s."""
    found = sets_in(hand)
    found.extend(runs_in(hand))
    sevens = hand & SEVENS
    while sevens:
        found.append(sevens & -sevens)
        sevens &= sevens - 1
    return found


def sevens_with_partners_in(hand: int) -> list[int]:
    """Each 6-7, 7-8 and 7-7 of the hand, once."""
    found: list[int] = []
    for seven in indexes(hand & SEVENS):
        hand -= 1 << seven
        for partner in indexes(hand & lay_offs(1 << seven)):
            found.append(1 << seven | 1 << partner)
    return found


def is_four_pairs(hand: int) -> bool:
    ranks_held_oddly = (hand ^ hand >> 13 ^ hand >> 26 ^ hand >> 39) & ONE_SUIT
    return ranks_held_oddly == 0 and bit_count(hand) == 8


def names_in_order(cards: int) -> list[str]:
    """The cards as they lie on the table: by number, but with a high ace last."""
    names = BY_SUIT.names_of(cards)
    ace_is_high = cards & ACES and cards & (QUEENS | KINGS) and not cards & TWOS
    return names[1:] + names[:1] if ace_is_high and _is_one_suit(cards) else names
