"""Yūbokumin, as the referee sees it."""

from collections.abc import Sequence

from cardrules.authoring.built_in import BuiltInGame, Parts
from cardrules.authoring.events import Events
from cardrules.authoring.position import Position
from cardrules.authoring.rule_generated import Hooks
from cardrules.authoring.strategy import Search
from cardrules.core.cards import BY_SUIT
from cardrules.core.json_reader import Json
from cardrules.core.notation import TypedMove, Words
from cardrules.core.options import Settings
from cardrules.core.piles import Sight
from cardrules.core.speech import Detail, Voice
from cardrules.core.violation import Violation
from cardrules.games.yubokumin.bot.strategy import YubokuminStrategy
from cardrules.games.yubokumin.house.book import HOUSE_RULES
from cardrules.games.yubokumin.rules import legality, moves, play
from cardrules.games.yubokumin.rules.board import YubokuminBoard
from cardrules.games.yubokumin.rules.hooks import YubokuminRule
from cardrules.games.yubokumin.rules.moves import Placement
from cardrules.games.yubokumin.rules.state import YubokuminState, next_with_cards, verify
from cardrules.games.yubokumin.rules.terms import Rules
from cardrules.games.yubokumin.words.facts import FIRST_PROMPT, PROMPT, facts, result
from cardrules.games.yubokumin.words.listing import LISTING
from cardrules.games.yubokumin.words.scene import YubokuminScenery


class Yubokumin(BuiltInGame[Rules, YubokuminState, Placement]):
    def parts(self) -> Parts:
        return Parts(
            listing=LISTING,
            deck=BY_SUIT,
            move_type=Placement,
            board=YubokuminBoard,
            hooks=Hooks,
            house_rules=HOUSE_RULES,
            rule_type=YubokuminRule,
        )

    def basic_rules(self, settings: Settings) -> Rules:
        return Rules(settings)

    def blank_state(self, rules: Rules) -> YubokuminState:
        return YubokuminState(rules)

    def deal(self, rules: Rules, secret: bytes, events: Events) -> YubokuminState:
        return play.deal(rules, events)

    def parse_move(self, words: Words) -> Placement:
        return moves.parse_move(words)

    def read_move(self, typed: TypedMove) -> Placement:
        return moves.read_move(typed)

    def listed_moves(self, state: YubokuminState) -> Sequence[Placement]:
        return legality.legal_moves(state)

    def refusal(self, state: YubokuminState, move: Placement) -> Violation | None:
        return legality.check(state, move)

    def play(
        self, state: YubokuminState, move: Placement, secret: bytes, events: Events
    ) -> YubokuminState:
        return play.apply(state, move, events)

    def least_move(self, state: YubokuminState) -> Placement:
        return legality.passive_move(state)

    def turn_goes_on(self, before: YubokuminState, move: Placement, after: YubokuminState) -> bool:
        return False

    def usual_prompt(self, state: YubokuminState) -> Detail:
        return (PROMPT if state.grid.tiles else FIRST_PROMPT).about()

    def result(self, state: YubokuminState, winners: list[int]) -> Detail:
        return result(state, winners)

    def facts(self, state: YubokuminState, sight: Sight, voice: Voice) -> Json:
        return facts(state, voice)

    def scenery(self) -> YubokuminScenery:
        return YubokuminScenery()

    def strategy(self, search: Search, start: YubokuminState) -> YubokuminStrategy:
        return YubokuminStrategy(search, start)

    def finish_position(self, state: YubokuminState, position: Position) -> None:
        if position.given.length("received"):
            cause = "must be empty: nobody receives cards in this game"
            raise position.given.error("received", cause)
        state.turn = next_with_cards(state.hands, state.turn, state.turn)

    def verify_play(self, state: YubokuminState) -> None:
        verify(state)
