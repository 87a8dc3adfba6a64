"""Seven Bridge, as the engine sees it."""

from cardrules.core.binary import Reader, Writer
from cardrules.core.cards import BY_SUIT
from cardrules.core.events import Events
from cardrules.core.fields import Fields, Json
from cardrules.core.notation import TypedMove, Words
from cardrules.core.options import Settings
from cardrules.core.piles import Sight
from cardrules.core.protocol import Definition
from cardrules.core.violation import Violation
from cardrules.games.seven_bridge.consistency import verify
from cardrules.games.seven_bridge.deals import begin_deal
from cardrules.games.seven_bridge.legality import check, legal_moves
from cardrules.games.seven_bridge.moves import SevenBridgeMove, parse_move, read_move
from cardrules.games.seven_bridge.options import LISTING, Rules
from cardrules.games.seven_bridge.play import apply
from cardrules.games.seven_bridge.position import POSITION_FIELDS, read_position, view
from cardrules.games.seven_bridge.state import Deal, SevenBridgeState, read_state, write_state


class SevenBridge(Definition[Rules, SevenBridgeState, SevenBridgeMove]):
    def __init__(self) -> None:
        super().__init__(LISTING, BY_SUIT, SevenBridgeMove, POSITION_FIELDS)

    def rules(self, settings: Settings) -> Rules:
        return Rules(settings)

    def deal(self, rules: Rules, secret: bytes, events: Events) -> SevenBridgeState:
        return begin_deal(rules, Deal(0, 0, [0] * rules.players), secret, events)

    def parse_move(self, words: Words) -> SevenBridgeMove:
        return parse_move(words)

    def read_move(self, typed: TypedMove) -> SevenBridgeMove:
        return read_move(typed)

    def legal_moves(self, state: SevenBridgeState) -> list[SevenBridgeMove]:
        return legal_moves(state)

    def check(self, state: SevenBridgeState, move: SevenBridgeMove) -> Violation | None:
        return check(state, move)

    def apply(
        self, state: SevenBridgeState, move: SevenBridgeMove, secret: bytes, events: Events
    ) -> SevenBridgeState:
        return apply(state, move, secret, events)

    def view(self, state: SevenBridgeState, sight: Sight) -> Json:
        return view(state, sight)

    def read_position(self, rules: Rules, position: Fields, secret: bytes) -> SevenBridgeState:
        return read_position(rules, position, secret)

    def write_state(self, state: SevenBridgeState, out: Writer) -> None:
        write_state(state, out)

    def read_state(self, rules: Rules, reader: Reader) -> SevenBridgeState:
        return read_state(rules, reader)

    def verify(self, state: SevenBridgeState) -> None:
        verify(state)
