"""Proofs beside a search over every completion, on card names, sharing nothing with the engine."""

import random
from collections import Counter
from functools import cache
from itertools import combinations

import pytest

import cardrules

RANKS = ["A", *map(str, range(2, 11)), "J", "Q", "K"]
DECK = [rank + suit for suit in "SHDC" for rank in RANKS]


def value(card):
    return RANKS.index(card[:-1]) + 1


@cache
def strength(cards):
    """(kind, what tells two of that kind apart), for three cards in sorted order."""
    if "JK" in cards:
        rest = list(cards)
        rest.remove("JK")
        return (max(strength(tuple(sorted([*rest, card])))[0] for card in DECK),)
    low, middle, high = values = sorted(map(value, cards))
    one_suit = len({card[-1] for card in cards}) == 1
    consecutive = values == [low, low + 1, low + 2]
    for kind, holds in ((6, one_suit and consecutive), (5, low == high), (4, one_suit)):
        if holds:
            return kind, sum(values)
    if consecutive:
        return 3, sum(values)
    if middle in (low, high):
        return 2, middle, sum(values) - 2 * middle
    return 1, sum(values)


def strength_of(*parts):
    return strength(tuple(sorted(card for part in parts for card in part)))


def random_flags(rng):
    """Seven pairs of sides, and the cards left. A narrow pool makes strong sides and ties."""
    rest = rng.sample(DECK, len(DECK))
    jokers = rng.choice([0, 0, 1, 2])
    crowded = rng.random() < 0.5
    flags = []
    for _ in range(7):
        centre, reach = rng.randint(1, 13), rng.choice([1, 2, 13])
        sides = []
        for count in (rng.choice([3, 3, 3, 2]), rng.choice([3, 3, 2] if crowded else range(4))):
            suits = rng.choice(["SHDC", "SHDC", "S", "H", "D", "C"])
            rest.sort(key=lambda c: (abs(value(c) - centre) > reach, c[-1] not in suits))
            side = [rest.pop(0) for _ in range(count)]
            rng.shuffle(rest)
            while side and jokers and rng.random() < (0.7 if sides and "JK" in sides[0] else 0.2):
                side, jokers = [*side[1:], "JK"], jokers - 1
            sides.append(side)
        flags.append(sides)
    if crowded:
        flags[0][1] = flags[0][1][: rng.randrange(3)]
    on_table = {card for sides in flags for side in sides for card in side}
    return flags, [card for card in DECK if card not in on_table]


def start(flags, firsts, left, player, manual_claims):
    shown = []
    for sides, first in zip(flags, firsts, strict=True):
        by_player = sides[::-1] if player else sides
        tie_break = {"firstComplete": first} if len(sides[0]) == len(sides[1]) == 3 else {}
        shown.append({"sides": [{"cards": side} for side in by_player], **tie_break})
    hands = [{"cards": [left[0]]}, {"cards": [left[1]]}]
    position = {"hands": hands, "flags": shown, "turn": player}
    return cardrules.new_game(
        "battle_line", position=position, seed=0, jokers=True, manual_claims=manual_claims
    )


def by_search(mine, theirs, left, completed_first):
    """Whether the flag is proven, and whether the best completion ties."""
    if len(mine) < 3:
        return False, False
    own, tied = strength_of(mine), False
    for added in combinations(left, 3 - len(theirs)):
        other = strength_of(theirs, added)
        if other > own:
            return False, False
        tied |= other == own
    return not tied or len(theirs) < 3 or completed_first, tied


@pytest.mark.long
def test_claims_equal_a_search_over_completions_and_a_named_completion_wins():
    rng, seen = random.Random(1), Counter()
    for _ in range(3000):
        flags, left = random_flags(rng)
        player, firsts = rng.randrange(2), [rng.randrange(2) for _ in flags]
        game = start(flags, firsts, left, player, manual_claims=True)
        listed = {str(move) for move in game.legal_moves()}
        for flag, (mine, theirs) in enumerate(flags):
            proven, tied = by_search(mine, theirs, left, firsts[flag] == player)
            violation = game.validate(f"claim {flag}")
            assert (violation is None) == (f"claim {flag}" in listed) == proven, (flag, flags)
            if len(mine) < 3:
                assert violation.rule == "FORMATION_INCOMPLETE"
                continue
            if not proven and len(theirs) < 3:
                completion = violation.details["completion"].split()
                assert len(set(completion) & set(left)) == len(completion) == 3 - len(theirs)
                assert strength_of(theirs, completion) > strength_of(mine)
            elif not proven:
                assert sorted(violation.details["cards"].split()) == sorted(theirs)
            traits = {
                f"against {len(theirs)}": True,
                "tie": tied,
                "own joker": "JK" in mine,
                "joker on an incomplete side": "JK" in theirs and len(theirs) < 3,
                "few cards left": len(left) <= 14 and len(theirs) < 3,
            }
            seen.update((trait, proven) for trait, holds in traits.items() if holds)
    assert len(seen) == 2 * 8, seen
    assert min(seen.values()) >= 20, seen


def test_a_turn_takes_exactly_the_flags_that_the_search_proves():
    rng, taken = random.Random(2), 0
    for _ in range(500):
        flags, left = random_flags(rng)
        player, firsts = rng.randrange(2), [rng.randrange(2) for _ in flags]
        game = start(flags, firsts, left, player, manual_claims=False)
        move = rng.choice(game.legal_moves())
        if play := move.typed().get("play"):
            flags[play["flag"]][0].append(play["card"])
            left.remove(play["card"])
            firsts[play["flag"]] = 1 - player
        expected = [
            flag
            for flag, (mine, theirs) in enumerate(flags)
            if by_search(mine, theirs, left, firsts[flag] == player)[0]
        ]
        events = game.apply(move).events
        assert [event["flagTaken"]["flag"] for event in events if "flagTaken" in event] == expected
        taken += len(expected)
    assert taken > 500
