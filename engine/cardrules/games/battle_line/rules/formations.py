"""How strong a side of playing cards is."""

from typing import Final

from cardrules.core.cards import (
    CardSet,
    joker_count,
    naturals,
)
from cardrules.line.rules.formations import Side, Strength, kind_of
from cardrules.line.rules.ranks import Pack
from cardrules.line.rules.state import SIDE_SIZE

PACK: Final = Pack(suits=4, ranks=13, has_pairs=True)
# By the number of jokers on a side: the ranks that each may take.
_WILDS: Final = [[PACK.all_ranks] * jokers for jokers in range(3)]


def strongest(cards: CardSet, available: CardSet) -> Strength:
    """The best that a side can become. With a joker it is the weakest of its kind."""
    jokers = joker_count(cards)
    strength = Side(PACK, naturals(cards), _WILDS[jokers], SIDE_SIZE).strongest(available)
    return kind_of(strength) if jokers else strength
