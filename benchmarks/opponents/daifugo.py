"""Daifugō: shed the weakest cards, and keep sets together."""

from collections import Counter
from random import Random

import cardrules

_RANKS = ("3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A", "2")
_JOKER = 13
# With no more cards than this in some hand, it is time to break sets and spend jokers.
_ENDGAME = 4


def sheds_the_weakest(game: cardrules.Game, rng: Random) -> cardrules.Move:
    player = game.players_to_act[0]
    view, moves = game.view(player), game.legal_moves()
    if len(moves) == 1:
        return moves[0]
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

    return min(moves, key=lambda move: reluctance(move) + rng.random() / 10)
