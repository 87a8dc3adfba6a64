"""What the search knows of Battle Line, beyond what it knows of both games."""

from typing import Final

from cardrules.authoring.strategy import NEVER, Dice, Search
from cardrules.core.cards import JOKER, CardSet, cards_in, joker_count, naturals
from cardrules.core.protocol import Move
from cardrules.games.battle_line.rules.legality import PLAYS, passive_move
from cardrules.games.battle_line.rules.moves import BattleLineMove, Verb
from cardrules.games.battle_line.rules.state import BattleLineState
from cardrules.games.battle_line.rules.terms import PACK
from cardrules.line.bot.forecasts import Shape, shape_of
from cardrules.line.bot.strategy import LineStrategy
from cardrules.line.rules.flags import other
from cardrules.line.rules.state import SIDE_SIZE

# What a joker is worth while it is still in the hand.
_JOKER_KEPT: Final = 0.5
# A formation with a joker is the weakest of its kind, as if the joker took from its sum.
_JOKER_SUM: Final = -40
# With a smaller stock, playouts go on to the end.
_STOCK_NEAR_THE_END: Final = 12


class BattleLineStrategy(LineStrategy[BattleLineState, BattleLineMove]):
    def __init__(self, search: Search, start: BattleLineState) -> None:
        super().__init__(search, PACK, _JOKER_SUM)
        self.move_cost = 10
        moves_a_turn = 2 if start.rules.claims.waits_for_end() else 1
        if len(start.stock) >= _STOCK_NEAR_THE_END:
            self.horizon = self.turns_ahead * moves_a_turn

    def appeals(self, state: BattleLineState, moves: list[BattleLineMove]) -> list[float]:
        if any(move.verb is not Verb.PLAY for move in moves):
            return [0.0 if move.verb is Verb.CLAIM else NEVER for move in moves]
        judgement = self.judge(state, state.turn, self.search.is_for_a_beginner)
        by_card = {
            card: judgement.appeals_of(card) for card in cards_in(self.held(state, state.turn))
        }
        return [
            judgement.appeal_of_wild(move.flag) - _JOKER_KEPT
            if move.card == JOKER
            else by_card[move.card][move.flag]
            for move in moves
        ]

    def playout_move(self, state: BattleLineState, dice: Dice) -> Move:
        for flag in state.rules.claims.claimable(state):
            return BattleLineMove(Verb.CLAIM, flag=flag)
        player = state.turn
        room = state.flags_with_room(player)
        if state.played or not room:
            return passive_move(state)
        judgement = self.judge(state, player)
        most, card, best_flag = judgement.best_placing(self.held(state, player), room)
        if joker_count(state.hands[player]):
            for flag in room:
                appeal = judgement.appeal_of_wild(flag) - _JOKER_KEPT
                if appeal > most:
                    most, card, best_flag = appeal, JOKER, flag
        return PLAYS[card][best_flag]

    def held(self, state: BattleLineState, player: int) -> CardSet:
        return naturals(state.hands[player])

    def worth_in_hand(self, state: BattleLineState, player: int) -> float:
        jokers = joker_count(state.hands[player]) - joker_count(state.hands[other(player)])
        return jokers * _JOKER_KEPT

    def stock_size(self, state: BattleLineState) -> int:
        return len(state.stock)

    def shape(self, state: BattleLineState, flag: int, player: int) -> Shape:
        cards = state.side(flag, player)
        shape = shape_of(PACK, naturals(cards), SIDE_SIZE)
        for _ in range(joker_count(cards)):
            shape = shape.plus_wild()
        return shape
