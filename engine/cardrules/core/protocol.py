"""What a game gives the engine: its moves, its state and its definition."""

from collections.abc import Callable, Sequence
from typing import Final, Generic, TypeVar

from cardrules.core.binary import Reader, Writer
from cardrules.core.cards import Deck
from cardrules.core.fields import Fields, Json
from cardrules.core.notation import TypedMove, Words
from cardrules.core.options import Option, Preset, Settings
from cardrules.core.piles import Sight
from cardrules.core.text import Text, camel_case
from cardrules.core.violation import RefusalCode, Violation

# Where a move tells what happened. It is None unless someone has asked, and then nothing is built.
Events = list[Json] | None


class Move:
    """One move of one game, whoever makes it and whenever. `str(move)` is its notation."""

    def notation(self) -> str:
        raise NotImplementedError

    def typed(self) -> Json:
        """The move in the shape of its message: `{"play": {"card": "7H", "flag": 3}}`."""
        raise NotImplementedError

    def card_set(self) -> int:
        """The cards that the move uses, as a set of its game's deck."""
        raise NotImplementedError

    def code(self) -> int:
        """A number that no other move of this game has. It is not stable between releases."""
        raise NotImplementedError

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Move) and type(other) is type(self) and other.code() == self.code()

    def __hash__(self) -> int:
        return hash(self.code())

    def __reduce__(self) -> tuple[object, ...]:
        # A compiled class cannot be pickled field by field, so the move is read again.
        return _unpickled_move, (type(self), self.typed())

    def __str__(self) -> str:
        return self.notation()

    def __repr__(self) -> str:
        return f"<Move {self.notation()}>"


_MOVE_READERS: Final[dict[type[Move], Callable[[Json], Move]]] = {}


def _unpickled_move(move_type: type[Move], typed: Json) -> Move:
    return _MOVE_READERS[move_type](typed)


class State:
    """Everything about a game at one moment. Once handed out, it never changes."""

    def to_act(self) -> int:
        """The player to act, or `NOBODY` when the game is over."""
        raise NotImplementedError

    def scores(self) -> list[int]:
        raise NotImplementedError

    def winners(self) -> list[int]:
        """Who has won a game that is over. By default all who share the highest score."""
        scores = self.scores()
        best = max(scores)
        return [player for player, score in enumerate(scores) if score == best]

    def deal_number(self) -> int:
        """Which deal of a match this is, from 0."""
        return 0


R = TypeVar("R")
S = TypeVar("S", bound=State)
M = TypeVar("M", bound=Move)


class Listing:
    """What `ListGames` says of a game. States store `number` and each option's place."""

    def __init__(
        self,
        *,
        id: str,
        number: int,
        names: Text,
        description: Text,
        min_players: int,
        max_players: int,
        options: tuple[Option, ...],
        presets: tuple[Preset, ...],
        refusals: tuple[RefusalCode, ...],
        move_examples: str,
    ) -> None:
        self.id: Final = id
        self.json_name: Final = camel_case(id)
        self.number: Final = number
        self.names: Final = names
        self.description: Final = description
        self.min_players: Final = min_players
        self.max_players: Final = max_players
        self.player_range: Final = (
            str(min_players) if min_players == max_players else f"{min_players} to {max_players}"
        )
        self.options: Final = options
        self.presets: Final = presets
        self.refusals: Final = refusals
        self.move_examples: Final = move_examples


class Definition(Generic[R, S, M]):
    """A game, with `R` its resolved rules, `S` its state and `M` its move.

    The engine has dealt with `GAME_OVER` and `NOT_YOUR_TURN` before it asks about a move.
    """

    def __init__(
        self, listing: Listing, deck: Deck, move_type: type[M], position_fields: tuple[str, ...]
    ) -> None:
        self.listing: Final = listing
        self.deck: Final = deck
        self.move_type: Final = move_type
        self.position_fields: Final = position_fields
        _MOVE_READERS[move_type] = self.move_from_typed

    def move_from_notation(self, notation: str) -> M:
        words = Words(self.deck, self.listing.move_examples, notation)
        move = self.parse_move(words)
        words.finish()
        return move

    def move_from_typed(self, data: Json) -> M:
        typed = TypedMove(self.deck, self.listing.move_examples, data)
        move = self.read_move(typed)
        typed.finish()
        return move

    def rules(self, settings: Settings) -> R:
        """Raises `InvalidArgument` for options that do not go with the number of players."""
        raise NotImplementedError

    def deal(self, rules: R, secret: bytes, events: Events) -> S:
        raise NotImplementedError

    def parse_move(self, words: Words) -> M:
        raise NotImplementedError

    def read_move(self, typed: TypedMove) -> M:
        raise NotImplementedError

    def legal_moves(self, state: S) -> Sequence[M]:
        """Each legal move once, in canonical form and in a fixed order."""
        raise NotImplementedError

    def canonical(self, state: S, move: M) -> M:
        """The listed move that a loosely written one means here, if there is one."""
        return move

    def check(self, state: S, move: M) -> Violation | None:
        """Why the move is refused: `CARD_NOT_HELD`, then the turn's phase, then the cards."""
        raise NotImplementedError

    def warning(self, state: S, move: M) -> Violation | None:
        """What is ruinous about a legal move."""
        return None

    def may_warn(self, state: S) -> bool:
        """False where no legal move has a warning, which spares asking about each."""
        return False

    def apply(self, state: S, move: M, secret: bytes, events: Events) -> S:
        """The state after a move that has passed `check`."""
        raise NotImplementedError

    def view(self, state: S, sight: Sight) -> Json:
        raise NotImplementedError

    def read_position(self, rules: R, position: Fields, secret: bytes) -> S:
        """The state for a position or a view, which has a hand for each player."""
        raise NotImplementedError

    def write_state(self, state: S, out: Writer) -> None:
        raise NotImplementedError

    def read_state(self, rules: R, reader: Reader) -> S:
        raise NotImplementedError

    def verify(self, state: S) -> None:
        """Raises `Inconsistent` unless play from the state is sound, and comes to an end.

        It is asked of every position and every state that is read.
        """
        raise NotImplementedError
