"""Lists of legal moves.

A list can have hundreds, and encoding each would cost many times the call. But a move is the same
in every game that has it, so its bytes are kept, and a list is those bytes joined.
"""

from collections.abc import Sequence
from typing import Final

from cardrules.core.protocol import Move
from cardrules.game import Game
from cardrules_service.api import parts
from cardrules_service.wire.encoder import Encoder, Plain, Prepared, with_length

# For each game. It holds every move of a Yūbokumin table of the usual size, in 2 MB.
MOST_MOVES_KEPT: Final = 12_500

_KEPT: Final[dict[str, dict[int, bytes]]] = {}


class MoveList(Prepared):
    def __init__(self, game: Game, moves: Sequence[Move], language: str) -> None:
        self._game: Final = game
        self._moves: Final = list(moves)
        self._language: Final = language
        self._may_warn: Final = len(self._moves) > 0 and game.match.definition.may_warn(game.state)

    def entries(self, encoder: Encoder) -> list[bytes]:
        game, kept = self._game, _KEPT.setdefault(self._game.game, {})
        entries: list[bytes] = []
        for move in self._moves:
            entry = kept.get(move.code())
            if entry is None:
                if len(kept) >= MOST_MOVES_KEPT:
                    kept.clear()
                entry = with_length(encoder.encode(parts.bare_move(game, move)))
                kept[move.code()] = entry
            if self._may_warn and parts.warning(game, move, self._language):
                entry = with_length(encoder.encode(parts.legal_move(game, move, self._language)))
            entries.append(entry)
        return entries

    def plain(self) -> list[Plain]:
        if self._may_warn:
            return [parts.legal_move(self._game, move, self._language) for move in self._moves]
        return [parts.bare_move(self._game, move) for move in self._moves]
