"""Proofs beside a search over every completion and every value of each wild card."""

import random
from collections import Counter

import pytest

from benchmarks.brute_force import outcomes
from tests.games.battle_line_tactics.tables import TROOPS, WILDS, claimable, duel

# By the cards that the other side lacks, so that each search has a few hundred completions.
MOST_AVAILABLE = {4: 12, 3: 14, 2: 30}


def random_sides(rng, size):
    """Two sides, and the troops left with the likeliest first. Narrow pools make close contests."""
    rest, wilds = rng.sample(TROOPS, 60), rng.sample(WILDS, 4)
    centre, reach = rng.randint(1, 10), rng.choice([0, 1, 2, 10])
    sides = []
    for count in (rng.choice([size] * 8 + [4, size - 1]), rng.randrange(5)):
        colours = rng.choice(["ROYGBP", "ROYGBP", *"ROY"])
        rng.shuffle(rest)
        rest.sort(key=lambda c: (abs(int(c[1:]) - centre) > reach) + (c[0] not in colours))
        wild_chance = rng.choice([0, 0.25, 0.6])
        sides.append(
            [
                wilds.pop() if wilds and rng.random() < wild_chance else rest.pop(0)
                for _ in range(count)
            ]
        )
    return sides, rest if rng.random() < 0.5 else rng.sample(rest, len(rest))


@pytest.mark.long
def test_claims_equal_a_search_over_completions_and_a_named_completion_wins():
    rng, seen = random.Random(1), Counter()
    for _ in range(4000):
        fog, mud = rng.random() < 0.25, rng.random() < 0.5
        size, player, first = 3 + mud, rng.randrange(2), rng.randrange(2)
        (mine, theirs), rest = random_sides(rng, size)
        missing = max(0, size - len(theirs))
        available = rest[: rng.randint(0, MOST_AVAILABLE.get(missing, 52))]
        sides = [mine.copy(), theirs.copy()]
        for name in ["FOG"] * fog + ["MUD"] * mud:
            rng.choice(sides).append(name)
        game = duel(sides[::-1] if player else sides, available, player, first)
        violation = game.validate("claim 0")
        assert claimable(game) == ([] if violation else [0])
        if len(mine) < size:
            assert violation.rule == "FORMATION_INCOMPLETE"
            continue

        own = max(outcomes(mine, size, fog))
        best = max(outcomes(theirs, size, fog, available), default=(0, 0))
        proven = own > best or (own == best and (missing > 0 or first == player))
        assert (violation is None) == proven, (sides, available)
        if not proven and missing:
            completion = violation.details["completion"].split()
            assert len(set(completion) & set(available)) == len(completion) == missing
            assert max(outcomes(theirs + completion, size, fog)) > own
        elif not proven:
            assert sorted(violation.details["cards"].split()) == sorted(theirs)
        traits = {
            f"{missing} missing": True,
            f"their best is of kind {best[0]}": best[0] > 0,
            "fog": fog,
            "mud": mud,
            "fog and mud": fog and mud,
            "tie": own == best,
            "four cards without mud": max(len(mine), len(theirs)) > size,
            "own wild": set(mine) & set(WILDS),
            "wilds on an incomplete side": len(set(theirs) & set(WILDS)) > 1 and missing,
        }
        seen.update((trait, proven) for trait, holds in traits.items() if holds)
    assert len(seen) == 2 * 17, seen
    assert min(seen.values()) >= 15, seen
