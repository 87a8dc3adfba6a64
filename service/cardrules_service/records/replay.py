"""Playing a record."""

from dataclasses import dataclass

from cardrules import Game, IllegalMove, InvalidArgument, Violation
from cardrules_service.api.starting import start_game
from cardrules_service.v1.record_pb2 import GameRecord

RECORD_VERSION = 1
LONGEST_NOTATION_SHOWN = 80


@dataclass(frozen=True)
class Refusal:
    """The first illegal move of a record. `number` counts from 1."""

    number: int
    notation: str
    violation: Violation


@dataclass(frozen=True)
class Outcome:
    """The game after the last legal move, and what stopped it there, if anything did."""

    game: Game
    refusal: Refusal | None


def replay(record: GameRecord, move_count: int | None = None) -> Outcome:
    """Raises `InvalidArgument` for a record that starts no game."""
    check_version(record.version)
    if not record.HasField("seed") and not record.HasField("position"):
        raise InvalidArgument("seed", "is needed, unless the record has a starting position")
    game = start_game(record, record.seed, {})
    for number, notation in enumerate(record.moves[:move_count], start=1):
        try:
            game = game.apply(notation)
        except IllegalMove as error:
            return Outcome(
                game, Refusal(number, notation[:LONGEST_NOTATION_SHOWN], error.violation)
            )
    return Outcome(game, None)


def check_version(version: int) -> None:
    if version == 0:
        raise InvalidArgument("version", f"is needed: a record has version {RECORD_VERSION}")
    if version != RECORD_VERSION:
        raise InvalidArgument(
            "version", f"is {version}, and this release reads records of version {RECORD_VERSION}"
        )
