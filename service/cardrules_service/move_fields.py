"""Putting moves in a response.

A list can have hundreds, and building a message for each would cost many times the call. But a move
is the same in every game that has it, so its bytes are kept, and a list is those bytes joined.
"""

from collections import defaultdict
from collections.abc import Sequence
from typing import Any

from google.protobuf.message import Message

from cardrules import Game, Move
from cardrules_service.mapping import move_fields, warning_message

# For each game and field. It holds every move of a Yūbokumin table of the usual size, in 2 MB.
MOST_MOVES_KEPT = 12_500


class MoveField:
    """A field of a response that holds a move, or a list of them."""

    def __init__(self, response_type: type[Message], name: str) -> None:
        self._response_type = response_type
        self._name = name
        self._is_list = response_type.DESCRIPTOR.fields_by_name[name].is_repeated
        self._kept: defaultdict[str, dict[int, bytes]] = defaultdict(dict)

    def fill(self, response: Message, game: Game, moves: Sequence[Move], language: str) -> None:
        if moves:
            response.MergeFromString(b"".join(self._parts(game, moves, language)))

    def _parts(self, game: Game, moves: Sequence[Move], language: str) -> list[bytes]:
        kept = self._kept[game.game]
        parts = [kept.get(move.code()) or self._keep(kept, game, move) for move in moves]
        if game.match.definition.may_warn(game.state):
            for index, move in enumerate(moves):
                if warning := warning_message(game, move, language):
                    parts[index] = self._encode(move_fields(game, move) | {"warning": warning})
        return parts

    def _keep(self, kept: dict[int, bytes], game: Game, move: Move) -> bytes:
        if len(kept) >= MOST_MOVES_KEPT:
            kept.clear()
        kept[move.code()] = encoded = self._encode(move_fields(game, move))
        return encoded

    def _encode(self, move: dict[str, Any]) -> bytes:
        """A response that has only this move. Messages merge when their bytes are joined."""
        fields = {self._name: [move] if self._is_list else move}
        return self._response_type(**fields).SerializeToString()
