"""Sets, runs and lone 7s.

A joker in a run stands for one card, its *stand-in*. In a set it stands for no card in particular.
"""

from typing import Final

from cardrules.core.cards import (
    BY_SUIT,
    NO_CARDS,
    CardSet,
    cards_in,
    common,
    first_card,
    joined,
    joker_count,
    naturals,
    only,
    outside,
    size,
    without_card,
)
from cardrules.games.seven_bridge.rules.ranks import (
    SEVENS,
    is_one_rank,
    is_several,
    of_its_rank,
    ranks_held_thrice,
    starts_of_three,
    union,
)
from cardrules.games.seven_bridge.rules.runs import SMALLEST_MELD, Runs

MOST_OF_A_RANK: Final = 4


def faces(cards: CardSet, stand_ins: CardSet) -> CardSet:
    """The natural cards, and those that the jokers stand for."""
    return union(naturals(cards), stand_ins)


def is_alike(cards: CardSet, stand_ins: CardSet) -> bool:
    """Whether the cards are a set, or the beginning of one."""
    return not stand_ins and is_one_rank(naturals(cards)) and size(cards) <= MOST_OF_A_RANK


def is_in_a_row(cards: CardSet, stand_ins: CardSet, runs: Runs) -> bool:
    """Whether the cards are a run, or the beginning of one."""
    shown = faces(cards, stand_ins)
    return runs.is_in_a_row(shown) and size(shown) == size(cards)


def is_lone_seven(cards: CardSet) -> bool:
    return common(cards, SEVENS) == cards and cards != NO_CARDS and not is_several(cards)


def is_meld(cards: CardSet, stand_ins: CardSet, runs: Runs) -> bool:
    """Whether the cards may go from a hand to the table in one move."""
    if size(cards) < SMALLEST_MELD:
        return is_lone_seven(cards)
    return is_alike(cards, stand_ins) or is_in_a_row(cards, stand_ins, runs)


def is_seven_and_partner(cards: CardSet, stand_ins: CardSet, runs: Runs) -> bool:
    """Whether the cards are what one lay-off makes of a lone 7: 6-7, 7-8 or 7-7."""
    if size(cards) != 2 or not common(cards, SEVENS):
        return False
    return is_alike(cards, stand_ins) or is_in_a_row(cards, stand_ins, runs)


class Meld:
    """A meld on the table. A lay-off replaces it, and never changes it.

    A lone 7 can still grow both ways: as a set, and as a run.
    """

    def __init__(self, cards: CardSet, stand_ins: CardSet, owner: int, runs: Runs) -> None:
        self.cards: Final = cards
        self.listed: Final = BY_SUIT.members(cards)
        self.stand_ins: Final = stand_ins
        self.owner: Final = owner
        self.is_sound: Final = is_meld(cards, stand_ins, runs) or is_seven_and_partner(
            cards, stand_ins, runs
        )
        self.is_set: Final = is_alike(cards, stand_ins)
        has_room = self.is_set and size(cards) < MOST_OF_A_RANK
        grows_as_run = is_lone_seven(cards) if self.is_set else is_in_a_row(cards, stand_ins, runs)
        # The natural cards that would extend it: as a set, as a run, and either way.
        self.rest_of_rank: Final = (
            outside(of_its_rank(first_card(cards)), cards) if has_room else NO_CARDS
        )
        self.ends: Final = runs.ends(faces(cards, stand_ins)) if grows_as_run else NO_CARDS
        self.takes: Final = joined(self.rest_of_rank, self.ends)

    def extended(self, card: CardSet, stand_in: CardSet, runs: Runs) -> "Meld":
        return meld_of(joined(self.cards, card), joined(self.stand_ins, stand_in), self.owner, runs)


_KNOWN_MELDS: Final[dict[tuple[CardSet, int, Runs], Meld]] = {}


def meld_of(cards: CardSet, stand_ins: CardSet, owner: int, runs: Runs) -> Meld:
    """Working out each meld anew is a quarter of reading a state. Without jokers there are few."""
    if stand_ins or joker_count(cards):
        return Meld(cards, stand_ins, owner, runs)
    key = (cards, owner, runs)
    meld = _KNOWN_MELDS.get(key)
    if meld is None:
        meld = Meld(cards, stand_ins, owner, runs)
        if meld.is_sound:
            _KNOWN_MELDS[key] = meld
    return meld


def sets_in(cards: CardSet) -> list[CardSet]:
    found: list[CardSet] = []
    for spade in cards_in(ranks_held_thrice(cards)):
        whole_rank = of_its_rank(spade)
        if not outside(whole_rank, cards):
            found.extend([without_card(whole_rank, card) for card in cards_in(whole_rank)])
        found.append(common(cards, whole_rank))
    return found


def may_hold_a_meld(cards: CardSet) -> bool:
    """False for most hands, which then need no search."""
    return bool(common(cards, SEVENS) or starts_of_three(cards) or ranks_held_thrice(cards))


def melds_in(cards: CardSet, runs: Runs) -> list[CardSet]:
    """Each meld that natural cards can make, once: sets, then runs, then lone 7s."""
    found = runs.within(cards)
    if ranks_held_thrice(cards):
        found = sets_in(cards) + found
    sevens = common(cards, SEVENS)
    if sevens:
        found.extend([only(seven) for seven in cards_in(sevens)])
    return found
