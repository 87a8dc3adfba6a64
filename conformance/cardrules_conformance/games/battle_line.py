"""Battle Line with playing cards."""

from collections.abc import Iterator
from random import Random

from cardrules import Game
from cardrules_conformance.games import line
from cardrules_conformance.games.knowledge import Knowledge, Situation, Start

_FLAGS = 7
_HAND = 6


def situations() -> Iterator[Situation]:
    yield from line.duels({})
    for mine, theirs in ((1, 0), (0, 1), (1, 1)):
        yield from line.duels({"jokers": True}, ("JK",) * mine, ("JK",) * theirs)
    yield from line.holdings(_FLAGS)
    yield from line.last_cards(_HAND)


def _hard_start(deal: Game, rng: Random) -> Start:
    return Start(line.contested_flags(deal, rng), turns=rng.choice((1, 1, 1, 2, 4)))


KNOWLEDGE = Knowledge(
    options_by_edition=(2, 2),
    first_edition_fields=frozenset(("hands", "stock", "flags", "turn", "played", "received")),
    spent=line.SPENT,
    required=line.REQUIRED,
    hard_start=_hard_start,
    hard_share=0.99,
    situations=situations,
    shuffle_counters=(),
)
