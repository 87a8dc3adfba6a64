"""Battle Line with tactics, as the engine sees it."""

from cardrules.authoring.definition import Definition
from cardrules.authoring.events import Events
from cardrules.core.binary import Reader, Writer
from cardrules.core.json_reader import Json, JsonReader
from cardrules.core.notation import TypedMove, Words
from cardrules.core.options import Settings
from cardrules.core.piles import Sight
from cardrules.core.speech import Detail, Voice
from cardrules.core.violation import Violation
from cardrules.games.battle_line_tactics.rules.cards import DECK
from cardrules.games.battle_line_tactics.rules.consistency import verify
from cardrules.games.battle_line_tactics.rules.legal_moves import legal_moves, passive_move
from cardrules.games.battle_line_tactics.rules.legality import check
from cardrules.games.battle_line_tactics.rules.moves import TacticsMove, parse_move, read_move
from cardrules.games.battle_line_tactics.rules.play import apply, deal
from cardrules.games.battle_line_tactics.rules.position import POSITION_FIELDS, read_position, view
from cardrules.games.battle_line_tactics.rules.state import TacticsState
from cardrules.games.battle_line_tactics.rules.storage import read_state, write_state
from cardrules.games.battle_line_tactics.words.facts import facts, prompt, result
from cardrules.games.battle_line_tactics.words.listing import LISTING, Rules


class BattleLineTactics(Definition[Rules, TacticsState, TacticsMove]):
    def __init__(self) -> None:
        super().__init__(LISTING, DECK, TacticsMove, POSITION_FIELDS)

    def rules(self, settings: Settings) -> Rules:
        return Rules(settings)

    def deal(self, rules: Rules, secret: bytes, events: Events) -> TacticsState:
        return deal(rules, secret, events)

    def parse_move(self, words: Words) -> TacticsMove:
        return parse_move(words)

    def read_move(self, typed: TypedMove) -> TacticsMove:
        return read_move(typed)

    def legal_moves(self, state: TacticsState) -> list[TacticsMove]:
        return legal_moves(state)

    def check(self, state: TacticsState, move: TacticsMove) -> Violation | None:
        return check(state, move)

    def apply(
        self, state: TacticsState, move: TacticsMove, secret: bytes, events: Events
    ) -> TacticsState:
        return apply(state, move, events)

    def passive_move(self, state: TacticsState) -> TacticsMove:
        return passive_move(state)

    def prompt(self, state: TacticsState) -> Detail:
        return prompt(state)

    def result(self, state: TacticsState, winners: list[int]) -> Detail:
        return result(state)

    def facts(self, state: TacticsState, sight: Sight, voice: Voice) -> Json:
        return facts(state, sight.player, voice)

    def view(self, state: TacticsState, sight: Sight) -> Json:
        return view(state, sight)

    def read_position(self, rules: Rules, position: JsonReader, secret: bytes) -> TacticsState:
        return read_position(rules, position, secret)

    def write_state(self, state: TacticsState, out: Writer) -> None:
        write_state(state, out)

    def read_state(self, rules: Rules, reader: Reader) -> TacticsState:
        return read_state(rules, reader)

    def verify(self, state: TacticsState) -> None:
        verify(state)
