"""Daifugō, as the engine sees it."""

from cardrules.core.binary import Reader, Writer
from cardrules.core.events import Events
from cardrules.core.fields import Fields, Json
from cardrules.core.notation import TypedMove, Words
from cardrules.core.options import Settings
from cardrules.core.piles import Sight
from cardrules.core.protocol import Definition
from cardrules.core.violation import Violation
from cardrules.games.daifugo import fouls
from cardrules.games.daifugo.cards import DECK
from cardrules.games.daifugo.consistency import verify
from cardrules.games.daifugo.deal import first_deal
from cardrules.games.daifugo.legality import canonical, check, legal_moves
from cardrules.games.daifugo.moves import DaifugoMove
from cardrules.games.daifugo.notation import parse_move, read_move
from cardrules.games.daifugo.options import LISTING, Rules
from cardrules.games.daifugo.play import apply
from cardrules.games.daifugo.position import POSITION_FIELDS, read_position, view
from cardrules.games.daifugo.state import DaifugoState
from cardrules.games.daifugo.storage import read_state, write_state


class Daifugo(Definition[Rules, DaifugoState, DaifugoMove]):
    def __init__(self) -> None:
        super().__init__(LISTING, DECK, DaifugoMove, POSITION_FIELDS)

    def rules(self, settings: Settings) -> Rules:
        return Rules(settings)

    def deal(self, rules: Rules, secret: bytes, events: Events) -> DaifugoState:
        return first_deal(rules, secret, events)

    def parse_move(self, words: Words) -> DaifugoMove:
        return parse_move(words)

    def read_move(self, typed: TypedMove) -> DaifugoMove:
        return read_move(typed)

    def legal_moves(self, state: DaifugoState) -> list[DaifugoMove]:
        return legal_moves(state)

    def canonical(self, state: DaifugoState, move: DaifugoMove) -> DaifugoMove:
        return canonical(state, move)

    def check(self, state: DaifugoState, move: DaifugoMove) -> Violation | None:
        return check(state, move)

    def warning(self, state: DaifugoState, move: DaifugoMove) -> Violation | None:
        return fouls.warning(state, move)

    def may_warn(self, state: DaifugoState) -> bool:
        return fouls.may_foul(state)

    def apply(
        self, state: DaifugoState, move: DaifugoMove, secret: bytes, events: Events
    ) -> DaifugoState:
        return apply(state, move, secret, events)

    def view(self, state: DaifugoState, sight: Sight) -> Json:
        return view(state, sight)

    def read_position(self, rules: Rules, position: Fields, secret: bytes) -> DaifugoState:
        return read_position(rules, position, secret)

    def write_state(self, state: DaifugoState, out: Writer) -> None:
        write_state(state, out)

    def read_state(self, rules: Rules, reader: Reader) -> DaifugoState:
        return read_state(rules, reader)

    def verify(self, state: DaifugoState) -> None:
        verify(state)
