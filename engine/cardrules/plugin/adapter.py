"""A `CardGame` behind the protocol that the built-in games follow."""

from __future__ import annotations

from inspect import isabstract
from typing import TYPE_CHECKING, Any

from cardrules.authoring.definition import Definition
from cardrules.authoring.events import Events
from cardrules.core.binary import Reader, Writer
from cardrules.core.cards import to_set
from cardrules.core.carry_over import CarryOver
from cardrules.core.errors import BrokenPlugin, Inconsistent
from cardrules.core.json_reader import Json, JsonReader
from cardrules.core.listing import UNNUMBERED, Listing
from cardrules.core.notation import MoveReader, TypedMove, Words
from cardrules.core.options import BASIC, Settings
from cardrules.core.piles import Sight
from cardrules.core.players import MOST_PLAYERS, NOBODY
from cardrules.core.protocol import State
from cardrules.core.speech import Detail, Voice
from cardrules.core.violation import RefusalCode, Violation
from cardrules.plugin.action import ActionMove, parse_action, read_action, to_move
from cardrules.plugin.board import Board
from cardrules.plugin.board_format import BoardFormat
from cardrules.plugin.cards import deck_of
from cardrules.plugin.dealer import Dealer

if TYPE_CHECKING:
    from cardrules.plugin.card_game import CardGame

NOT_A_MOVE_NOW = RefusalCode(
    "NOT_A_MOVE_NOW", "The game has no such move at this point.", "この場面にはその手がない。"
)
_NOT_NOW = NOT_A_MOVE_NOW.sentence("You cannot do that now.", "今はその手を選べません。")


class BoardState(State):
    """A board, as it is put to one of its players to act: the first, unless another is named."""

    def __init__(self, game: CardGame[Any], board: Board, asked: int = NOBODY) -> None:
        self.game = game
        self.board = board
        self._to_act = game.to_act(board)
        self._asked = self._to_act[0] if asked == NOBODY and self._to_act else asked

    def to_act(self) -> int:
        return self._asked

    def all_to_act(self) -> list[int]:
        return list(self._to_act)

    def scores(self) -> list[int]:
        return self.board.scores

    def teams(self) -> list[list[int]]:
        return self.game.teams()

    def end_reason(self) -> str:
        return self.game.end_reason(self.board)

    def deal_number(self) -> int:
        return self.board.deal


class CardGameDefinition(Definition["CardGame[Any]", BoardState, ActionMove]):
    def __init__(self, game_type: type[CardGame[Any]]) -> None:
        if isabstract(game_type):
            missing = ", ".join(sorted(game_type.__abstractmethods__))
            raise BrokenPlugin(f"its game lacks the methods {missing}")
        deck = deck_of(game_type.cards, game_type.card_names)
        self._game_type = game_type
        self._format = BoardFormat(game_type.board_type, deck)
        self._verbs = {example.split()[0] for example in game_type.move_examples.split(",")}
        super().__init__(_listing(game_type), deck, ActionMove, self._format.json_names)

    def rules(self, settings: Settings) -> CardGame[Any]:
        return self._game_type(settings, self.deck)

    def deal(self, rules: CardGame[Any], secret: bytes, events: Events) -> BoardState:
        board = rules.deal(Dealer(self.deck, secret, events))
        return BoardState(rules, self._format.sort_hands(board))

    def carried_deal(
        self, rules: CardGame[Any], carried: CarryOver, secret: bytes, events: Events
    ) -> BoardState:
        board = self.deal(rules, secret, events).board
        board.scores = carried.scores.copy()
        return BoardState(rules, board)

    def parse_move(self, words: Words) -> ActionMove:
        self._check_verb(words)
        return to_move(self.deck, parse_action(self.deck, words))

    def read_move(self, typed: TypedMove) -> ActionMove:
        self._check_verb(typed)
        return to_move(self.deck, read_action(self.deck, typed))

    def canonical(self, state: BoardState, move: ActionMove) -> ActionMove:
        # All plug-ins share the type of a move, so this one may be of another deck.
        return self.move_from_notation(move.notation())

    def as_player(self, state: BoardState, player: int) -> BoardState:
        return BoardState(state.game, state.board, player)

    def legal_moves(self, state: BoardState) -> list[ActionMove]:
        game, board, player = state.game, state.board, state.to_act()
        moves = [to_move(self.deck, action) for action in game.actions(board, player)]
        return [move for move in moves if game.refusal(board, player, move.action) is None]

    def check(self, state: BoardState, move: ActionMove) -> Violation | None:
        game, board, player = state.game, state.board, state.to_act()
        wanted, cards = move.action, set(move.action.cards)
        for action in game.actions(board, player):
            if (action.verb, action.number, set(action.cards)) == (
                wanted.verb,
                wanted.number,
                cards,
            ):
                return game.refusal(board, player, wanted)
        hand = to_set([self.deck.find(card) for card in board.hands[player]])
        return self.deck.check_held(hand, move.card_set()) or _NOT_NOW.about()

    def apply(
        self, state: BoardState, move: ActionMove, secret: bytes, events: Events
    ) -> BoardState:
        board = self._format.copied(state.board)
        state.game.play(board, state.to_act(), move.action, Dealer(self.deck, secret, events))
        return BoardState(state.game, self._format.sort_hands(board))

    def passive_move(self, state: BoardState) -> ActionMove:
        legal = [move.action for move in self.legal_moves(state)]
        return to_move(self.deck, state.game.passive_action(state.board, state.to_act(), legal))

    def turn_goes_on(self, before: BoardState, move: ActionMove, after: BoardState) -> bool:
        return after.game.turn_goes_on(after.board, before.to_act(), move.action)

    def prompt(self, state: BoardState) -> Detail:
        return state.game.prompt(state.board, state.to_act()) or super().prompt(state)

    def result(self, state: BoardState, winners: list[int]) -> Detail:
        return state.game.result(state.board, winners) or super().result(state, winners)

    def facts(self, state: BoardState, sight: Sight, voice: Voice) -> Json:
        reader = None if sight.player == NOBODY else sight.player
        return state.game.facts(state.board, reader, voice)

    def view(self, state: BoardState, sight: Sight) -> Json:
        return self._format.view(state.board, sight)

    def read_position(
        self, rules: CardGame[Any], position: JsonReader, secret: bytes
    ) -> BoardState:
        return self._sound(rules, self._format.read_position(position, rules.players, secret))

    def write_state(self, state: BoardState, out: Writer) -> None:
        self._format.write(state.board, out)

    def read_state(self, rules: CardGame[Any], reader: Reader) -> BoardState:
        return self._sound(rules, self._format.read(reader, rules.players))

    def verify(self, state: BoardState) -> None:
        """`_sound` has done this, since a state cannot be made of a board that is not."""

    def _sound(self, game: CardGame[Any], board: Board) -> BoardState:
        self._format.verify(board, game.players)
        try:
            game.verify(board)
            state = BoardState(game, board)
            for player in state.all_to_act():
                tried = game.actions(board, player)
                if not any(game.refusal(board, player, action) is None for action in tried):
                    raise Inconsistent(f"player {player} is to act, but has no move")
        except (LookupError, ArithmeticError) as error:
            raise Inconsistent("the game's rules cannot be applied to it") from error
        return state

    def _check_verb(self, reader: MoveReader) -> None:
        if reader.verb not in self._verbs:
            raise reader.unknown_verb()


def _listing(game: type[CardGame[Any]]) -> Listing:
    if not 1 <= game.min_players <= game.max_players <= MOST_PLAYERS:
        raise BrokenPlugin(f"its players must be a range within 1 to {MOST_PLAYERS}")
    return Listing(
        id=game.id,
        number=UNNUMBERED,
        names=game.names,
        description=game.description,
        min_players=game.min_players,
        max_players=game.max_players,
        options=tuple(game.options),
        presets=(BASIC, *game.presets),
        refusals=(NOT_A_MOVE_NOW, *game.refusals),
        move_examples=game.move_examples,
        how_to_play=tuple(game.how_to_play),
        special_cards=tuple(game.special_cards),
        takes_carry_over=game.takes_carry_over,
    )
