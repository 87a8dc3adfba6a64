"""Tables for Daifugō: late in the last deal, with hands that answer each other play for play."""

import random

from cardrules import Game
from cardrules_conformance.basics import Json
from cardrules_conformance.play.cards import Faces, faces_of

_THREE = 2
# How many suits and how many ranks a play has.
_SHAPES = ((1, 1), (1, 1), (2, 1), (2, 1), (3, 1), (4, 1), (1, 3), (1, 3), (1, 4), (1, 5))


def answering_hands(deal: Game, rng: random.Random) -> Json:
    rules, players = deal.rules, list(range(deal.players))
    order = rng.sample(players, len(players)) if rules["deals"] > 1 else []
    seating = order[::-1] or players
    out = rng.sample(players, rng.choice((0, 0, rng.randint(0, len(players) - 2))))
    first = rng.randrange(len(players))
    still_in = [player for player in seating[first:] + seating[:first] if player not in out]
    revolution = bool(rules["revolution"] or rules["sequenceRevolution"]) and rng.random() < 0.4
    hands = _hands(faces_of(deal.game), len(still_in), -1 if revolution else 1, rng)
    for _ in range(rules["jokers"]):
        _add_joker(rng.choice((hands[0], hands[0], hands[1], rng.choice(hands))), rng)
    held = dict(zip(still_in, hands, strict=True))
    # Under miyako_ochi, the daifugō is out as soon as anyone is.
    fallen = [p for p in order[:1] if rules["miyakoOchi"] and out and p != out[0]]
    return {
        "hands": [{"cards": [] if p in fallen else held.get(p, [])} for p in players],
        "turn": next(player for player in still_in if player not in fallen),
        "seating": seating,
        "previousOrder": order,
        "finished": [player for player in out if player not in fallen],
        "fallen": fallen,
        "revolution": revolution,
        "deal": rules["deals"] - 1,
    }


def _hands(faces: Faces, count: int, upward: int, rng: random.Random) -> list[list[str]]:
    """Each has a play of one shape, a little stronger than the one before, and a few more cards."""
    free = rng.sample(list(faces.rank), len(faces.rank))
    width, length = rng.choice(_SHAPES)
    rank, suits = rng.choice((faces.some_rank(rng), rng.randrange(faces.ranks))), faces.suits
    hands = []
    for index in range(count):
        if index == 0 or rng.random() < 0.4:
            suits = rng.sample(suits, len(suits))
        wanted = [faces.card(rank + step, suit) for step in range(length) for suit in suits[:width]]
        if rng.random() < 0.15:
            wanted += [faces.card(_THREE, suit) for suit in "SHDC"[: rng.choice((1, 1, 3, 4))]]
        wanted += rng.sample(free, rng.choice((0, 1, 1, 2)))
        hand = [card for card in dict.fromkeys(wanted) if card in free] or free[:1]
        free = [card for card in free if card not in hand]
        hands.append(hand)
        rank += upward * rng.choice((1, 1, 1, length, length - 1, length + 1, -1))
    return hands


def _add_joker(hand: list[str], rng: random.Random) -> None:
    """Beside the hand's play, or in place of one of its cards."""
    if rng.random() < 0.5:
        hand.pop(rng.randrange(min(3, len(hand))))
    hand.append("JK")
