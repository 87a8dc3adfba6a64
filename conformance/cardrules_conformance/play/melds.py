"""Tables for Seven Bridge: melds to lay off on, hands of pairs, and a stock that is running out."""

import random

from cardrules import Game
from cardrules_conformance.basics import Json, whole_position
from cardrules_conformance.play.cards import Faces, faces_of

_SEVEN = 6
_HAND = 7


def late_deal(deal: Game, rng: random.Random) -> Json:
    faces, position = faces_of(deal.game), whole_position(deal)
    free = rng.sample(list(faces.rank), len(faces.rank))
    melds: list[Json] = []
    near: list[str] = []
    for _ in range(rng.choice((0, 0, 1, 2, 3))):
        cards, neighbours = _meld(faces, rng)
        if all(card in free for card in cards):
            melds.append({"owner": rng.randrange(deal.players), "cards": cards})
            free = [card for card in free if card not in cards]
            near += neighbours
    theme = faces.theme(rng.choice((4, 8)), rng)
    wanted = rng.sample(near, len(near)) + theme if rng.random() < 0.7 else theme
    turn = rng.randrange(deal.players)
    sizes = [rng.randint(1, 4) for _ in range(deal.players)]
    if rng.random() < 0.25:
        wanted, sizes[turn] = _pairs(faces, rng) + wanted, _HAND
    order = list(dict.fromkeys(card for card in wanted + free if card in free))
    # The discard on offer lies among the cards of the player to act, so that it can be claimed.
    offered = order.pop(rng.randint(0, sizes[turn]) if sizes[turn] < _HAND else -1)
    hands: list[Json] = [{} for _ in sizes]
    stock: list[str] = []
    for offset in range(deal.players):
        player = (turn + offset) % deal.players
        hands[player] = {"cards": [order.pop(0) for _ in range(min(sizes[player], len(order)))]}
        stock += [order.pop(0) for _ in order[:1]]
    running_out = rng.random() < 0.3
    if running_out:
        order += stock[rng.randint(0, 1) :]
        stock = [card for card in stock if card not in order]
    return {
        "hands": hands,
        "stock": {"cards": stock},
        "discards": {"cards": [*order, offered] if running_out else [offered]},
        "melds": melds,
        "turn": turn,
        "yetToPlay": [] if melds else _yet_to_play(turn, deal.players, rng),
        "deal": deal.rules["deals"] - 1,
        "scores": [-10 * rng.randint(0, 2) * (deal.rules["deals"] > 1) for _ in position["hands"]],
        "reshufflesUsed": max(0, deal.rules["reshuffles"] - rng.choice((0, 0, 1))),
    }


def _yet_to_play(turn: int, players: int, rng: random.Random) -> list[int]:
    """Any but the player before, who has just discarded."""
    return sorted((turn + offset) % players for offset in range(players - 1) if rng.random() < 0.5)


def _meld(faces: Faces, rng: random.Random) -> tuple[list[str], list[str]]:
    """A meld, and the cards that would extend it or nearly so."""
    suit = rng.choice(faces.suits)
    if rng.random() < 0.25:
        rank = rng.choice((_SEVEN, faces.some_rank(rng)))
        cards = [faces.card(rank, each) for each in rng.sample(faces.suits, 4)]
        count = rng.randint(1, 3) if rank == _SEVEN else 3
        return cards[:count], [
            *cards[count:],
            faces.card(rank + 1, suit),
            faces.card(rank - 1, suit),
        ]
    length = rng.choice((1, 2, 3, 3, 3, 4, 11, 12))
    highest = faces.ranks + 1 - length
    first = rng.choice((0, 1, highest - 1, highest, rng.randint(0, highest)))
    if length < 3:
        first = _SEVEN - rng.randrange(length)
    beside = [faces.card(rank, suit) for rank in (first - 1, first + length, first + length + 1)]
    run = [faces.card(rank, suit) for rank in range(first, first + length)]
    return run, [*beside, faces.card(first, rng.choice(faces.suits))]


def _pairs(faces: Faces, rng: random.Random) -> list[str]:
    """Eight cards or more that pair up, or just fail to."""
    counts = rng.choice(((2, 2, 2, 2), (2, 2, 2, 2), (4, 2, 2), (4, 4), (3, 3, 2), (3, 2, 2, 1)))
    ranks = rng.sample(range(faces.ranks), len(counts))
    cards = [
        faces.card(rank, suit)
        for rank, count in zip(ranks, counts, strict=True)
        for suit in rng.sample(faces.suits, count)
    ]
    return rng.sample(cards, len(cards))
