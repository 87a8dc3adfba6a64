"""Daifugō, as the engine sees it."""

from collections.abc import Sequence
from typing import Final

from cardrules.authoring.definition import Definition
from cardrules.authoring.events import Events
from cardrules.core.binary import Reader, Writer
from cardrules.core.carry_over import CarryOver
from cardrules.core.json_reader import Json, JsonReader
from cardrules.core.listing import Listing
from cardrules.core.notation import TypedMove, Words
from cardrules.core.options import Settings
from cardrules.core.piles import Sight
from cardrules.core.speech import Detail, Voice
from cardrules.core.text import Text
from cardrules.core.violation import Violation
from cardrules.games.daifugo.house.book import BOOK
from cardrules.games.daifugo.rules import legality, passive
from cardrules.games.daifugo.rules.cards import DECK
from cardrules.games.daifugo.rules.consistency import verify
from cardrules.games.daifugo.rules.deal import first_deal
from cardrules.games.daifugo.rules.hooks import HouseRule
from cardrules.games.daifugo.rules.moves import DaifugoMove
from cardrules.games.daifugo.rules.notation import parse_move, read_move
from cardrules.games.daifugo.rules.play import apply
from cardrules.games.daifugo.rules.position import POSITION_FIELDS, read_position, view
from cardrules.games.daifugo.rules.state import DaifugoState
from cardrules.games.daifugo.rules.terms import Rules
from cardrules.games.daifugo.storage import read_state, write_state
from cardrules.games.daifugo.words.facts import facts_for, prompt_for
from cardrules.games.daifugo.words.listing import LISTING
from cardrules.house.rule import RuleBook, options_of, refusals_of, special_cards_of


class Daifugo(Definition[Rules, DaifugoState, DaifugoMove]):
    def __init__(self, listing: Listing = LISTING, book: RuleBook = BOOK) -> None:
        fields = (*POSITION_FIELDS, *[field.name for field in book.fields])
        _require_distinct([option.name for option in listing.options], "option")
        _require_distinct(list(fields), "field")
        super().__init__(listing, DECK, DaifugoMove, fields)
        self._book: Final = book

    def rules(self, settings: Settings) -> Rules:
        return Rules(settings, self._book)

    def deal(self, rules: Rules, secret: bytes, events: Events) -> DaifugoState:
        return first_deal(rules, CarryOver([0] * rules.players, []), secret, events)

    def carried_deal(
        self, rules: Rules, carried: CarryOver, secret: bytes, events: Events
    ) -> DaifugoState:
        return first_deal(rules, carried, secret, events)

    def parse_move(self, words: Words) -> DaifugoMove:
        return parse_move(words)

    def read_move(self, typed: TypedMove) -> DaifugoMove:
        return read_move(typed)

    def legal_moves(self, state: DaifugoState) -> list[DaifugoMove]:
        return legality.legal_moves(state)

    def most_moves(self, state: DaifugoState) -> int:
        return legality.most_moves(state)

    def canonical(self, state: DaifugoState, move: DaifugoMove) -> DaifugoMove:
        return legality.canonical(state, move)

    def check(self, state: DaifugoState, move: DaifugoMove) -> Violation | None:
        return legality.check(state, move)

    def warning(self, state: DaifugoState, move: DaifugoMove) -> Violation | None:
        return legality.warning(state, move)

    def may_warn(self, state: DaifugoState) -> bool:
        return legality.may_warn(state)

    def apply(
        self, state: DaifugoState, move: DaifugoMove, secret: bytes, events: Events
    ) -> DaifugoState:
        return apply(state, move, secret, events)

    def passive_move(self, state: DaifugoState) -> DaifugoMove:
        return passive.passive_move(state)

    def turn_goes_on(self, before: DaifugoState, move: DaifugoMove, after: DaifugoState) -> bool:
        return passive.turn_goes_on(after)

    def prompt(self, state: DaifugoState) -> Detail:
        return prompt_for(state)

    def facts(self, state: DaifugoState, sight: Sight, voice: Voice) -> Json:
        return facts_for(state, sight.player, voice)

    def view(self, state: DaifugoState, sight: Sight) -> Json:
        return view(state, sight)

    def read_position(self, rules: Rules, position: JsonReader, secret: bytes) -> DaifugoState:
        return read_position(rules, position, secret)

    def write_state(self, state: DaifugoState, out: Writer) -> None:
        write_state(state, out)

    def read_state(self, rules: Rules, reader: Reader) -> DaifugoState:
        return read_state(rules, reader)

    def verify(self, state: DaifugoState) -> None:
        verify(state)


def derive(id: str, names: Text, description: Text, rules: Sequence[HouseRule]) -> Daifugo:
    """A game for a plug-in: Daifugō, with these house rules after all of its own."""
    codes = tuple([code for code in refusals_of(rules) if code not in LISTING.refusals])
    listing = LISTING.derived(
        id, names, description, options_of(rules), codes, special_cards_of(rules)
    )
    return Daifugo(listing, BOOK.with_rules(rules))


def _require_distinct(names: list[str], what: str) -> None:
    for name in names:
        if names.count(name) > 1:
            raise ValueError(f"Daifugō already has the {what} {name}")
