"""Both Battle Lines: play a troop where the best formation that it can reach loses least."""

from functools import cache
from itertools import combinations

import cardrules
from cardrules_arena import Turn

# A card is its suit and its value.
Card = tuple[str, int]
_LETTERS = {"A": 1, "J": 11, "Q": 12, "K": 13}
# Nothing, a pair, a straight, a flush, three of a kind, a straight flush.
_KIND_WORTH = (0, 10, 30, 50, 80, 100)
# A formation counts for this much of its worth for each card that has still to be drawn.
_TO_BE_DRAWN = 0.82
# What an empty side counts for. Of 16 pairs of these two numbers, this one beat the search most.
_EMPTY = 100.0


def _card(name: str) -> Card:
    suit, value = (name[-1], name[:-1]) if name[-1] in "SHDC" else (name[0], name[1:])
    return suit, _LETTERS.get(value) or int(value)


def _is_troop(name: str) -> bool:
    return len(name) <= 3 and name not in ("JK", "FOG", "MUD")


def _worth(cards: tuple[Card, ...], pairs: bool) -> float:
    values = sorted(value for _, value in cards)
    flush = len({suit for suit, _ in cards}) == 1
    run = values == list(range(values[0], values[0] + 3))
    holds = (
        True,
        pairs and len(set(values)) == 2,
        run,
        flush,
        len(set(values)) == 1,
        run and flush,
    )
    return (
        max(worth for worth, held in zip(_KIND_WORTH, holds, strict=True) if held) + sum(values) / 2
    )


@cache
def _completions(side: frozenset[Card], pairs: bool) -> list[tuple[float, tuple[Card, ...]]]:
    """The ways to complete a side that has a card, best first."""
    suits, top = ("SHDC", 13) if pairs else ("ROYGBP", 10)
    rest = [(suit, value) for suit in suits for value in range(1, top + 1)]
    added = combinations([card for card in rest if card not in side], 3 - len(side))
    return sorted(((_worth((*side, *more), pairs), more) for more in added), reverse=True)


def _reachable(side: frozenset[Card], hand: set[Card], gone: set[Card], pairs: bool) -> float:
    if not side:
        return _EMPTY
    best = 0.0
    for worth, more in _completions(side, pairs):
        if worth <= best:
            break
        if gone.isdisjoint(more):
            best = max(best, worth * _TO_BE_DRAWN ** sum(card not in hand for card in more))
    return best


def loses_least(turn: Turn) -> cardrules.Move:
    game, player, pairs = turn.guess(), turn.player, turn.game == "battle_line"
    view, moves = turn.view, game.legal_moves(player)
    plays = [(move, move.typed()["play"]) for move in moves if "play" in move.typed()]
    if not plays:
        return moves[0]
    sides = [
        [frozenset(map(_card, filter(_is_troop, side["cards"]))) for side in flag["sides"]]
        for flag in view["flags"]
    ]
    gone = {card for both in sides for side in both for card in side}
    gone.update(map(_card, filter(_is_troop, view.get("discards", {}).get("cards", []))))
    hand = set(map(_card, filter(_is_troop, view["hands"][player]["cards"])))

    @cache
    def reach(side: frozenset[Card]) -> float:
        return _reachable(side, hand, gone, pairs)

    def loss(name: str, flag: int) -> float:
        side = sides[flag][player]
        if not _is_troop(name) or len(side) >= 3:
            return 1000.0
        off_centre = abs(flag - len(sides) // 2) / 10
        return reach(side) - reach(side | {_card(name)}) + off_centre + turn.rng.random() / 100

    return min(plays, key=lambda play: loss(play[1]["card"], play[1].get("flag", 0)))[0]
