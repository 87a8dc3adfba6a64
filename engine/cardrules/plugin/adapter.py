"""A `CardGame` as the `Definition` that the referee asks of every game."""

from inspect import isabstract
from types import SimpleNamespace
from typing import Any, Final

from cardrules.authoring.definition import Definition
from cardrules.authoring.events import Events
from cardrules.authoring.fields import Field
from cardrules.authoring.position import Position
from cardrules.authoring.strategy import Search, Strategy
from cardrules.core.binary import Reader, Writer
from cardrules.core.cards import to_set
from cardrules.core.carry_over import CarryOver
from cardrules.core.errors import BrokenPlugin
from cardrules.core.json_reader import Json, JsonReader
from cardrules.core.listing import Listing
from cardrules.core.notation import TypedMove, Words
from cardrules.core.options import BASIC, Settings
from cardrules.core.piles import Sight
from cardrules.core.players import MOST_PLAYERS, NOBODY
from cardrules.core.speech import Detail, Series, Term, Voice, so_many_cards
from cardrules.core.violation import RefusalCode, Violation
from cardrules.plugin.action import Action
from cardrules.plugin.board import Board, board_fields
from cardrules.plugin.cards import NamedDeck
from cardrules.plugin.dealer import Dealer
from cardrules.plugin.moves import ActionMove, Notation
from cardrules.plugin.private import guess_secrets
from cardrules.plugin.rules import GameRules
from cardrules.plugin.scene import BoardScenery
from cardrules.plugin.state import BoardState, Table
from cardrules.plugin.strategy import AdaptedStrategy

NOT_A_MOVE_NOW: Final = RefusalCode(
    "NOT_A_MOVE_NOW", "The game has no such move at this point.", "この場面にはその手がない。"
)
_NOT_NOW: Final = NOT_A_MOVE_NOW.sentence("You cannot do that now.", "今はその手を選べません。")
_OTHER_COUNT: Final = NOT_A_MOVE_NOW.sentence(
    "Choose {needed} for that, not {given}.", "選ぶカードは{given}枚ではなく{needed}です。"
)
_TAKES_NO_CARDS: Final = NOT_A_MOVE_NOW.sentence(
    "That move takes no cards.", "その手では、カードを選びません。"
)
# A caller's position could otherwise have a game list every subset of a huge hand.
MOST_ACTIONS: Final = 1_000_000
_NEEDED: Final = "id names description min_players max_players move_examples board_type"


class CardGameDefinition(Definition[Table, BoardState, ActionMove]):
    def __init__(self, game_type: type[GameRules[Any]]) -> None:
        _check_class(game_type)
        self._game_type: Final = game_type
        self._deck: Final = NamedDeck(game_type.cards, game_type.card_names)
        self._fields: Final = board_fields(game_type.board_type)
        self._notation: Final = Notation(self._deck, game_type.move_examples, game_type.suits)
        self._scenery: Final = BoardScenery(self._deck, game_type.screen_words)
        keys = tuple([field.key for field in self._fields])
        super().__init__(_listing(game_type, self._fields), self._deck, ActionMove, keys)

    def rules(self, settings: Settings) -> Table:
        return Table(self._game_type(settings, self._deck), settings, self._deck, self._fields)

    def deal(self, rules: Table, secret: bytes, events: Events) -> BoardState:
        board = rules.game.deal(Dealer(secret, events))
        if not isinstance(board, Board):
            raise BrokenPlugin(f"the method deal of {self.listing.id} must return its board")
        if rules.notes_received:
            rules.clear_received(board)
        rules.tidy(board)
        return BoardState(rules, board)

    def carried_deal(
        self, rules: Table, carried: CarryOver, secret: bytes, events: Events
    ) -> BoardState:
        board = self.deal(rules, secret, events).board
        board.scores = carried.scores.copy()
        return BoardState(rules, board)

    def parse_move(self, words: Words) -> ActionMove:
        return self._notation.parse(words)

    def read_move(self, typed: TypedMove) -> ActionMove:
        return self._notation.read(typed)

    def canonical(self, state: BoardState, move: ActionMove) -> ActionMove:
        # All plug-ins share the type of a move, so one from elsewhere may be of another deck.
        if move.legal_on is state.board and move.action.verb in self._notation.verbs:
            return move
        return self.move_from_notation(move.notation())

    def as_player(self, state: BoardState, player: int) -> BoardState:
        return BoardState(state.table, state.board, player)

    def legal_moves(self, state: BoardState) -> list[ActionMove]:
        board, player, refusal = state.board, state.to_act(), state.game.refusal
        moves = []
        for move in self._candidates(state):
            if refusal(board, player, move.action) is None:
                move.legal_on, move.legal_for = board, player
                moves.append(move)
        # Two copies of a card in a hand give the same action twice.
        return list(dict.fromkeys(moves)) if self._deck.has_copies else moves

    def check(self, state: BoardState, move: ActionMove) -> Violation | None:
        board, player, wanted = state.board, state.to_act(), move.action
        if move.legal_on is board and move.legal_for == player:
            return None
        candidates = self._candidates(state)
        for candidate in candidates:
            if candidate.action.cards == wanted.cards and candidate.action == wanted:
                return state.game.refusal(board, player, wanted)
        hand = to_set([self._deck.card_named(card) for card in board.hands[player]])
        return self._deck.check_held(hand, move.card_set()) or _why_unlisted(wanted, candidates)

    def refused_moves(self, state: BoardState) -> list[tuple[ActionMove, Violation]]:
        board, player, refusal = state.board, state.to_act(), state.game.refusal
        asked = [(move, refusal(board, player, move.action)) for move in self._candidates(state)]
        return [(move, refused) for move, refused in asked if refused is not None]

    def apply(
        self, state: BoardState, move: ActionMove, secret: bytes, events: Events
    ) -> BoardState:
        table, player = state.table, state.to_act()
        board = table.copied(state.board)
        if events is not None:
            events.follow(board)
        state.game.play(board, player, move.action, Dealer(secret, events))
        table.tidy(board, state.board)
        if table.notes_received:
            table.note_received(state.board, board, player)
        if events is not None:
            events.settle(board)
        return BoardState(table, board)

    def passive_move(self, state: BoardState) -> ActionMove:
        legal = [move.action for move in self.legal_moves(state)]
        if not legal:
            raise BrokenPlugin(f"{self.listing.id} has a player to act who has no legal move")
        chosen = state.game.passive_action(state.board, state.to_act(), legal.copy())
        move = self._notation.move_for(chosen)
        if move.action not in legal:
            raise BrokenPlugin(f"the passive_action of {self.listing.id} is not a legal move")
        return move

    def turn_goes_on(self, before: BoardState, move: ActionMove, after: BoardState) -> bool:
        game: Any = after.game
        return bool(game.turn_goes_on(after.board, before.to_act(), move.action))

    def prompt(self, state: BoardState) -> Detail:
        return state.game.prompt(state.board, state.to_act()) or super().prompt(state)

    def result(self, state: BoardState, winners: list[int]) -> Detail:
        return state.game.result(state.board, winners) or super().result(state, winners)

    def facts(self, state: BoardState, sight: Sight, voice: Voice) -> Json:
        reader = None if sight.player == NOBODY else sight.player
        return state.game.facts(state.board, reader, voice)

    def scenery(self) -> BoardScenery:
        return self._scenery

    def strategy(self, search: Search, start: BoardState) -> Strategy[BoardState, ActionMove]:
        knowledge = start.game.strategy
        if knowledge is None:
            return super().strategy(search, start)
        return AdaptedStrategy(search, knowledge())

    def view(self, state: BoardState, sight: Sight) -> Json:
        return state.table.layout.view(state.board, sight)

    def read_position(self, rules: Table, position: JsonReader, secret: bytes) -> BoardState:
        """A field that is left out has its default, or else is zero, false or empty."""
        values = SimpleNamespace()
        reading = Position(position, values, rules, secret)
        rules.layout.read(reading)
        rules.layout.deal_hidden(reading)
        values.scores = values.scores or [0] * rules.players
        board = self._board_of(values, rules)
        guess_secrets(board, self._fields, rules.players, secret, rules.verify_rules)
        return self._verified(rules, board)

    def write_state(self, state: BoardState, out: Writer) -> None:
        if not state.is_verified:
            state.table.require_storable(state.board)
            state.is_verified = True
        state.table.layout.write(state.board, out)

    def read_state(self, rules: Table, reader: Reader) -> BoardState:
        values = SimpleNamespace()
        rules.layout.restore(values, reader)
        return self._verified(rules, self._board_of(values, rules))

    def verify(self, state: BoardState) -> None:
        """`_verified` has done this, since a game cannot be asked who is to act before."""

    def _board_of(self, values: SimpleNamespace, table: Table) -> Board:
        board: Board = self._game_type.board_type(**vars(values))
        if table.notes_received and not hasattr(values, "received"):
            table.clear_received(board)
        table.sort_hands(board, None)
        return board

    def _verified(self, table: Table, board: Board) -> BoardState:
        table.verify(board)
        state = BoardState(table, board)
        state.is_verified = True
        return state

    def _candidates(self, state: BoardState) -> list[ActionMove]:
        moves = []
        for action in state.game.actions(state.board, state.to_act()):
            moves.append(self._notation.move_for(action))
            if len(moves) > MOST_ACTIONS:
                raise BrokenPlugin(f"{self.listing.id} has over {MOST_ACTIONS:,} actions at once")
        return moves


def _why_unlisted(wanted: Action, candidates: list[ActionMove]) -> Violation:
    sizes = {len(move.action.cards) for move in candidates if move.action.verb == wanted.verb}
    given = len(wanted.cards)
    if not sizes or given in sizes:
        return _NOT_NOW.about()
    if sizes == {0}:
        return _TAKES_NO_CARDS.about()
    *fewer, most = sorted(sizes)
    choices: list[Detail] = [Term(str(size), str(size), f"{size}枚") for size in fewer]
    needed = Series([*choices, so_many_cards(most)], alternatives=True)
    return _OTHER_COUNT.about(needed=needed, given=given)


def _check_class(game: type[GameRules[Any]]) -> None:
    if isabstract(game):
        missing = ", ".join(sorted(game.__abstractmethods__))
        raise BrokenPlugin(f"its game lacks the methods {missing}")
    unset = [name for name in _NEEDED.split() if not hasattr(game, name)]
    if unset:
        raise BrokenPlugin(f"its game lacks the attributes {', '.join(unset)}")
    if not 1 <= game.min_players <= game.max_players <= MOST_PLAYERS:
        raise BrokenPlugin(f"its players must be a range within 1 to {MOST_PLAYERS}")


def _listing(game: type[GameRules[Any]], fields: list[Field]) -> Listing:
    return Listing(
        id=game.id,
        names=game.names,
        description=game.description,
        min_players=game.min_players,
        max_players=game.max_players,
        options=tuple(game.options),
        presets=(BASIC, *game.presets),
        refusals=(NOT_A_MOVE_NOW, *[code for code in game.refusals if code is not NOT_A_MOVE_NOW]),
        move_examples=game.move_examples,
        how_to_play=tuple(game.how_to_play),
        special_cards=tuple(game.special_cards),
        takes_carry_over=game.takes_carry_over,
        labels={field.key: field.label for field in fields if field.label is not None},
    )
