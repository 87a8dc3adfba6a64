"""A plug-in's boards as the referee's states: copying one, and checking what a move left in it."""

from typing import Any, Final

from cardrules.authoring.fields import DerivedField, Field
from cardrules.authoring.layout import Layout
from cardrules.authoring.pile_kinds import Piles, SeenBy
from cardrules.authoring.setup import Setup
from cardrules.core.binary import Reader, Writer
from cardrules.core.errors import BrokenPlugin, Inconsistent
from cardrules.core.options import Settings
from cardrules.core.players import NOBODY
from cardrules.core.protocol import State
from cardrules.plugin.board import Board
from cardrules.plugin.cards import NamedDeck
from cardrules.plugin.kinds import ReceivedCards
from cardrules.plugin.rules import GameRules

_LIMITS: Final = (
    "a list has up to 128 numbers, or an entry for each player if it is private; a number is "
    "within ±2,000,000,000, or its Between; a text is one line of up to 120 bytes"
)


class Table(Setup):
    """A plug-in's game under one choice of players and options."""

    def __init__(
        self, game: GameRules[Any], settings: Settings, deck: NamedDeck, fields: list[Field]
    ) -> None:
        super().__init__(settings, deck, deck.whole)
        self.required_cards = deck.whole
        self.game: Final = game
        self.layout: Final = Layout(fields, self)
        self._deck: Final = deck
        self._kept: Final = [field for field in fields if not isinstance(field, DerivedField)]
        self._values: Final = [field for field in self._kept if not field.kind.holds_cards()]
        self._hands: Final = [
            field.name
            for field in fields
            if isinstance(field.kind, Piles) and field.kind.seen_by is SeenBy.OWNER
        ]
        self.notes_received: Final = any(isinstance(f.kind, ReceivedCards) for f in fields)

    def copied(self, board: Board) -> Board:
        twin: Board = object.__new__(type(board))
        twin.__dict__.update(board.__dict__)
        for field in self._kept:
            value = getattr(board, field.name)
            if isinstance(value, list):
                value = [item.copy() if isinstance(item, list) else item for item in value]
            setattr(twin, field.name, value)
        return twin

    def tidy(self, board: Board, before: Board | None = None) -> None:
        """Sorts the hands, and raises `BrokenPlugin` for a value that no state could store."""
        self.sort_hands(board, before)
        for field in self._values:
            if before is None or field.value(board) != field.value(before):
                self._check_value(field, board)

    def sort_hands(self, board: Board, before: Board | None) -> None:
        for name in self._hands:
            sorted_before: Any = () if before is None else getattr(before, name)
            for hand in getattr(board, name):
                if hand not in sorted_before:
                    hand.sort(key=self._deck.card_named)

    def clear_received(self, board: Any) -> None:
        board.received = [[] for _ in range(self.players)]

    def note_received(self, before: Any, after: Any, mover: int) -> None:
        """Each player's new cards stay noted until their own next move, or the next deal."""
        after.received = []
        for player, hand in enumerate(after.hands):
            known = list(hand) if after.deal != before.deal else list(before.hands[player])
            if player != mover and after.deal == before.deal:
                known = _without(known, before.received[player])
            after.received.append(_without(hand, known))

    def verify(self, board: Any) -> None:
        """Raises `Inconsistent` for a board from which play could not go on."""
        if len(board.scores) != self.players:
            raise Inconsistent(f"scores needs a number for each player ({self.players})")
        if board.deal < 0:
            raise Inconsistent("deal must not be negative")
        self.layout.verify(board)
        if self.notes_received and any(map(_without, board.received, board.hands)):
            raise Inconsistent("received has a card that is not in its player's hand")
        self.verify_rules(board)

    def verify_rules(self, board: Board) -> None:
        game = self.game
        try:
            game.verify(board)
            for player in game.to_act(board):
                tried = game.actions(board, player)
                if not any(game.refusal(board, player, action) is None for action in tried):
                    raise Inconsistent(f"player {player} is to act, but has no move")
        except (LookupError, ArithmeticError) as error:
            raise Inconsistent("the game's rules cannot be applied to it") from error

    def require_storable(self, board: Board) -> None:
        """For a board that the game's own code has made. Its state must open again."""
        for field in self._kept:
            if field.kind.holds_cards():
                self._check_value(field, board)
        try:
            self.verify(board)
        except Inconsistent as error:
            broken = BrokenPlugin(f"{self.game.id} made a board that could not be opened again")
            # Callers of the service are sent the message, and the cause may name a hidden card.
            broken.add_note(f"The cause: {error}.")
            raise broken from None

    def _check_value(self, field: Field, board: Board) -> None:
        try:
            out = Writer()
            field.write(board, out, self)
            data = out.finish()
            reader = Reader(data, 0, len(data))
            field.kind.restore(reader, field.name, self)
            reader.finish()
        except (TypeError, ValueError, LookupError, AttributeError) as error:
            holds_cards = field.kind.holds_cards()
            limits = "its piles must have the game's cards, by name" if holds_cards else _LIMITS
            raise BrokenPlugin(
                f"{self.game.id} put a value in its field {field.name} that does not fit the "
                f"field's type or limits: {limits}"
            ) from error


def _without(cards: list[str], others: list[str]) -> list[str]:
    rest = cards.copy()
    for card in others:
        if card in rest:
            rest.remove(card)
    return rest


class BoardState(State):
    """A board, as it is put to one of its players to act: the first, unless another is named."""

    def __init__(self, table: Table, board: Board, asked: int = NOBODY) -> None:
        self.table: Final = table
        self.game: Final = table.game
        self.board: Final = board
        self._to_act: Final = list(table.game.to_act(board))
        self._asked: Final = self._to_act[0] if asked == NOBODY and self._to_act else asked
        self.is_verified = False

    def to_act(self) -> int:
        return self._asked

    def all_to_act(self) -> list[int]:
        return self._to_act.copy()

    def scores(self) -> list[int]:
        return self.board.scores

    def teams(self) -> list[list[int]]:
        return self.game.teams_on(self.board)

    def has_fixed_teams(self) -> bool:
        return type(self.game).teams_on is GameRules.teams_on

    def end_reason(self) -> str:
        return self.game.end_reason(self.board)

    def deal_number(self) -> int:
        return self.board.deal
