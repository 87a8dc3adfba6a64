"""Questions with their right answers, and the statements that each of them runs."""

import builtins
import marshal
from collections.abc import Iterator
from dataclasses import dataclass, field
from types import ModuleType
from typing import Any, NamedTuple
from zlib import crc32

from benchmarks.mutants.changes import REACHED, Source
from benchmarks.mutants.copies import engine_with
from cardrules_conformance.common import Json
from cardrules_conformance.engine import without_defaults
from cardrules_conformance.games import knowledge_of
from tests.conformance.engine_adapter import answer_about, game_of


class Asked(NamedTuple):
    """`path` is an index into its pool's `paths`."""

    question: bytes
    answer: int
    path: int


class Table(NamedTuple):
    """The questions about one position. `start` has the fields that they share."""

    start: bytes
    path: int
    asked: list[Asked]


@dataclass
class Pool:
    """Each of `paths` has a byte for each statement. `playing` are those that play runs."""

    tables: list[Table] = field(default_factory=list)
    paths: list[bytes] = field(default_factory=list)
    importing: bytes = b""
    playing: set[int] = field(default_factory=set)

    def __len__(self) -> int:
        return sum(len(table.asked) for table in self.tables)

    def reaching(self, statement: int | None) -> Iterator[tuple[int, list[Asked]]]:
        """By table, the questions that run the statement; with None, all."""
        always = statement is None or self.importing[statement]
        runs = [always or path[statement or 0] for path in self.paths]
        for index, table in enumerate(self.tables):
            asked = table.asked if runs[table.path] else [a for a in table.asked if runs[a.path]]
            if asked:
                yield index, asked


def digest(game: Any, answer: Json) -> int:
    """Of all that an answer says, but for the order of moves and what no player could tell."""
    if isinstance(answer.get("legal"), list):
        return crc32("\n".join(sorted(set(answer["legal"]))).encode())
    if position := answer.get("position"):
        knowledge = knowledge_of(game.game)
        idle = set(knowledge.idle(game.rules, position)).difference(knowledge.timed)
        for name in (*idle, *knowledge.spent, "turn") if answer["status"]["finished"] else idle:
            position.pop(name, None)
    # Later versions write equal values differently when they are one object.
    return crc32(marshal.dumps(answer, 2))


class Recorder:
    """Fills a pool from a copy of the engine that marks its statements. It needs a fork."""

    def __init__(self, source: Source) -> None:
        self._reached = bytearray(len(source.statements))
        self._blank = bytes(self._reached)
        self._paths: dict[bytes, int] = {}
        self._playing: set[bytes] = set()
        setattr(builtins, REACHED, self._reached)
        self.engine: ModuleType = engine_with(source.probed())
        self._pool = Pool(importing=bytes(self._reached))

    def record(self, start: Json, questions: list[Json]) -> None:
        start["rules"] = without_defaults(start["game"], start["rules"])
        self._reached[:] = self._blank
        game = game_of(start, self.engine)
        if "position" not in start:
            self._playing.add(bytes(self._reached))
        table = Table(marshal.dumps(start), self._path(), [])
        for question in questions:
            answer = digest(game, answer_about(game, question))
            if question["ask"] in ("legal", "validate"):
                self._playing.add(bytes(self._reached))
            path = self._path()
            table.asked.append(Asked(marshal.dumps(question), answer, path))
            if path == len(self._paths) - 1 and "move" in question:
                self._note_playing(game, question)
        self._pool.tables.append(table)

    def finished(self) -> Pool:
        self._pool.paths = list(self._paths)
        self._pool.playing = {n for path in self._playing for n, ran in enumerate(path) if ran}
        return self._pool

    def _note_playing(self, game: Any, question: Json) -> None:
        """Makes the move again without writing the position, which is no matter of the rules."""
        if question["ask"] != "validate":
            after = game.apply(question["move"], question.get("player"))
            _ = after.scores, after.winners, after.players_to_act, after.end_reason
            self._playing.add(bytes(self._reached))
            self._reached[:] = self._blank

    def _path(self) -> int:
        path = self._paths.setdefault(bytes(self._reached), len(self._paths))
        self._reached[:] = self._blank
        return path
