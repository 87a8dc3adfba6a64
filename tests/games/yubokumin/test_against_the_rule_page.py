"""The engine beside a naive reading of the rule page, on random tables."""

import random
from collections import Counter

import pytest

import cardrules
from tests.games.yubokumin import naive

LETTERS = [rank + suit for rank in "AKQJ" for suit in "SHDC"]
OTHERS = [f"{rank}{suit}" for rank in range(2, 11) for suit in "SHDC"] + ["JK"]


def start(table, card, **options):
    cells = [{"x": x, "y": y, "card": c, "live": live} for (x, y), (c, live) in table.items()]
    position = {"hands": [{"cards": [card]}, {}], "cells": cells}
    return cardrules.new_game("yubokumin", position=position, seed=0, **options)


def spot(cell):
    return cell and (cell["x"], cell["y"])


def crowded_table(rng):
    """A card to place, a hole for it, and a table thick with letters, where chains are common."""
    width, height = rng.choice([(4, 4), (5, 4), (5, 5), (6, 3), (8, 2), (8, 3), (7, 7)])
    left, top = rng.randint(-9, 3), rng.randint(-9, 3)
    spots = [(left + x, top + y) for x in range(width) for y in range(height)]
    hole, *filled = rng.sample(spots, len(spots) - rng.choice([0, 0, 2]))
    card = rng.choice(LETTERS + ["JK"] * 8 + ["5S"])
    cards = [c for c in LETTERS + rng.sample(OTHERS, len(OTHERS)) if c != card or c == "JK"]
    cards = rng.sample(cards[: len(filled)], len(filled))
    return card, hole, {at: [c, rng.random() < 0.55] for at, c in zip(filled, cards, strict=True)}


@pytest.mark.long
def test_flips_chains_and_their_steps_equal_a_naive_reading():
    rng, seen = random.Random(1), Counter()
    for _ in range(12_000):
        card, hole, table = crowded_table(rng)
        chain, twins = rng.random() < 0.9, rng.random() < 0.5
        expected, steps, lapsed = naive.place(table, card, hole, chain, twins)
        game = start(table, card, chain=chain, twin_letters=twins)
        after = game.apply(f"place {card} {hole[0]},{hole[1]}")
        assert {spot(c): [c["card"], c["live"]] for c in after.view()["cells"]} == expected
        told = [event["cardsFlipped"] for event in after.events if "cardsFlipped" in event]
        assert [
            (spot(s["source"]), spot(s.get("anchor")), list(map(spot, s["cells"])), s["chained"])
            for s in told
        ] == steps
        chained = sum(step[3] for step in steps)
        seen.update(flips=bool(steps), chains=chained > 0, long=chained > 1, lapses=lapsed > 0)
    assert min(seen[kind] for kind in ("flips", "chains", "long", "lapses")) > 100, seen


def test_listed_cells_and_refusals_equal_a_naive_reading_on_scattered_tables():
    rng, seen = random.Random(2), set()
    for _ in range(150):
        size = rng.choice([8, 8, 9, 12])
        left, top = rng.choice([(0, 0), (-5, -3), (9990, -10_000)])
        width, height = rng.randint(size - 2, size), rng.randint(size - 2, size)
        spots = [(left + x, top + y) for x in range(width) for y in range(height)]
        cards = OTHERS[: rng.choice([1, 2, 6, 30])]
        table = {at: [c, True] for at, c in zip(rng.sample(spots, len(cards)), cards, strict=True)}
        game = start(table, "KS", table_size=size)
        legal = []
        for y in range(top - 2, top + height + 2):
            for x in range(left - 2, left + width + 2):
                move, expected = f"place KS {x},{y}", naive.refusal(table, (x, y), size)
                violation = game.validate(move)
                assert (violation and violation.rule) == expected
                legal += [] if expected else [move]
                seen.add(expected)
        assert [str(move) for move in game.legal_moves()] == legal != []
    assert len(seen) == 4
