"""Values that one player alone sees, and guessing those that a position keeps secret."""

from collections.abc import Callable, Sequence
from typing import Any, Final

from cardrules.authoring.fields import Field
from cardrules.authoring.kinds import Kind
from cardrules.authoring.position import Position
from cardrules.authoring.setup import Setup
from cardrules.core.binary import Reader, Writer
from cardrules.core.errors import Inconsistent
from cardrules.core.json_reader import Json
from cardrules.core.piles import Sight
from cardrules.core.shuffle import Stream

_MOST_GUESSES: Final = 1000
# Stands for a value that the position keeps secret, until it has been guessed.
_SECRET: Final = object()


class PrivateValues(Kind):
    """A value for each player, shown as `{"value": 3}` to them and as `{"secret": true}` to others.

    Each is padded to `width` bytes, so that the length of a sealed state tells nothing of it.
    `guesses` gives, for a number of players, the values from which a secret one is drawn.
    """

    def __init__(self, kind: Kind, width: int, guesses: Callable[[int], Sequence[object]]) -> None:
        self.kind: Final = kind
        self._width: Final = width
        self.guesses: Final = guesses

    def shown(self, value: Any, state: Any, sight: Sight) -> object:
        shown: list[Json] = []
        for player, own in enumerate(value):
            if sight.sees(player):
                shown.append({} if own is None else {"value": own})
            else:
                shown.append({"secret": True})
        return shown

    def read(self, position: Position, key: str, usual: Any) -> object:
        given, setup = position.given, position.setup
        entries = given.children(key, ("value", "secret"))
        if not entries:
            return [_SECRET] * setup.players
        if len(entries) != setup.players:
            raise given.error(key, f"needs an entry for each player ({setup.players})")
        values = []
        for entry in entries:
            is_secret = entry.flag("secret")
            if is_secret and entry.has("value"):
                raise entry.error("value", "cannot be given for a secret")
            inside = Position(entry, position.state, setup, position.secret)
            values.append(_SECRET if is_secret else self.kind.read(inside, "value", None))
        return values

    def write(self, out: Writer, value: Any, setup: Setup) -> None:
        for own in value:
            inside = Writer()
            self.kind.write(inside, own, setup)
            out.block(inside.finish().ljust(self._width, b"\0"))

    def restore(self, reader: Reader, key: str, setup: Setup) -> object:
        blocks = [reader.block() for _ in range(setup.players)]
        return [self.kind.restore(Reader(data, 0, len(data)), key, setup) for data in blocks]


def guess_secrets(
    board: Any,
    fields: Sequence[Field],
    players: int,
    secret: bytes,
    verify: Callable[[Any], object],
) -> None:
    """Draws the secret values at random, again and again until `verify` accepts the board."""
    places: list[tuple[list[object], int, Sequence[object]]] = []
    for field in fields:
        if isinstance(field.kind, PrivateValues):
            values, guesses = getattr(board, field.name), field.kind.guesses(players)
            places += [(values, p, guesses) for p in range(players) if values[p] is _SECRET]
    stream = Stream(secret, "secret values")
    for attempt in range(_MOST_GUESSES if places else 0):
        for values, player, guesses in places:
            # Most players often have the first value, such as no bid yet or no special role.
            is_first = stream.below(4) < attempt % 4
            values[player] = guesses[0 if is_first else stream.below(len(guesses))]
        try:
            verify(board)
        except Inconsistent:
            continue
        return
