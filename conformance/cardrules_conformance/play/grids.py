"""Tables for Yūbokumin: crowded with letter cards, dead and live, and as wide as is allowed."""

import random

from cardrules import Game
from cardrules_conformance.basics import Json, whole_position

_WIDEST = 12


def crowded_grid(deal: Game, rng: random.Random) -> Json:
    hands = [
        rng.sample(hand["cards"], len(hand["cards"])) for hand in whole_position(deal)["hands"]
    ]
    kept = []
    for hand in hands:
        hand.sort(key=_is_number if rng.random() < 0.8 else len)
        count = rng.choice((1, 1, 2))
        kept.append({"cards": hand[:count]})
        del hand[:count]
    cards = [card for hand in hands for card in hand]
    rng.shuffle(cards)
    places = _places(min(deal.rules["tableSize"], _WIDEST), rng)
    # Letters come first, and on a small table those of few suits, so that they anchor each other.
    suits = rng.sample("SHDC", 4)
    cards.sort(key=lambda card: (_is_number(card), suits.index(card[-1]) if card != "JK" else 2))
    letters = sum(not _is_number(card) for card in cards)
    del cards[round(len(places) * rng.uniform(0.6, 1)) : letters]
    dead = rng.choice((0.2, 0.4, 0.5))
    cells = [
        {"x": x, "y": y, "card": card, "live": rng.random() > dead}
        for (x, y), card in zip(places, cards, strict=False)
    ]
    return {"hands": kept, "cells": cells, "turn": rng.randrange(deal.players)}


def _is_number(card: str) -> bool:
    return card[0].isdigit()


def _places(size: int, rng: random.Random) -> list[tuple[int, int]]:
    """A block or a strip around 0,0, with a few holes, in a random order."""
    edge = size - rng.randint(0, 1)
    width, height = rng.choice(((edge, 1), (edge, 2), (edge, 3), (4, 4), (4, 4), (5, 4), (5, 5)))
    left, top = -rng.randrange(width), -rng.randrange(height)
    slant = height == 1 and rng.random() < 0.3
    places = [
        (x, x if slant else y)
        for x in range(left, left + width)
        for y in range(top, top + height)
        if (x, y) == (0, 0) or rng.random() < 0.92
    ]
    if rng.random() < 0.5:
        places = [(-y, x) for x, y in places]
    return rng.sample(places, len(places))
