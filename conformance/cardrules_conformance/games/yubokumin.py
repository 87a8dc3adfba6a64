"""Yūbokumin: lines of every length and direction, tables of every size, and crowded grids."""

from collections.abc import Iterator
from functools import partial
from itertools import product
from random import Random

from cardrules import Game
from cardrules_conformance.engine import whole_position
from cardrules_conformance.games.knowledge import Knowledge, Situation, Start, piles

_WIDEST = 12
_TABLE_SIZES = range(8, 57)
_DIRECTIONS = [(x, y) for x, y in product((-1, 0, 1), repeat=2) if x or y]
# What lies at the far end of a line from Q♠, and whether it is live.
_ENDS = (("KS", True), ("KS", False), ("QC", True), ("KC", True), ("QH", True), ("5S", True))


def situations() -> Iterator[Situation]:
    for direction, between, end in product(_DIRECTIONS, range(_WIDEST - 1), _ENDS):
        if end == _ENDS[0] or between < 3:
            needs = {"tableSize": max(between + 2, _TABLE_SIZES[0])}
            yield Situation(partial(_line, direction, between, end), needs)
    for size in _TABLE_SIZES:
        yield Situation(partial(_line, (1, 0), size - 2, _ENDS[0]), {"tableSize": size})
        for short in (0, 1):
            yield Situation(partial(_corners, short), {"tableSize": size})
    for players in (2, 3, 4):
        for holds in product((False, True), repeat=players):
            yield Situation(partial(_last_cards, holds), players=players)


def _line(
    direction: tuple[int, int], between: int, end: tuple[str, bool], deal: Game, rng: Random
) -> Start | None:
    """Q♠ looks along a line of so many cards."""
    others = [card for card in _cards(deal, rng) if card not in ("QS", end[0])]
    others.sort(key=lambda card: card in ("AS", "KS", "JS", "QC"))
    if between >= len(others):
        return None
    line = [(others[at], rng.random() < 0.5) for at in range(between)] + [end]
    cells = [
        {"x": direction[0] * at, "y": direction[1] * at, "card": card, "live": live}
        for at, (card, live) in enumerate(line, 1)
    ]
    hands = [["QS"], *[[] for _ in range(deal.players - 2)], others[-1:]]
    return Start({"hands": piles(hands), "cells": cells}, ["place QS 0,0"])


def _corners(short: int, deal: Game, rng: Random) -> Start:
    """Two cards at opposite corners of the largest square, or of one that is `short` of it."""
    first, second, *cards = _cards(deal, rng)
    far = deal.rules["tableSize"] - 1 - short
    left, top = -rng.randint(0, far), -rng.randint(0, far)
    cells = [
        {"x": left, "y": top, "card": first, "live": True},
        {"x": left + far, "y": top + far, "card": second, "live": True},
    ]
    beyond = [(-1, 0), (0, -1), (far + 1, far), (far, far + 1)]
    moves = [f"place {cards[0]} {left + x},{top + y}" for x, y in beyond]
    return Start({"hands": piles([card] for card in cards[: deal.players]), "cells": cells}, moves)


def _last_cards(holds: tuple[bool, ...], deal: Game, rng: Random) -> Start:
    """An empty table, and only some players with a card."""
    hands = [[card] * has for card, has in zip(_cards(deal, rng), holds, strict=False)]
    return Start({"hands": piles(hands), "turn": rng.randrange(deal.players)}, turns=len(holds))


def _cards(deal: Game, rng: Random) -> list[str]:
    cards = [card for hand in whole_position(deal)["hands"] for card in hand["cards"]]
    return rng.sample(cards, len(cards))


def crowded_grid(deal: Game, rng: Random) -> Start:
    """Crowded with letter cards, dead and live, and as wide as is allowed."""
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
    position = {"hands": kept, "cells": cells, "turn": rng.randrange(deal.players)}
    return Start(position, turns=rng.choice((1, 1, 2, 4)))


def _is_number(card: str) -> bool:
    return card[0].isdigit()


def _places(size: int, rng: Random) -> list[tuple[int, int]]:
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


KNOWLEDGE = Knowledge(
    options_by_edition=(5, 5),
    first_edition_fields=frozenset(("hands", "cells", "turn", "received")),
    required=frozenset(("hands", "turn", "cells", "cards", "card", "live")),
    hard_start=crowded_grid,
    hard_share=0.99,
    situations=situations,
    shuffle_counters=(),
)
