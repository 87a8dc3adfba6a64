"""Lists of legal moves.

A list can have hundreds, and encoding each would cost many times the call. But a move is the same
in every match that has it, so its bytes are kept, and a list is those bytes joined.
"""

from collections import defaultdict
from collections.abc import Callable, Sequence
from functools import partial

from cardrules.core.protocol import Move
from cardrules.core.speech import Voice
from cardrules.referee.moment import Moment
from cardrules.referee.scene.captions import Captions
from cardrules_service.api import errors, parts
from cardrules_service.api.handlers.context import Context
from cardrules_service.v1 import games_pb2
from cardrules_service.wire.encoder import Plain, encode_each
from cardrules_service.wire.writing import Prepared, write_json_each

# For each game and form. It holds every move of a Yūbokumin table of the usual size, in 2 to 3 MB.
MOST_MOVES_KEPT = 12_500
# Of a plug-in's game. So many fit in the 4 MiB that gRPC clients accept by default.
MOST_MOVES_LISTED = 40_000
# Moves that are not kept are written this many at a time. Other threads run in between.
_SLICE = 128

# In the units of `cost.Meter`.
_WORK_A_LABEL = 1


class _Shelf:
    """The bytes of one game's moves: by all that their labels depend on, and then by code."""

    def __init__(self) -> None:
        self.by_key: dict[object, dict[int, bytes]] = {}
        self._count = 0

    def keep(self, key: object, written: dict[int, bytes]) -> None:
        if self._count + len(written) > MOST_MOVES_KEPT:
            self.by_key, self._count = {}, 0
        self.by_key.setdefault(key, {}).update(written)
        self._count += len(written)


# By the game's id, and by whether the moves are without labels.
_KEPT_BINARY: defaultdict[object, _Shelf] = defaultdict(_Shelf)
_KEPT_JSON: defaultdict[object, _Shelf] = defaultdict(_Shelf)
_write_binary = partial(encode_each, games_pb2.Move)


Writer = Callable[[list[Plain]], list[bytes]]


def metered_moves(
    moment: Moment, player: int | None, context: Context, cards: list[str] | None = None
) -> Sequence[Move]:
    """The player's legal moves, with their cost told to the meter. A scene lists them once."""
    listed = {} if context.scenes is None or cards else context.scenes.stage.moves_listed
    if player is not None and player in listed:
        return listed[player]
    # All moves are made before `cards` narrows them.
    foreseen = moment.most_moves(player)
    if foreseen:
        context.meter.will_work(foreseen)
    moves = moment.legal_moves(player, cards)
    context.meter.will_work(max(0, len(moves) - foreseen))
    if player is not None:
        listed[player] = moves
    return moves


def list_moves(
    moment: Moment, player: int | None, context: Context, cards: list[str] | None = None
) -> "MoveList | list[Plain]":
    moves = metered_moves(moment, player, context, cards)
    if not moves:
        return []
    if len(moves) > MOST_MOVES_LISTED and moment.listing.is_plugin:
        raise errors.too_many_moves(MOST_MOVES_LISTED)
    if context.scenes is None:
        return MoveList(moment, moves, player, context.voice, None)
    context.meter.will_work(len(moves) * _WORK_A_LABEL)
    captions = context.scenes.stage.captions(player, moves)
    return MoveList(moment, moves, player, context.voice, captions)


class MoveList(Prepared):
    __slots__ = ("_captions", "_moment", "_moves", "_player", "_voice")

    def __init__(
        self,
        moment: Moment,
        moves: Sequence[Move],
        player: int | None,
        voice: Voice,
        captions: Captions | None,
    ) -> None:
        self._moment = moment
        self._moves = moves
        self._player = player
        self._voice = voice
        self._captions = captions

    def as_binary(self) -> list[bytes]:
        return self._written(_write_binary, _KEPT_BINARY)

    def as_json(self) -> list[bytes]:
        return self._written(write_json_each, _KEPT_JSON)

    def _written(self, write: Writer, shelves: defaultdict[object, _Shelf]) -> list[bytes]:
        moves, captions = self._moves, self._captions
        shelf = shelves[self._moment.game, captions is None]
        key = None if captions is None else captions.key
        kept = shelf.by_key.get(key, {})
        entries = [kept.get(move.code(), b"") for move in moves]
        if not all(entries):
            missing = [at for at, entry in enumerate(entries) if not entry]
            self._fill(entries, missing, write, self._plain)
            # A list that would not fit must not push out the moves of everyone else.
            if len(moves) <= MOST_MOVES_KEPT:
                shelf.keep(key, {moves[at].code(): entries[at] for at in missing})
        moment, player = self._moment, self._player
        if moment.may_warn(player):
            ruinous = [at for at, move in enumerate(moves) if moment.warning(move, player)]
            self._fill(entries, ruinous, write, self._with_warning)
        return entries

    def _fill(
        self, entries: list[bytes], places: list[int], write: Writer, plain: Callable[[Move], Plain]
    ) -> None:
        for start in range(0, len(places), _SLICE):
            some = places[start : start + _SLICE]
            for at, entry in zip(some, write([plain(self._moves[at]) for at in some]), strict=True):
                entries[at] = entry

    def _with_warning(self, move: Move) -> Plain:
        warning = parts.warning(self._moment, move, self._player, self._voice)
        return self._plain(move) | warning

    def _plain(self, move: Move) -> Plain:
        bare = parts.bare_move(self._moment, move)
        return bare if self._captions is None else bare | self._captions.fields(move)
