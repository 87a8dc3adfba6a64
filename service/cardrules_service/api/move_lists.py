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

# By the game's id, and then by the move's code.
_KEPT_BINARY: defaultdict[str, dict[int, bytes]] = defaultdict(dict)
_KEPT_JSON: defaultdict[str, dict[int, bytes]] = defaultdict(dict)
_write_binary = partial(encode_each, games_pb2.Move)


Writer = Callable[[list[Plain]], list[bytes]]


def list_moves(
    moment: Moment, player: int | None, context: Context, cards: list[str] | None = None
) -> "MoveList | list[Plain]":
    """The player's legal moves, with their cost told to the meter."""
    # All moves are made before `cards` narrows them.
    foreseen = moment.most_moves(player)
    if foreseen:
        context.meter.will_work(foreseen)
    moves = moment.legal_moves(player, cards)
    if not moves:
        return []
    context.meter.will_work(max(0, len(moves) - foreseen))
    if len(moves) > MOST_MOVES_LISTED and moment.listing.is_plugin:
        raise errors.too_many_moves(MOST_MOVES_LISTED)
    return MoveList(moment, moves, player, context.voice)


class MoveList(Prepared):
    __slots__ = ("_moment", "_moves", "_player", "_voice")

    def __init__(
        self, moment: Moment, moves: Sequence[Move], player: int | None, voice: Voice
    ) -> None:
        self._moment = moment
        self._moves = moves
        self._player = player
        self._voice = voice

    def as_binary(self) -> list[bytes]:
        return self._written(_write_binary, _KEPT_BINARY[self._moment.game])

    def as_json(self) -> list[bytes]:
        return self._written(write_json_each, _KEPT_JSON[self._moment.game])

    def _written(self, write: Writer, kept: dict[int, bytes]) -> list[bytes]:
        moves = self._moves
        entries = [kept.get(move.code(), b"") for move in moves]
        if not all(entries):
            missing = [at for at, entry in enumerate(entries) if not entry]
            self._fill(entries, missing, write, partial(parts.bare_move, self._moment))
            # A list that would not fit must not push out the moves of everyone else.
            if len(moves) <= MOST_MOVES_KEPT:
                if len(kept) + len(missing) > MOST_MOVES_KEPT:
                    kept.clear()
                kept.update({moves[at].code(): entries[at] for at in missing})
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
        return parts.bare_move(self._moment, move) | warning
