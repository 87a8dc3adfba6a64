"""A game, as the referee sees it."""

from typing import Any, Final, Generic, TypeVar, cast

from mypy_extensions import mypyc_attr

from cardrules.authoring.events import Events
from cardrules.authoring.scenery import Scenery
from cardrules.authoring.strategy import Mechanics, Search, Strategy
from cardrules.core.binary import Reader, Writer
from cardrules.core.cards import Deck
from cardrules.core.carry_over import CarryOver
from cardrules.core.json_reader import Json, JsonReader
from cardrules.core.listing import Listing
from cardrules.core.notation import TypedMove, Words
from cardrules.core.options import Settings
from cardrules.core.piles import Sight
from cardrules.core.protocol import MOVE_READERS, M, S
from cardrules.core.results import won_on_points
from cardrules.core.speech import Detail, Phrase, Voice
from cardrules.core.violation import Violation

_YOUR_TURN: Final = Phrase("It is your turn.", "あなたの番です。")

R = TypeVar("R")


@mypyc_attr(allow_interpreted_subclasses=True)
class Definition(Mechanics[S, M], Generic[R, S, M]):
    """A game, with `R` its resolved rules, `S` its state and `M` its move.

    Every question about a move is about `state.to_act()`. The referee deals with `GAME_OVER`,
    `NOT_YOUR_TURN`, resigning and time-outs, and tells the event `gameEnded`.
    """

    def __init__(
        self, listing: Listing, deck: Deck, move_type: type[M], position_fields: tuple[str, ...]
    ) -> None:
        self.listing: Final = listing
        self.deck: Final = deck
        self.move_type: Final = move_type
        self.position_fields: Final = position_fields
        MOVE_READERS.setdefault(move_type, self.move_from_typed)

    def move_from_notation(self, notation: str) -> M:
        words = Words(self.deck, self.listing.move_examples, notation)
        move = self.parse_move(words)
        words.finish()
        return move

    def move_from_typed(self, data: Json) -> M:
        typed = TypedMove(self.deck, self.listing.move_examples, cast("dict[object, object]", data))
        move = self.read_move(typed)
        typed.finish()
        return move

    def rules(self, settings: Settings) -> R:
        """Raises `InvalidArgument` for options that do not go with the number of players."""
        raise NotImplementedError

    def deal(self, rules: R, secret: bytes, events: Events) -> S:
        raise NotImplementedError

    def carried_deal(self, rules: R, carried: CarryOver, secret: bytes, events: Events) -> S:
        """The first deal of a table that goes on from another, if the listing takes that."""
        raise NotImplementedError

    def parse_move(self, words: Words) -> M:
        raise NotImplementedError

    def read_move(self, typed: TypedMove) -> M:
        raise NotImplementedError

    def as_player(self, state: S, player: int) -> S:
        """The same moment with `to_act()` giving `player`, a later one of several to act.

        The result is asked about moves and given to `apply`. It is never stored or shown.
        """
        raise NotImplementedError

    def most_moves(self, state: S) -> int:
        """A quick upper bound on `legal_moves`, where listing them can be slow. Otherwise 0."""
        return 0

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

    def after_resigning(self, state: S, player: int, secret: bytes, events: Events) -> S:
        """What the game does about it, if it goes on. Their later turns get passive moves."""
        return state

    def turn_goes_on(self, before: S, move: M, after: S) -> bool:
        """Whether the player of a passive move, who is to act again, is still in the same turn."""
        return before.deal_number() == after.deal_number()

    def keep_received(self, before: S, after: S) -> None:
        """After a passive move that follows another move in one call, and so before any view.

        Gives the new state back the marks on received cards, if each move of the game clears them.
        """

    def prompt(self, state: S) -> Detail:
        """What the player to act can do, told to them, and true to their legal moves."""
        return _YOUR_TURN.about()

    def result(self, state: S, winners: list[int]) -> Detail:
        """Who won a game that was played to its end, and why. `winners` has nobody who resigned."""
        return won_on_points(winners, state.teams(), state.scores())

    def facts(self, state: S, sight: Sight, voice: Voice) -> Json:
        """The game's own message of facts. It depends on nothing hidden from `sight.player`."""
        return {}

    def drop_what_is_due(self, facts: Json) -> None:
        """Takes out of the facts what asks for a move, since a resignation has ended the game."""

    def scenery(self) -> Scenery[S, M]:
        """The game's words for the scene."""
        raise NotImplementedError

    def refused_moves(self, state: S) -> list[tuple[M, Violation]]:
        """Moves that look legal but are not, which tell why a card cannot be played."""
        return []

    def strategy(self, search: Search, start: S) -> Strategy[S, M]:
        """What one search knows of the game. By default nothing, so its playouts are random."""
        unknowing: Strategy[S, M] = Strategy(search)
        # Its appeals are simulated moves, which the budget must cover.
        unknowing.most_ranked = min(unknowing.most_ranked, search.budget // 4 + 1)
        return unknowing

    def view(self, state: S, sight: Sight) -> Json:
        raise NotImplementedError

    def read_position(self, rules: R, position: JsonReader, secret: bytes) -> S:
        """The state for a position or a view, which has a hand for each player."""
        raise NotImplementedError

    def write_state(self, state: S, out: Writer) -> None:
        """The fixed part never changes. What a game gains later goes in `out.field(name)`."""
        raise NotImplementedError

    def read_state(self, rules: R, reader: Reader) -> S:
        raise NotImplementedError

    def verify(self, state: S) -> None:
        """Raises `Inconsistent` unless play from the state is sound, and comes to an end.

        It is asked of every position and every state that is read.
        """
        raise NotImplementedError


AnyDefinition = Definition[Any, Any, Any]
