"""Battle Line, as the engine sees it."""

from cardrules.authoring.definition import Definition
from cardrules.authoring.events import Events
from cardrules.core.binary import Reader, Writer
from cardrules.core.cards import BY_SUIT
from cardrules.core.json_reader import Json, JsonReader
from cardrules.core.notation import TypedMove, Words
from cardrules.core.options import Settings
from cardrules.core.piles import Sight
from cardrules.core.speech import Detail, Voice
from cardrules.core.violation import Violation
from cardrules.games.battle_line.rules.legality import check, legal_moves, passive_move
from cardrules.games.battle_line.rules.moves import BattleLineMove, parse_move, read_move
from cardrules.games.battle_line.rules.play import apply, deal
from cardrules.games.battle_line.rules.position import read_position, view
from cardrules.games.battle_line.rules.state import BattleLineState, read_state, verify, write_state
from cardrules.games.battle_line.words.facts import facts, prompt
from cardrules.games.battle_line.words.listing import LISTING, Rules
from cardrules.line.rules.position import LINE_FIELDS
from cardrules.line.words.facts import how_won


class BattleLine(Definition[Rules, BattleLineState, BattleLineMove]):
    def __init__(self) -> None:
        super().__init__(LISTING, BY_SUIT, BattleLineMove, LINE_FIELDS)

    def rules(self, settings: Settings) -> Rules:
        return Rules(settings)

    def deal(self, rules: Rules, secret: bytes, events: Events) -> BattleLineState:
        return deal(rules, secret, events)

    def parse_move(self, words: Words) -> BattleLineMove:
        return parse_move(words)

    def read_move(self, typed: TypedMove) -> BattleLineMove:
        return read_move(typed)

    def legal_moves(self, state: BattleLineState) -> list[BattleLineMove]:
        return legal_moves(state)

    def check(self, state: BattleLineState, move: BattleLineMove) -> Violation | None:
        return check(state, move)

    def apply(
        self, state: BattleLineState, move: BattleLineMove, secret: bytes, events: Events
    ) -> BattleLineState:
        return apply(state, move, events)

    def passive_move(self, state: BattleLineState) -> BattleLineMove:
        return passive_move(state)

    def prompt(self, state: BattleLineState) -> Detail:
        return prompt(state)

    def result(self, state: BattleLineState, winners: list[int]) -> Detail:
        return how_won(state.line)

    def facts(self, state: BattleLineState, sight: Sight, voice: Voice) -> Json:
        return facts(state, voice)

    def view(self, state: BattleLineState, sight: Sight) -> Json:
        return view(state, sight)

    def read_position(self, rules: Rules, position: JsonReader, secret: bytes) -> BattleLineState:
        return read_position(rules, position, secret)

    def write_state(self, state: BattleLineState, out: Writer) -> None:
        write_state(state, out)

    def read_state(self, rules: Rules, reader: Reader) -> BattleLineState:
        return read_state(rules, reader)

    def verify(self, state: BattleLineState) -> None:
        verify(state)
