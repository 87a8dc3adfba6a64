"""Daifugō: shed the weakest cards, and keep sets together."""

from collections import Counter

import cardrules
from cardrules_arena import Turn

_RANKS = ("3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A", "2")
_JOKER = 13
# With no more cards than this in some hand, it is time to break sets and spend jokers.
_ENDGAME = 4


def sheds_the_weakest(turn: Turn) -> cardrules.Move:
    game, player = turn.guess(), turn.player
    view, moves = turn.view, game.legal_moves(player)
    upturned = view["revolution"] != view["jackBack"]

    def strength(card: str) -> int:
        if card.startswith("JK"):
            return _JOKER
        return 12 - _RANKS.index(card[:-1]) if upturned else _RANKS.index(card[:-1])

    hand = Counter(map(strength, view["hands"][player]["cards"]))
    sizes = [len(pile["cards"]) + pile["hidden"] for pile in view["hands"]]
    hurried = min(size for size in sizes if size) <= _ENDGAME

    def reluctance(move: cardrules.Move) -> float:
        verb, *cards = str(move).split()
        if verb not in ("play", "give", "discard"):
            return 50
        used = Counter(map(strength, cards))
        left = hand - used
        broken = sum(rank in left for rank in used if rank != _JOKER)
        if verb != "play":
            return sum(map(strength, cards)) + 5 * broken
        if game.warning(move) is not None:
            return 1000
        if not left or (len(left) == 1 and min(used) >= 12):
            return -100 - len(cards)
        wasteful = broken + used[_JOKER]
        return min(used) - len(cards) + wasteful * (10 if hurried else 60)

    return min(moves, key=lambda move: reluctance(move) + turn.rng.random() / 10)
