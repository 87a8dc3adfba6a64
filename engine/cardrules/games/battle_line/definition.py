"""Battle Line, as the referee sees it."""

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
from cardrules.games.battle_line.bot.strategy import BattleLineStrategy
from cardrules.games.battle_line.house.book import HOUSE_RULES
from cardrules.games.battle_line.rules import legality, moves, play
from cardrules.games.battle_line.rules.board import BattleLineBoard
from cardrules.games.battle_line.rules.hooks import BattleLineRule
from cardrules.games.battle_line.rules.moves import BattleLineMove
from cardrules.games.battle_line.rules.state import BattleLineState, verify
from cardrules.games.battle_line.rules.terms import Rules
from cardrules.games.battle_line.words.listing import LISTING
from cardrules.games.battle_line.words.prompts import prompt
from cardrules.games.battle_line.words.scene import BattleLineScenery
from cardrules.line.house.book import BASIC_CLAIMS
from cardrules.line.words.facts import flag_facts, how_won


class BattleLine(BuiltInGame[Rules, BattleLineState, BattleLineMove]):
    def parts(self) -> Parts:
        return Parts(
            listing=LISTING,
            deck=BY_SUIT,
            move_type=BattleLineMove,
            board=BattleLineBoard,
            hooks=Hooks,
            house_rules=HOUSE_RULES,
            rule_type=BattleLineRule,
        )

    def basic_rules(self, settings: Settings) -> Rules:
        return Rules(settings, BASIC_CLAIMS)

    def blank_state(self, rules: Rules) -> BattleLineState:
        return BattleLineState(rules)

    def deal(self, rules: Rules, secret: bytes, events: Events) -> BattleLineState:
        return play.deal(rules, secret, events)

    def parse_move(self, words: Words) -> BattleLineMove:
        return moves.parse_move(words)

    def read_move(self, typed: TypedMove) -> BattleLineMove:
        return moves.read_move(typed)

    def listed_moves(self, state: BattleLineState) -> list[BattleLineMove]:
        return legality.legal_moves(state)

    def refusal(self, state: BattleLineState, move: BattleLineMove) -> Violation | None:
        return legality.check(state, move)

    def play(
        self, state: BattleLineState, move: BattleLineMove, secret: bytes, events: Events
    ) -> BattleLineState:
        return play.apply(state, move, events)

    def least_move(self, state: BattleLineState) -> BattleLineMove:
        return legality.passive_move(state)

    def usual_prompt(self, state: BattleLineState) -> Detail:
        return prompt(state)

    def result(self, state: BattleLineState, winners: list[int]) -> Detail:
        return how_won(state.line)

    def facts(self, state: BattleLineState, sight: Sight, voice: Voice) -> Json:
        return {"flags": flag_facts(state, voice)}

    def scenery(self) -> BattleLineScenery:
        return BattleLineScenery()

    def strategy(self, search: Search, start: BattleLineState) -> BattleLineStrategy:
        return BattleLineStrategy(search, start)

    def finish_position(self, state: BattleLineState, position: Position) -> None:
        state.rules.dealing.place_unlisted(position)
        super().finish_position(state, position)

    def verify_play(self, state: BattleLineState) -> None:
        verify(state)
