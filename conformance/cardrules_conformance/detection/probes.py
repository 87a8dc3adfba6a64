"""The form in which a game says how to tell its options apart."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from random import Random
from typing import Any, NamedTuple, Protocol

from cardrules_conformance import suite
from cardrules_conformance.common import Json
from cardrules_conformance.engine import Option
from cardrules_conformance.games.faces import RANKS, faces_of

# In a probe's moves: whichever legal move comes first.
ANY_MOVE = "*"
_SUITS = "SHDC"
_LETTERS = "abcdef"
_CARD = re.compile(r"\b([a-f]|10|[2-9AJQK])([SHDC])\b|(?<==)([+-])([SHDC])")
# Where `a` may lie, so that not every try meets a rank with an effect.
_FIRST_RANKS = ("3", "4", "6", "10")


class Probe(NamedTuple):
    """A position, and moves to try from it in turn. With `seed`, it is a first deal instead."""

    position: Json
    moves: Sequence[str] = ()
    seed: int | None = None

    @property
    def players(self) -> int:
        return len(self.position["hands"])


class Table(Protocol):
    """The rules that are believed so far, and a way to ask the engine."""

    game: str
    rules: Json
    # The numbers of players that the engine takes. The first is the one to ask about.
    sizes: list[int]
    knows_deals: bool

    def takes(self, position: Json, changes: Json) -> bool:
        """Whether the engine answers about a position that has these changes to the rules."""

    def after(self, position: Json, move: str, changes: Json) -> Json | None:
        """The engine's answer to the move, if it gave a position."""


Probes = Callable[[Table], Iterable[Probe]]


class Duel(NamedTuple):
    """Options that are found by trying `changes` on the probes: by default, each value.

    `changes` is given the rules so far, and a probe that goes wrong under them.
    """

    options: Sequence[str]
    probes: Probes
    changes: Callable[[Json, Probe], Iterable[Json]] | None = None


class Reading(NamedTuple):
    """Options with too many values to try, which `read` works out from answers, if it can."""

    options: Sequence[str]
    read: Callable[[Table], Json | None]


Topic = Duel | Reading


def sketch(hands: str, *moves: str, **fields: Any) -> Probes:
    """Probes from a few words, such as `sketch("bH x | cS x", "play bH", trick=…)`.

    The hands go from player 0, and any other player has two cards. `x` is any card, and `a` to `f`
    are ranks in a row. Each try has other suits and ranks, but the first has the suits as written.
    A negative player counts from the last, and a negative `deal` from the end of the match.
    """

    def probes(table: Table) -> Iterator[Probe]:
        players, rng = table.sizes[0], Random(hands)
        seats = [hand.split() for hand in hands.split("|")]
        if len(seats) > players:
            return
        written = {"hands": seats + [["x", "x"]] * (players - len(seats)), "moves": list(moves)}
        has_letters = any(card[1] and card[1] in _LETTERS for card in _CARD.finditer(hands))
        for turn, first in enumerate(_FIRST_RANKS if has_letters else _FIRST_RANKS[:2]):
            made = _filled_in(written | fields, turn, RANKS.index(first), players)
            taken = {card[0] for card in _CARD.finditer(str(made))} | {table.rules.get("leadCard")}
            free = [card for card in faces_of(table.game).shuffled(rng) if card not in taken]
            made["hands"] = [
                {"cards": [free.pop() if card == "x" else card for card in hand]}
                for hand in made["hands"]
            ]
            if "deal" in fields:
                made["deal"] = fields["deal"] % table.rules["deals"]
            script = made.pop("moves")
            yield Probe(made, script)

    return probes


def _filled_in(data: Any, turn: int, first: int, players: int) -> Any:
    def card(found: re.Match[str]) -> str:
        rank, suit = found[1] or found[3], found[2] or found[4]
        if rank in _LETTERS:
            rank = RANKS[(first + _LETTERS.index(rank)) % len(RANKS)]
        return rank + _SUITS[(_SUITS.index(suit) + turn) % len(_SUITS)]

    if isinstance(data, dict):
        return {name: _filled_in(value, turn, first, players) for name, value in data.items()}
    if isinstance(data, list):
        return [_filled_in(item, turn, first, players) for item in data]
    if isinstance(data, str):
        return _CARD.sub(card, data)
    return data % players if type(data) is int and data < 0 else data


def all_of(*sources: Probes) -> Probes:
    return lambda table: [probe for source in sources for probe in source(table)]


def first_deals(count: int, moves: int = 0) -> Probes:
    def probes(table: Table) -> Iterator[Probe]:
        for seed in range(count):
            yield Probe({"hands": [{}] * table.sizes[0]}, [ANY_MOVE] * moves, seed)

    return probes


def from_the_suite(game: str, option: Option) -> Duel:
    """For an option that has no probes of its own: the cases about it, and a little play."""
    cases = [case for case in suite.cases_of(game) if option.json_name in case["rules"]]
    probes = [
        Probe(case["position"], [step["move"] for step in case["steps"] if "move" in step])
        for case in sorted(cases, key=lambda case: case["rule"] != option.name)[:6]
    ]
    return Duel([option.json_name], all_of(lambda _: probes, first_deals(1, moves=12)))
