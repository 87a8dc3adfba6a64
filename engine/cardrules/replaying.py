"""Playing a record through the public API. Never compiled, so that its results pickle."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from cardrules.core.errors import InvalidArgument
from cardrules.core.json_reader import whole_number
from cardrules.core.violation import Violation
from cardrules.game import Game
from cardrules.referee.records import play_entries, start_record


@dataclass(frozen=True)
class Step:
    """One move of a record. `game` is the game after it, with its `events`."""

    player: int | None
    notation: str
    game: Game


@dataclass(frozen=True)
class Replay:
    """Where a record leads. With a `violation`, the move after the last of `steps` was illegal."""

    start: Game
    steps: list[Step]
    violation: Violation | None

    @property
    def game(self) -> Game:
        """The game after the last legal move."""
        return self.steps[-1].game if self.steps else self.start

    @property
    def legal(self) -> bool:
        """Whether every move that was played was legal."""
        return self.violation is None


def replay(record: Mapping[str, Any], move_count: int | None = None) -> Replay:
    """Plays a record, as `json.load` reads it, or its first `move_count` moves.

    Raises `InvalidArgument` if it starts no game, or its commitment does not fit its secret.
    """
    moment = start_record(record)
    entries = record.get("moves") or []
    if not isinstance(entries, list | tuple) or not all(isinstance(e, str) for e in entries):
        raise InvalidArgument("moves", "must be a list of moves in notation")
    if move_count is not None:
        entries = entries[: whole_number(move_count, "moveCount", 0, len(entries))]
    playback = play_entries(moment, entries, keep_steps=True)
    steps = [Step(step.player, step.notation, Game(step.after)) for step in playback.steps]
    return Replay(Game(moment), steps, playback.violation)
