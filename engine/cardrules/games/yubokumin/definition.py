"""Yūbokumin, as the engine sees it."""

from collections.abc import Sequence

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
from cardrules.games.yubokumin.facts import FIRST_PROMPT, PROMPT, facts, result
from cardrules.games.yubokumin.legality import check, legal_moves
from cardrules.games.yubokumin.listing import LISTING
from cardrules.games.yubokumin.moves import Placement, parse_move, read_move
from cardrules.games.yubokumin.passive import passive_move
from cardrules.games.yubokumin.play import apply, deal
from cardrules.games.yubokumin.position import POSITION_FIELDS, read_position, view
from cardrules.games.yubokumin.rules import Rules
from cardrules.games.yubokumin.state import YubokuminState, read_state, verify, write_state


class Yubokumin(Definition[Rules, YubokuminState, Placement]):
    def __init__(self) -> None:
        super().__init__(LISTING, BY_SUIT, Placement, POSITION_FIELDS)

    def rules(self, settings: Settings) -> Rules:
        return Rules(settings)

    def deal(self, rules: Rules, secret: bytes, events: Events) -> YubokuminState:
        return deal(rules, events)

    def parse_move(self, words: Words) -> Placement:
        return parse_move(words)

    def read_move(self, typed: TypedMove) -> Placement:
        return read_move(typed)

    def legal_moves(self, state: YubokuminState) -> Sequence[Placement]:
        return legal_moves(state)

    def check(self, state: YubokuminState, move: Placement) -> Violation | None:
        return check(state, move)

    def apply(
        self, state: YubokuminState, move: Placement, secret: bytes, events: Events
    ) -> YubokuminState:
        return apply(state, move, events)

    def passive_move(self, state: YubokuminState) -> Placement:
        return passive_move(state)

    def turn_goes_on(self, before: YubokuminState, move: Placement, after: YubokuminState) -> bool:
        return False

    def prompt(self, state: YubokuminState) -> Detail:
        return (PROMPT if state.grid.tiles else FIRST_PROMPT).about()

    def result(self, state: YubokuminState, winners: list[int]) -> Detail:
        return result(state, winners)

    def facts(self, state: YubokuminState, sight: Sight, voice: Voice) -> Json:
        return facts(state, voice)

    def view(self, state: YubokuminState, sight: Sight) -> Json:
        return view(state)

    def read_position(self, rules: Rules, position: JsonReader, secret: bytes) -> YubokuminState:
        return read_position(rules, position)

    def write_state(self, state: YubokuminState, out: Writer) -> None:
        write_state(state, out)

    def read_state(self, rules: Rules, reader: Reader) -> YubokuminState:
        return read_state(rules, reader)

    def verify(self, state: YubokuminState) -> None:
        verify(state)
