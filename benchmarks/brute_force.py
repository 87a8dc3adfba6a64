"""Battle Line with tactics by trying every case, on card names, sharing nothing with the engine.

It is the yardstick of `benchmarks.proofs`, and the oracle of the game's tests.
"""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import combinations, product

# The kind of formation, from 1 for nothing to 5 for a straight flush, and then the sum.
Strength = tuple[int, int]

WILD_VALUES = {
    "ALEXANDER": range(1, 11),
    "DARIUS": range(1, 11),
    "CAVALRY": [8],
    "SHIELD": [1, 2, 3],
}


def formation(values: Sequence[int], one_colour: bool) -> int:
    ordered = sorted(values)
    consecutive = ordered == list(range(ordered[0], ordered[0] + len(ordered)))
    kinds = {5: one_colour and consecutive, 4: len(set(values)) == 1, 3: one_colour, 2: consecutive}
    return max([kind for kind, holds in kinds.items() if holds], default=1)


@cache
def _best(values: tuple[int, ...], wilds: tuple[str, ...], one_colour: bool, fog: bool) -> Strength:
    return max(
        (1 if fog else formation(values + chosen, one_colour), sum(values + chosen))
        for chosen in product(*[WILD_VALUES[wild] for wild in wilds])
    )


def strength(cards: Sequence[str], fog: bool) -> Strength:
    """Of exactly these cards. A wild card takes the troops' colour, which never hurts."""
    troops = [card for card in cards if card not in WILD_VALUES]
    wilds = tuple(sorted(card for card in cards if card in WILD_VALUES))
    values = tuple(sorted(int(card[1:]) for card in troops))
    return _best(values, wilds, len({card[0] for card in troops}) <= 1, fog)


def outcomes(
    side: Sequence[str], size: int, fog: bool, available: Sequence[str] = ()
) -> Iterator[Strength]:
    """The strength of each way to make `size` cards of the side, by adding or leaving out."""
    if len(side) >= size:
        return (strength(kept, fog) for kept in combinations(side, size))
    return (strength([*side, *added], fog) for added in combinations(available, size - len(side)))
