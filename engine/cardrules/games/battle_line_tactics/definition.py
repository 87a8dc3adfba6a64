"""Battle Line with tactics, as the referee sees it."""

from cardrules.authoring.built_in import BuiltInGame, Parts
from cardrules.authoring.events import Events
from cardrules.authoring.position import Position
from cardrules.authoring.rule_generated import Hooks
from cardrules.authoring.strategy import Search
from cardrules.core.json_reader import Json
from cardrules.core.notation import TypedMove, Words
from cardrules.core.options import Settings
from cardrules.core.piles import Sight
from cardrules.core.speech import Detail, Voice
from cardrules.core.violation import Violation
from cardrules.games.battle_line_tactics.bot.strategy import TacticsStrategy
from cardrules.games.battle_line_tactics.house.book import HOUSE_RULES
from cardrules.games.battle_line_tactics.rules import legality, moves, play
from cardrules.games.battle_line_tactics.rules.board import TacticsBoard
from cardrules.games.battle_line_tactics.rules.cards import DECK
from cardrules.games.battle_line_tactics.rules.hooks import TacticsRule
from cardrules.games.battle_line_tactics.rules.moves import TacticsMove
from cardrules.games.battle_line_tactics.rules.position import fill_in_unsaid
from cardrules.games.battle_line_tactics.rules.state import TacticsState, verify
from cardrules.games.battle_line_tactics.rules.terms import Rules
from cardrules.games.battle_line_tactics.words.facts import facts, prompt, result
from cardrules.games.battle_line_tactics.words.listing import LISTING
from cardrules.games.battle_line_tactics.words.scene import TacticsScenery
from cardrules.line.house.book import BASIC_CLAIMS


class BattleLineTactics(BuiltInGame[Rules, TacticsState, TacticsMove]):
    def parts(self) -> Parts:
        return Parts(
            listing=LISTING,
            deck=DECK,
            move_type=TacticsMove,
            board=TacticsBoard,
            hooks=Hooks,
            house_rules=HOUSE_RULES,
            rule_type=TacticsRule,
        )

    def basic_rules(self, settings: Settings) -> Rules:
        return Rules(settings, BASIC_CLAIMS)

    def blank_state(self, rules: Rules) -> TacticsState:
        return TacticsState(rules)

    def deal(self, rules: Rules, secret: bytes, events: Events) -> TacticsState:
        return play.deal(rules, secret, events)

    def parse_move(self, words: Words) -> TacticsMove:
        return moves.parse_move(words)

    def read_move(self, typed: TypedMove) -> TacticsMove:
        return moves.read_move(typed)

    def listed_moves(self, state: TacticsState) -> list[TacticsMove]:
        return legality.legal_moves(state)

    def refusal(self, state: TacticsState, move: TacticsMove) -> Violation | None:
        return legality.check(state, move)

    def play(
        self, state: TacticsState, move: TacticsMove, secret: bytes, events: Events
    ) -> TacticsState:
        return play.apply(state, move, events)

    def least_move(self, state: TacticsState) -> TacticsMove:
        return legality.passive_move(state)

    def usual_prompt(self, state: TacticsState) -> Detail:
        return prompt(state)

    def result(self, state: TacticsState, winners: list[int]) -> Detail:
        return result(state, winners)

    def facts(self, state: TacticsState, sight: Sight, voice: Voice) -> Json:
        return facts(state, sight.player, voice)

    def scenery(self) -> TacticsScenery:
        return TacticsScenery()

    def strategy(self, search: Search, start: TacticsState) -> TacticsStrategy:
        return TacticsStrategy(search, start)

    def finish_position(self, state: TacticsState, position: Position) -> None:
        super().finish_position(state, position)
        fill_in_unsaid(state, position)

    def verify_play(self, state: TacticsState) -> None:
        verify(state)
