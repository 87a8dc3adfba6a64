"""Battle Line with troops and tactics."""

from collections.abc import Iterator
from functools import partial
from itertools import product
from random import Random

from cardrules import Game
from cardrules_conformance.common import Json
from cardrules_conformance.games import line
from cardrules_conformance.games.faces import faces_of
from cardrules_conformance.games.knowledge import Knowledge, Situation, Start, piles

_FIRST_EDITION_FIELDS = """
    hands stock flags turn played received tacticsStock discards troopsHeld tacticsHeld
    tacticsPlayed leaderPlayedBy phase scoutDraws passes
"""
_FLAGS = 9
_HAND = 7
_LEADERS = ("ALEXANDER", "DARIUS")
_WILD = (*_LEADERS, "CAVALRY", "SHIELD")
_TACTICS = (*_WILD, "FOG", "MUD", "SCOUT", "REDEPLOY", "DESERTER", "TRAITOR")
_ON = {"tactics": True}


def situations() -> Iterator[Situation]:
    yield from line.duels({})
    for card in _TACTICS[1:6]:
        yield from line.duels(_ON, (card,), (), every=4)
        yield from line.duels(_ON, (), (card,), every=4)
    for my_cards, their_cards in (
        (("MUD", "CAVALRY"), ("SHIELD",)),
        (("FOG", "SHIELD"), ("MUD", "ALEXANDER")),
        (("CAVALRY", "SHIELD"), ("DARIUS",)),
        (("DARIUS",), ("CAVALRY", "SHIELD")),
    ):
        yield from line.duels(_ON, my_cards, their_cards, every=7)
    yield from line.holdings(_FLAGS)
    yield from line.last_cards(_HAND)
    for card, mine, lead in product(_TACTICS, range(5), (-1, 0, 1)):
        yield Situation(partial(_limit, card, mine, mine - lead), _ON)
    for troops, tactics, held in product(range(4), range(4), (1, 5, 6, _HAND)):
        yield Situation(partial(_scouting, troops, tactics, held), _ON)
    for card, mine, theirs in product(_TACTICS[5:], range(2, 5), range(2, 5)):
        for owner, _ in product((0, 1), range(0 if card == "SCOUT" else 2)):
            yield Situation(partial(_in_the_mud, card, (mine, theirs), owner), _ON)


def _limit(card: str, mine: int, theirs: int, deal: Game, rng: Random) -> Start | None:
    """A tactic in hand, when the players have played so many."""
    spent = rng.sample([each for each in _TACTICS if each != card], len(_TACTICS) - 1)
    if not 0 <= theirs <= len(spent) - mine:
        return None
    played = [spent[:mine], spent[mine : mine + theirs]]
    position = {
        "hands": piles([[card, "R1"], ["R2"]]),
        "flags": [{"sides": piles([["B1"], ["B2"]])}],
        "discards": {"cards": played[0] + played[1]},
        "tacticsPlayed": [mine, theirs],
        "leaderPlayedBy": [player for player in (0, 1) if set(played[player]) & set(_LEADERS)],
    }
    rest = {"SCOUT": "", "REDEPLOY": " B1 1", "DESERTER": " B2", "TRAITOR": " B2 1"}
    return Start(position, [f"play {card}{rest.get(card, ' 0')}"])


def _scouting(troops: int, tactics: int, held: int, deal: Game, rng: Random) -> Start:
    """`SCOUT` in a hand of this size, with so many cards in the two decks."""
    free = faces_of(deal.game).shuffled(rng)
    others = [card for card in _TACTICS if card != "SCOUT"]
    position = {
        "hands": piles([["SCOUT", *free[: held - 1]], [free[held], *others[tactics:]]]),
        "discards": {"cards": [free[held - 1], *free[held + 1 :]][troops:]},
    }
    return Start(position, ["play SCOUT"], turns=7)


def _in_the_mud(card: str, sizes: tuple[int, int], owner: int, deal: Game, rng: Random) -> Start:
    """`MUD` is laid on sides of these sizes, or a tactic takes it or a troop away."""
    free = faces_of(deal.game).theme(12, rng)
    sides = [[free.pop() for _ in range(min(size, 3 + (card != "MUD")))] for size in sizes]
    flag: Json = {}
    if min(sizes) >= 3 + (card != "MUD"):
        flag["firstComplete"] = rng.randrange(2)
    moves = ["play MUD 0"]
    if card != "MUD":
        sides[owner].append("MUD")
        places = {"REDEPLOY": (" 1", " discard"), "DESERTER": ("",), "TRAITOR": (" 0", " 1")}[card]
        targets = ["MUD", sides[card != "REDEPLOY"][0]]
        moves = [f"play {card} {target}{place}" for target, place in product(targets, places)]
    position = {
        "hands": piles([[card, free.pop()], [free.pop()]]),
        "flags": [flag | {"sides": piles(sides)}],
        "discards": {"cards": ["SCOUT"]},
        "tacticsPlayed": [int("MUD" in sides[0]), 1 + ("MUD" in sides[1])],
    }
    return Start(position, moves, turns=2)


def _hard_start(deal: Game, rng: Random) -> Start:
    return Start(line.contested_flags(deal, rng), turns=rng.choice((1, 1, 1, 2, 2, 7)))


KNOWLEDGE = Knowledge(
    options_by_edition=(3, 3),
    first_edition_fields=frozenset(_FIRST_EDITION_FIELDS.split()),
    spent=line.SPENT,
    required=line.REQUIRED,
    hard_start=_hard_start,
    hard_share=0.99,
    situations=situations,
    shuffle_counters=(),
)
