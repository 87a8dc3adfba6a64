"""Stacking a deal: short hands of cards that combine, so that play is dense."""

import random
from collections.abc import Iterator

from cardrules import Game
from cardrules_conformance.common import Json
from cardrules_conformance.engine import whole_position
from cardrules_conformance.games.faces import faces_of

LONGEST_HAND = 9


def stacked(deal: Game, rng: random.Random) -> Iterator[Json]:
    """Positions in place of a fresh deal, the most faithful first."""
    position = whole_position(deal)
    longest = rng.choice((2, 3, 4, 6, LONGEST_HAND))
    sizes = [
        min(len(hand["cards"]), longest if rng.random() < 0.5 else rng.randint(1, longest))
        for hand in position["hands"]
    ]
    if deal.view()["hands"][0]["hidden"]:
        changes = _redealt(deal, position, sizes, rng)
    else:
        # Hands that lie open are each player's own cards, and are only cut short.
        hands = zip(position["hands"], sizes, strict=True)
        changes = {"hands": [{"cards": rng.sample(hand["cards"], size)} for hand, size in hands]}
    # Only the last deal ends without a shuffle, and so can be asked of every adapter.
    if position.get("deal") and "deals" in deal.rules and rng.random() < 0.8:
        changes["deal"] = deal.rules["deals"] - 1
    yield position | changes
    yield changes | {"turn": position["turn"]}


def _redealt(deal: Game, position: Json, sizes: list[int], rng: random.Random) -> Json:
    """Special cards stay in their hands. The cards that are left over are listed nowhere."""
    faces = faces_of(deal.game)
    piles = [hand["cards"] for hand in position["hands"]]
    if "stock" in position:
        piles.append(position["stock"]["cards"])
        sizes = [*sizes, rng.randint(1, 10)]
    free = [card for pile in piles for card in pile if card in faces.rank]
    rng.shuffle(free)
    themed = [card for card in faces.theme(sum(sizes), rng) if card in free]
    cards = themed + [card for card in free if card not in themed]
    dealt: list[Json] = [{} for _ in piles]
    for index in rng.sample(range(len(piles)), len(piles)):
        special = [card for card in piles[index] if card not in faces.rank and rng.random() < 0.8]
        count = max(0, sizes[index] - len(special))
        dealt[index] = {"cards": cards[:count] + special}
        del cards[:count]
    players = deal.players
    return {"hands": dealt[:players]} | ({"stock": dealt[players]} if "stock" in position else {})
