"""All that a bot is told: as a line of JSON for a program, and as a `Turn` for a function."""

from dataclasses import dataclass
from functools import cached_property
from random import Random
from typing import Any

import cardrules

Json = dict[str, Any]


@dataclass(frozen=True)
class Turn:
    """One choice of one player. Nothing in it is hidden from that player."""

    game: str
    rules: Json
    match: int
    player: int
    view: Json
    legal_moves: list[str]
    events: list[Json]
    seed: int

    @cached_property
    def rng(self) -> Random:
        """Randomness that repeats when the race does."""
        return Random(self.seed)

    def guess(self) -> cardrules.Game:
        """A game that fits the view, with the hidden cards dealt at random, anew at each call."""
        seed = self.rng.getrandbits(64)
        return cardrules.new_game(self.game, rules=self.rules, position=self.view, seed=seed)

    def to_json(self) -> Json:
        return {
            "game": self.game,
            "rules": self.rules,
            "match": self.match,
            "player": self.player,
            "view": self.view,
            "legalMoves": self.legal_moves,
            "events": self.events,
            "seed": self.seed,
        }

    @classmethod
    def from_json(cls, line: Json) -> "Turn":
        fields = dict(line)
        return cls(legal_moves=fields.pop("legalMoves"), **fields)
