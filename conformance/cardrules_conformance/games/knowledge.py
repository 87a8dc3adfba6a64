"""The form in which a game tells the kit about itself. The defaults suit any game."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import Any, NamedTuple

from cardrules import Game
from cardrules_conformance.common import Json


class Start(NamedTuple):
    """A position to play from, for so many turns.

    `moves` are asked about at the first turn, legal or not, and `later` whenever they are legal.
    """

    position: Json
    moves: Sequence[str] = ()
    turns: int = 1
    later: Sequence[str] = ()


# Makes a start for the rules and the players of a fresh deal, or None if they allow none.
Build = Callable[[Game, Random], Start | None]


@dataclass(frozen=True)
class Situation:
    """One cell in a table of the rules' dimensions, such as a set of four against a run of four.

    In a run over all options, the options in `needs` are set so, and `density` is the share of the
    others that leave their defaults.
    """

    build: Build
    needs: Json = field(default_factory=dict)
    players: int | None = None
    density: float | None = None


@dataclass(frozen=True)
class Knowledge:
    # How many of the game's options each released edition of the adapter's protocol has, from the
    # first. These never change, and a later edition has all.
    options_by_edition: tuple[int, ...] = ()
    # For a plug-in that adds house rules to one of our games, how many options come before its own.
    inherited_options: int | None = None
    # For a number of players that the first edition did not have, the edition that brought it.
    edition_of_players: dict[int, int] = field(default_factory=dict)
    # Which of a position's fields the first edition has. None means all.
    first_edition_fields: frozenset[str] | None = None

    # The fields, at any depth, that an answer must give. Leaving one out says "none".
    required: frozenset[str] = frozenset(("hands", "turn", "cards"))
    # The fields whose value depends on who is looking, and which are not compared.
    private: tuple[str, ...] = ("received", "receiver")
    # The fields that nothing depends on once the game is over, and which are then not compared.
    spent: tuple[str, ...] = ()
    # From rules and a position, other fields in which no player could tell a difference.
    idle: Callable[[Json, Json], Iterable[str]] = lambda rules, position: ()
    # For a position in the middle of a play's effects: one that the play could come from, and the
    # play. Engines differ in the moment at which they set the `timed` fields.
    rewound: Callable[[Json], tuple[Json, str] | None] = lambda position: None
    timed: tuple[str, ...] = ()
    # For taking a player away: the lists that go by player, and the fields that name a player.
    by_player: tuple[str, ...] = ("hands", "scores")
    player_fields: tuple[str, ...] = ("turn",)

    # Random starts that are hard to referee, and the share of games that begin from one.
    hard_start: Build | None = None
    hard_share: float = 0
    situations: Callable[[], Iterable[Situation]] = tuple
    # Values of options that chance would seldom draw.
    option_values: Callable[[str, int, Random], object] = lambda name, players, rng: None
    # From rules, a rank and a number of its cards, changes that give those other effects.
    changes_for_rank: Callable[[Json, str, int], Iterable[Json]] = lambda rules, rank, size: ()
    # From rules and a position, looser ones. What only they allow is a near miss.
    loosened: Callable[[Json, Json], tuple[Json, Json] | None] = lambda rules, position: None

    # Whether an engine that has no code for the options that are off can read these.
    can_read_position: Callable[[Json, Json], bool] = lambda rules, position: True
    can_read_move: Callable[[Json, str], bool] = lambda rules, move: True

    # The fields that change when cards are shuffled. With None, a plug-in's dealer is asked.
    shuffle_counters: tuple[str, ...] | None = None
    # What chance decided, from the rules and the positions before (if any) and after a shuffle.
    # The second is made with `undisturbed` laid over the rules, so that no card has moved since.
    dealt: Callable[[Json, Json | None, Json], Json] | None = None
    undisturbed: Json = field(default_factory=dict)


def piles_after(rules: Json, before: Json | None, after: Json) -> Json:
    return {name: value for name, value in after.items() if _has_piles(value)}


def _has_piles(value: Any) -> bool:
    if isinstance(value, list):
        return any(map(_has_piles, value))
    return isinstance(value, dict) and "cards" in value


def piles(hands: Iterable[Iterable[str]]) -> list[Json]:
    return [{"cards": list(cards)} for cards in hands]
