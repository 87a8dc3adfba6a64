"""Playing a record that came as a message."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from itertools import chain, islice

from cardrules import Violation
from cardrules.referee.moment import Moment
from cardrules.referee.records import Step, check_version, follow, play_entries, start_record
from cardrules.registry import find_game
from cardrules_service.api.unwrapping import unwrap
from cardrules_service.v1.record_pb2 import GameRecord
from cardrules_service.wire.protojson import set_fields

LONGEST_NOTATION_SHOWN = 80
# Of a longer record the steps are played again as they are read. To keep them all would take tens
# of megabytes, and each run of the garbage collector over those would stop every other call.
MOST_STEPS_KEPT = 1000
_STRETCH = 16


@dataclass(frozen=True)
class Refusal:
    """The first illegal move of a record. `number` counts from 1."""

    number: int
    notation: str
    violation: Violation


@dataclass(frozen=True)
class Outcome:
    """The game after the last legal move, and what stopped it there, if anything did."""

    moment: Moment
    refusal: Refusal | None
    steps: Callable[[], Iterable[Step]]


def replay(
    record: GameRecord,
    move_count: int | None = None,
    keep_steps: bool = False,
    on_move: Callable[[], None] = lambda: None,
) -> Outcome:
    """Raises `InvalidArgument` for a record that starts no game, or names a player it lacks.

    `on_move` is called before every few entries, and before each passive move.
    """

    moves = record.moves[:move_count]

    def stretches() -> Iterator[list[str]]:
        for first in range(0, len(moves), _STRETCH):
            on_move()
            yield moves[first : first + _STRETCH]

    def steps_played_again() -> Iterator[Step]:
        moment = start
        for entry in islice(chain.from_iterable(stretches()), playback.played):
            step = follow(moment, entry)
            moment = step.after
            yield step

    start = _start(record)
    start.match.on_passive_move = on_move
    plays_again = keep_steps and len(moves) > MOST_STEPS_KEPT
    playback = play_entries(start, chain.from_iterable(stretches()), keep_steps and not plays_again)
    refusal = None
    if playback.violation is not None:
        notation = record.moves[playback.played][:LONGEST_NOTATION_SHOWN]
        refusal = Refusal(playback.played + 1, notation, playback.violation)
    return Outcome(
        playback.moment, refusal, steps_played_again if plays_again else lambda: playback.steps
    )


def _start(record: GameRecord) -> Moment:
    check_version(record.version)
    listing = find_game(record.game).listing
    # For their errors, which are then the same as those of NewGame.
    unwrap(record.rules, listing, "rules")
    unwrap(record.position, listing, "position")
    return start_record(set_fields(record))
