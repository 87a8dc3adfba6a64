"""Seven Bridge, as the engine sees it."""

from cardrules.authoring.definition import Definition
from cardrules.authoring.events import Events
from cardrules.core.binary import Reader, Writer
from cardrules.core.cards import BY_SUIT
from cardrules.core.carry_over import CarryOver
from cardrules.core.json_reader import Json, JsonReader
from cardrules.core.notation import TypedMove, Words
from cardrules.core.options import Settings
from cardrules.core.piles import Sight
from cardrules.core.speech import Detail, Voice
from cardrules.core.violation import Violation
from cardrules.games.seven_bridge.house import claim_window, jokers
from cardrules.games.seven_bridge.rules.consistency import verify
from cardrules.games.seven_bridge.rules.deals import begin_deal
from cardrules.games.seven_bridge.rules.legality import check, legal_moves
from cardrules.games.seven_bridge.rules.moves import DRAW, SevenBridgeMove, parse_move, read_move
from cardrules.games.seven_bridge.rules.passive import passive_move
from cardrules.games.seven_bridge.rules.play import apply
from cardrules.games.seven_bridge.rules.position import POSITION_FIELDS, read_position, view
from cardrules.games.seven_bridge.rules.state import Deal, SevenBridgeState
from cardrules.games.seven_bridge.rules.storage import read_state, write_state
from cardrules.games.seven_bridge.rules.table_rules import Rules
from cardrules.games.seven_bridge.words.facts import facts, prompt, result
from cardrules.games.seven_bridge.words.listing import LISTING


class SevenBridge(Definition[Rules, SevenBridgeState, SevenBridgeMove]):
    def __init__(self) -> None:
        super().__init__(LISTING, BY_SUIT, SevenBridgeMove, POSITION_FIELDS)

    def rules(self, settings: Settings) -> Rules:
        return Rules(settings)

    def deal(self, rules: Rules, secret: bytes, events: Events) -> SevenBridgeState:
        return begin_deal(rules, Deal(0, 0, [0] * rules.players), secret, events)

    def carried_deal(
        self, rules: Rules, carried: CarryOver, secret: bytes, events: Events
    ) -> SevenBridgeState:
        return begin_deal(rules, Deal(0, 0, carried.scores), secret, events)

    def parse_move(self, words: Words) -> SevenBridgeMove:
        return parse_move(words)

    def read_move(self, typed: TypedMove) -> SevenBridgeMove:
        return read_move(typed)

    def as_player(self, state: SevenBridgeState, player: int) -> SevenBridgeState:
        return claim_window.as_player(state, player)

    def canonical(self, state: SevenBridgeState, move: SevenBridgeMove) -> SevenBridgeMove:
        return jokers.canonical(state, move)

    def legal_moves(self, state: SevenBridgeState) -> list[SevenBridgeMove]:
        return legal_moves(state)

    def check(self, state: SevenBridgeState, move: SevenBridgeMove) -> Violation | None:
        return check(state, move)

    def apply(
        self, state: SevenBridgeState, move: SevenBridgeMove, secret: bytes, events: Events
    ) -> SevenBridgeState:
        return apply(state, move, secret, events)

    def passive_move(self, state: SevenBridgeState) -> SevenBridgeMove:
        return passive_move(state)

    def turn_goes_on(
        self, before: SevenBridgeState, move: SevenBridgeMove, after: SevenBridgeState
    ) -> bool:
        """An answer about a discard is a turn of its own."""
        return move.verb is DRAW and before.deal is after.deal

    def prompt(self, state: SevenBridgeState) -> Detail:
        return prompt(state)

    def result(self, state: SevenBridgeState, winners: list[int]) -> Detail:
        return result(state, winners)

    def facts(self, state: SevenBridgeState, sight: Sight, voice: Voice) -> Json:
        return facts(state, sight.player, voice)

    def view(self, state: SevenBridgeState, sight: Sight) -> Json:
        return view(state, sight)

    def read_position(self, rules: Rules, position: JsonReader, secret: bytes) -> SevenBridgeState:
        return read_position(rules, position, secret)

    def write_state(self, state: SevenBridgeState, out: Writer) -> None:
        write_state(state, out)

    def read_state(self, rules: Rules, reader: Reader) -> SevenBridgeState:
        return read_state(rules, reader)

    def verify(self, state: SevenBridgeState) -> None:
        verify(state)
