"""Seven Bridge, as the referee sees it."""

from typing import Final

from cardrules.authoring.built_in import BuiltInGame, Parts
from cardrules.authoring.events import Events
from cardrules.authoring.position import Position
from cardrules.authoring.strategy import Search
from cardrules.core.cards import BY_SUIT
from cardrules.core.carry_over import CarryOver
from cardrules.core.json_reader import Json
from cardrules.core.notation import TypedMove, Words
from cardrules.core.options import Settings
from cardrules.core.piles import Sight
from cardrules.core.speech import Detail, Voice
from cardrules.core.violation import Violation
from cardrules.games.seven_bridge.bot.strategy import SevenBridgeStrategy
from cardrules.games.seven_bridge.house.book import HOUSE_RULES, HOUSE_VERBS
from cardrules.games.seven_bridge.rules import consistency, legality, moves, play
from cardrules.games.seven_bridge.rules.board import SevenBridgeBoard
from cardrules.games.seven_bridge.rules.deals import first_deal
from cardrules.games.seven_bridge.rules.hooks import SevenBridgeRule
from cardrules.games.seven_bridge.rules.hooks_generated import SevenBridgeHooks
from cardrules.games.seven_bridge.rules.moves import BASIC_VERBS, DISCARD, PASS, SevenBridgeMove
from cardrules.games.seven_bridge.rules.offers import Offering
from cardrules.games.seven_bridge.rules.state import SevenBridgeState
from cardrules.games.seven_bridge.rules.terms import LARGEST_SCORE, Rules
from cardrules.games.seven_bridge.words.facts import facts, prompt, result
from cardrules.games.seven_bridge.words.listing import LISTING
from cardrules.games.seven_bridge.words.scene import SevenBridgeScenery

_VERBS: Final = {verb.word: verb for verb in BASIC_VERBS + HOUSE_VERBS}


class SevenBridge(BuiltInGame[Rules, SevenBridgeState, SevenBridgeMove]):
    def parts(self) -> Parts:
        return Parts(
            listing=LISTING,
            deck=BY_SUIT,
            move_type=SevenBridgeMove,
            board=SevenBridgeBoard,
            rule_type=SevenBridgeRule,
            hooks=SevenBridgeHooks,
            house_rules=HOUSE_RULES,
        )

    def basic_rules(self, settings: Settings) -> Rules:
        return Rules(settings, Offering())

    def blank_state(self, rules: Rules) -> SevenBridgeState:
        return SevenBridgeState(rules)

    def deal(self, rules: Rules, secret: bytes, events: Events) -> SevenBridgeState:
        return first_deal(rules, [0] * rules.players, 0, secret, events)

    def carried_deal(
        self, rules: Rules, carried: CarryOver, secret: bytes, events: Events
    ) -> SevenBridgeState:
        return first_deal(
            rules, carried.scores_within(LARGEST_SCORE), carried.deals_played, secret, events
        )

    def parse_move(self, words: Words) -> SevenBridgeMove:
        return moves.parse_move(words, _VERBS)

    def read_move(self, typed: TypedMove) -> SevenBridgeMove:
        return moves.read_move(typed, _VERBS)

    def as_player(self, state: SevenBridgeState, player: int) -> SevenBridgeState:
        return state.as_player(player)

    def canonical(self, state: SevenBridgeState, move: SevenBridgeMove) -> SevenBridgeMove:
        return state.rules.wilds.canonical(move, state.melds, state.discards, state.rules.runs)

    def listed_moves(self, state: SevenBridgeState) -> list[SevenBridgeMove]:
        return legality.legal_moves(state)

    def refusal(self, state: SevenBridgeState, move: SevenBridgeMove) -> Violation | None:
        return legality.check(state, move)

    def play(
        self, state: SevenBridgeState, move: SevenBridgeMove, secret: bytes, events: Events
    ) -> SevenBridgeState:
        return play.apply(state, move, secret, events)

    def least_move(self, state: SevenBridgeState) -> SevenBridgeMove:
        return legality.passive_move(state)

    def turn_goes_on(
        self, before: SevenBridgeState, move: SevenBridgeMove, after: SevenBridgeState
    ) -> bool:
        """A pass is a turn of its own."""
        return move.verb is not DISCARD and move.verb is not PASS and before.deal == after.deal

    def usual_prompt(self, state: SevenBridgeState) -> Detail:
        return prompt(state, self.legal_moves(state))

    def result(self, state: SevenBridgeState, winners: list[int]) -> Detail:
        return result(state, winners)

    def facts(self, state: SevenBridgeState, sight: Sight, voice: Voice) -> Json:
        return facts(state, sight.player, voice)

    def drop_what_is_due(self, facts: Json) -> None:
        facts["onOffer"] = ""

    def scenery(self) -> SevenBridgeScenery:
        return SevenBridgeScenery()

    def strategy(self, search: Search, start: SevenBridgeState) -> SevenBridgeStrategy:
        return SevenBridgeStrategy(search, start)

    def finish_position(self, state: SevenBridgeState, position: Position) -> None:
        super().finish_position(state, position)
        consistency.finish_position(state, position.given)

    def verify_play(self, state: SevenBridgeState) -> None:
        consistency.verify(state)
