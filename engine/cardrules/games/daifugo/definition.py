"""Daifugō, as the referee sees it."""

from cardrules.authoring.built_in import BuiltInGame, Parts
from cardrules.authoring.events import Events
from cardrules.authoring.fields import Lifetime
from cardrules.authoring.position import Position
from cardrules.authoring.rule_book import RuleBook
from cardrules.authoring.strategy import Search
from cardrules.core.carry_over import CarryOver
from cardrules.core.json_reader import Json
from cardrules.core.notation import TypedMove, Words
from cardrules.core.options import Settings
from cardrules.core.piles import Sight
from cardrules.core.speech import Detail, Voice
from cardrules.core.violation import Violation
from cardrules.games.daifugo.bot.strategy import DaifugoStrategy
from cardrules.games.daifugo.house.book import HOUSE_RULES
from cardrules.games.daifugo.house.entries import OWN_RULES, own_rows
from cardrules.games.daifugo.house.fouls import without_idle_fouls
from cardrules.games.daifugo.rules import legality
from cardrules.games.daifugo.rules.board import DaifugoBoard
from cardrules.games.daifugo.rules.cards import DECK
from cardrules.games.daifugo.rules.consistency import verify
from cardrules.games.daifugo.rules.deal import first_deal
from cardrules.games.daifugo.rules.hooks import DaifugoRule
from cardrules.games.daifugo.rules.hooks_generated import DaifugoHooks
from cardrules.games.daifugo.rules.moves import DaifugoMove
from cardrules.games.daifugo.rules.notation import parse_move, read_move
from cardrules.games.daifugo.rules.play import apply
from cardrules.games.daifugo.rules.position import finish
from cardrules.games.daifugo.rules.state import DaifugoState
from cardrules.games.daifugo.rules.terms import Phase, Rules
from cardrules.games.daifugo.words.facts import facts_for, prompt_for
from cardrules.games.daifugo.words.listing import LISTING
from cardrules.games.daifugo.words.scene import DaifugoScenery, refused_plays


class Daifugo(BuiltInGame[Rules, DaifugoState, DaifugoMove]):
    def parts(self) -> Parts:
        return Parts(
            listing=LISTING,
            deck=DECK,
            move_type=DaifugoMove,
            board=DaifugoBoard,
            hooks=DaifugoHooks,
            house_rules=HOUSE_RULES,
            rule_type=DaifugoRule,
            lifetimes=list(Lifetime),
        )

    def basic_rules(self, settings: Settings) -> Rules:
        return Rules(settings)

    def rules(self, settings: Settings) -> Rules:
        rows = own_rows(settings) if OWN_RULES in self.book.rules else []
        book = RuleBook([*self.book.rules, *rows])
        in_force = without_idle_fouls(book.in_force(settings), settings)
        rules = self.rules_with(settings, in_force)
        rules.own_rows = rows
        for rule in in_force:
            assert isinstance(rule, DaifugoRule)
            rule.enlist(rules)
        return rules

    def blank_state(self, rules: Rules) -> DaifugoState:
        return DaifugoState(rules)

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

    def listed_moves(self, state: DaifugoState) -> list[DaifugoMove]:
        return legality.legal_moves(state)

    def most_moves(self, state: DaifugoState) -> int:
        return legality.most_moves(state)

    def canonical(self, state: DaifugoState, move: DaifugoMove) -> DaifugoMove:
        return legality.canonical(state, move)

    def refusal(self, state: DaifugoState, move: DaifugoMove) -> Violation | None:
        return legality.check(state, move)

    def play(
        self, state: DaifugoState, move: DaifugoMove, secret: bytes, events: Events
    ) -> DaifugoState:
        return apply(state, move, secret, events)

    def least_move(self, state: DaifugoState) -> DaifugoMove:
        return legality.passive_move(state)

    def after_resigning(
        self, state: DaifugoState, player: int, secret: bytes, events: Events
    ) -> DaifugoState:
        resign = state.rules.placing.resign
        return state if resign is None else resign(state, player, secret, events)

    def turn_goes_on(self, before: DaifugoState, move: DaifugoMove, after: DaifugoState) -> bool:
        """A turn is one move, and any that it asks for. A lead that it earns is a new turn."""
        return after.phase is Phase.EFFECT

    def keep_received(self, before: DaifugoState, after: DaifugoState) -> None:
        after.keep_received(before)

    def usual_prompt(self, state: DaifugoState) -> Detail:
        return prompt_for(state)

    def facts(self, state: DaifugoState, sight: Sight, voice: Voice) -> Json:
        return facts_for(state, sight.player, voice)

    def drop_what_is_due(self, facts: Json) -> None:
        facts.pop("gift", None)

    def scenery(self) -> DaifugoScenery:
        return DaifugoScenery()

    def refused_moves(self, state: DaifugoState) -> list[tuple[DaifugoMove, Violation]]:
        return super().refused_moves(state) + refused_plays(state)

    def strategy(self, search: Search, start: DaifugoState) -> DaifugoStrategy:
        return DaifugoStrategy(search, start)

    def finish_position(self, state: DaifugoState, position: Position) -> None:
        finish(state, position)

    def verify_play(self, state: DaifugoState) -> None:
        verify(state)
