"""A rule-of-thumb player of Seven Bridge, without jokers. It sees its own view alone."""

from typing import Any

import cardrules
from cardrules_arena import Turn

RANKS = ["A", *map(str, range(2, 11)), *"JQK"]
COSTS = {"A": 10, "7": 20, "J": 10, "Q": 10, "K": 10}


def melds_and_throws_the_loneliest(turn: Turn) -> cardrules.Move:
    """Claims and melds all that it can. Of equally lonely cards it throws the dearest."""
    game, player = turn.guess(), turn.player
    moves = list(game.legal_moves(player))
    turn.rng.shuffle(moves)
    shedding = [move for move in moves if _verb(move) not in ("draw", "pass", "discard")]
    if shedding:
        return min(shedding, key=lambda move: _fewest_cards_after(game, move, player))
    hand = turn.view["hands"][player]["cards"]
    return min(moves, key=lambda move: _worth(str(move).split()[1], hand))


def _verb(move: cardrules.Move) -> str:
    return str(move).split()[0]


def _fewest_cards_after(game: cardrules.Game, move: cardrules.Move, player: int) -> int:
    """With the best order of melds and lay-offs in this turn."""
    after = game.apply(move, player)
    if any("dealEnded" in event for event in after.events):
        return 0
    view: Any = after.view(player)
    further = [move for move in after.legal_moves(player) if _verb(move) in ("meld", "layoff")]
    counts = [_fewest_cards_after(after, move, player) for move in further]
    return min(counts, default=len(view["hands"][player]["cards"]))


def _worth(card: str, hand: list[str]) -> tuple[int, int]:
    """Its company in the hand, and then how cheap it is to keep."""
    rank = card[:-1]
    company = sum(_closeness(card, other) for other in hand if other != card)
    return company, -(COSTS.get(rank) or int(rank))


def _closeness(card: str, other: str) -> int:
    """A pair can pon from anyone, so it counts for more than neighbours in a suit."""
    if card[:-1] == other[:-1]:
        return 3
    if card[-1] != other[-1]:
        return 0
    apart = min(abs(mine - theirs) for mine in _places(card) for theirs in _places(other))
    return max(0, 3 - apart)


def _places(card: str) -> tuple[int, ...]:
    return (0, len(RANKS)) if card[0] == "A" else (RANKS.index(card[:-1]),)
