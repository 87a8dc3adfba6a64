"""A game in progress: the engine's public face."""

from collections.abc import Sequence
from typing import Any, Final

from cardrules.core import refusals
from cardrules.core.binary import NOBODY
from cardrules.core.errors import IllegalMove, InvalidArgument
from cardrules.core.fields import Json, whole_number
from cardrules.core.piles import Sight, read_cards, to_set
from cardrules.core.protocol import Listing, Move, State
from cardrules.core.text import quoted
from cardrules.core.violation import Violation
from cardrules.match import Match, read_state, write_state

# A listed move, its notation, or its typed form.
AnyMove = Move | str | dict[str, Any]


class Game:
    """One moment of a match. It never changes: `apply` returns a new game.

    `player` left out means the player to act, except in `view`, where it means a spectator.
    docs/python.md lists the public members; the rest serve the service, and may change.
    """

    def __init__(
        self,
        match: Match,
        revision: int,
        state: State,
        before: State | None = None,
        latest_move: Move | None = None,
        freshly_dealt: bool = False,
    ) -> None:
        self.match: Final = match
        self.revision: Final = revision
        self.state: Final = state
        self._before: Final = before
        self._latest_move: Final = latest_move
        self._freshly_dealt: Final = freshly_dealt

    @property
    def game(self) -> str:
        """The game's id, such as `daifugo`."""
        return self.match.definition.listing.id

    @property
    def listing(self) -> Listing:
        return self.match.definition.listing

    @property
    def match_id(self) -> str:
        return self.match.id()

    @property
    def players(self) -> int:
        return self.match.variant.settings.players

    @property
    def rules(self) -> dict[str, Any]:
        """Every option, resolved, by its JSON name."""
        return self.match.variant.settings.to_json()

    @property
    def players_to_act(self) -> list[int]:
        player = self.state.to_act()
        return [] if player == NOBODY else [player]

    @property
    def finished(self) -> bool:
        return self.state.to_act() == NOBODY

    @property
    def scores(self) -> list[int]:
        """By player; higher is better."""
        return self.state.scores().copy()

    @property
    def winners(self) -> list[int]:
        """Empty until the game is over."""
        return self.state.winners() if self.finished else []

    @property
    def events(self) -> list[dict[str, Any]]:
        """What the latest move or the deal did. Empty for a game that was loaded."""
        match = self.match
        events: list[Json] = []
        if self._before is not None:
            match.definition.apply(self._before, self._latest_move, match.secret, events)
        elif self._freshly_dealt:
            match.definition.deal(match.variant.rules, match.secret, events)
        return events

    def legal_moves(
        self, player: int | None = None, cards: Sequence[str] | None = None
    ) -> Sequence[Move]:
        """The player's moves, in a fixed order; with `cards`, those that use all these cards."""
        definition = self.match.definition
        wanted = self._card_set(cards) if cards else 0
        to_act = self.state.to_act()
        if (player is not None and self._checked(player) != to_act) or to_act == NOBODY:
            return []
        moves: Sequence[Move] = definition.legal_moves(self.state)
        if wanted:
            deck = definition.deck
            return [move for move in moves if not deck.lacking(move.card_set(), wanted)]
        return moves

    def validate(
        self, move: AnyMove, player: int | None = None, language: str = "en"
    ) -> Violation | None:
        """None for a legal move, or else why it is refused."""
        try:
            self.resolve(move, player)
        except IllegalMove as refusal:
            return refusal.violation.in_language(language)
        return None

    def warning(self, move: AnyMove, language: str = "en") -> Violation | None:
        """What is ruinous about a legal move, if anything. Raises `IllegalMove`."""
        warning = self.match.definition.warning(self.state, self.resolve(move))
        return None if warning is None else warning.in_language(language)

    def resolve(self, move: AnyMove, player: int | None = None) -> Move:
        """The move as `legal_moves` lists it. Raises `IllegalMove`."""
        self.require_turn(player)
        read = self.read_move(move)
        violation = self.match.definition.check(self.state, read)
        if violation is not None:
            raise IllegalMove(violation)
        return read

    def apply(self, move: AnyMove, player: int | None = None) -> "Game":
        """The game after the move. Raises `IllegalMove`."""
        legal = self.resolve(move, player)
        match = self.match
        after: State = match.definition.apply(self.state, legal, match.secret, None)
        return Game(match, self.revision + 1, after, self.state, legal)

    def view(self, player: int | None = None, reveal_all: bool = False) -> dict[str, Any]:
        """The position as the player sees it, in the shape of the game's rule page."""
        definition = self.match.definition
        reader = NOBODY if player is None else self._checked(player)
        return definition.view(self.state, Sight(definition.deck, reader, reveal_all))

    def dump(self) -> bytes:
        """The same bytes as the service's open `state`."""
        return write_state(self.match, self.revision, self.state)

    def require_turn(self, player: int | None = None) -> None:
        """Raises `IllegalMove` if the game is over or another player is to act."""
        to_act = self.state.to_act()
        mover = to_act if player is None else self._checked(player)
        if to_act == NOBODY:
            raise IllegalMove(refusals.ALREADY_OVER.about())
        if mover != to_act:
            raise IllegalMove(refusals.OTHERS_TURN.about(player=mover, turn=to_act))

    def read_move(self, move: object) -> Move:
        """What the move means here, legal or not. Raises `IllegalMove` if it cannot be read."""
        definition = self.match.definition
        read: Move
        if isinstance(move, Move) and type(move) is definition.move_type:
            read = move
        elif isinstance(move, str):
            read = definition.move_from_notation(move)
        elif isinstance(move, dict):
            read = definition.move_from_typed(move)
        else:
            raise IllegalMove(refusals.OTHER_GAMES_MOVE.about(game=self.game))
        canonical: Move = definition.canonical(self.state, read)
        return canonical

    def _checked(self, player: int) -> int:
        return whole_number(player, "player", 0, self.players - 1)

    def _card_set(self, cards: Sequence[str]) -> int:
        deck = self.match.definition.deck
        listed = read_cards(deck, [cards] if isinstance(cards, str) else list(cards), "cards")
        once = [card for card in set(listed) if deck.is_unique(card)]
        return to_set(once + [card for card in listed if not deck.is_unique(card)])

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Game) and self.dump() == other.dump()

    def __hash__(self) -> int:
        return hash(self.dump())

    def __reduce__(self) -> tuple[object, ...]:
        return load, (self.dump(),)

    def __repr__(self) -> str:
        moment = "over" if self.finished else f"player {self.state.to_act()} to act"
        return f"<Game {self.game}, revision {self.revision}, {moment}>"


def load(state: object) -> Game:
    """The game that `dump` or the service wrote as bytes. Raises `InvalidArgument`."""
    if isinstance(state, bytes):
        match, revision, read = read_state(state)
        return Game(match, revision, read)
    if isinstance(state, (bytearray, memoryview)):
        return load(bytes(state))
    raise InvalidArgument("state", f"must be bytes (in JSON they are base64), not {quoted(state)}")
