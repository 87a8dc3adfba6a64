"""Scenes in an answer.

Most of a scene is the same for every reader, and the same as a turn ago. So each pile, badge and
so on is written once, and its bytes are kept under its whole content.
"""

from collections.abc import Callable
from functools import partial

from google.protobuf.message import Message

from cardrules.core.speech import Voice
from cardrules.referee.moment import Moment
from cardrules.referee.scene.rows import Row
from cardrules.referee.scene.stage import Stage
from cardrules_service.v1 import scene_pb2
from cardrules_service.wire.encoder import Plain, encode_each
from cardrules_service.wire.writing import Prepared, write_json_each

# For each list and form: some hundreds of tables' worth, in 1 to 2 MB.
MOST_ROWS_KEPT = 2_000

Writer = Callable[[list[Plain]], list[bytes]]


class _Form:
    """One list of a scene, in binary or in JSON."""

    def __init__(self, write: Writer) -> None:
        self._write = write
        self._kept: dict[tuple[object, ...], bytes] = {}

    def written(self, rows: list[Row], in_this_call: dict[Row, bytes]) -> list[bytes]:
        kept, missing = self._kept, []
        for row in [row for row in rows if row not in in_this_call]:
            entry = kept.get(row.values)
            if entry is None:
                missing.append(row)
            else:
                in_this_call[row] = entry
        if missing:
            if len(kept) > MOST_ROWS_KEPT:
                kept.clear()
            for row, entry in zip(missing, self._write([r.plain() for r in missing]), strict=True):
                in_this_call[row] = kept[row.values] = entry
        return list(map(in_this_call.__getitem__, rows))


_MESSAGES: dict[str, type[Message]] = {
    "piles": scene_pb2.ScenePile,
    "motions": scene_pb2.Motion,
    "hand": scene_pb2.HandCard,
    "badges": scene_pb2.Badge,
    "faces": scene_pb2.CardFace,
}
_BINARY = {name: _Form(partial(encode_each, message)) for name, message in _MESSAGES.items()}
_JSON = {name: _Form(write_json_each) for name in _MESSAGES}


class Scenes:
    """Those of one call."""

    __slots__ = ("binary", "json", "stage")

    def __init__(self, moment: Moment, voice: Voice) -> None:
        self.stage = Stage(moment, Voice(voice.language, voice.names, plain=True))
        self.binary: dict[Row, bytes] = {}
        self.json: dict[Row, bytes] = {}

    def seen_by(self, reader: int | None, reveal_all: bool) -> Plain:
        scene = self.stage.scene(reader, reveal_all)
        plain: Plain = {
            name: _Rows(self, name, rows) if rows else [] for name, rows in scene.lists.items()
        }
        if scene.deal_result is not None:
            plain["dealResult"] = scene.deal_result
        return plain


class _Rows(Prepared):
    __slots__ = ("_name", "_rows", "_scenes")

    def __init__(self, scenes: Scenes, name: str, rows: list[Row]) -> None:
        self._scenes = scenes
        self._name = name
        self._rows = rows

    def as_binary(self) -> list[bytes]:
        return _BINARY[self._name].written(self._rows, self._scenes.binary)

    def as_json(self) -> list[bytes]:
        return _JSON[self._name].written(self._rows, self._scenes.json)
