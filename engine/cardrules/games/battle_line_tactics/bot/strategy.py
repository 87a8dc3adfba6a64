"""What the search knows of Battle Line with tactics: above all, when a tactic pays."""

from typing import Final

from cardrules.authoring.strategy import NEVER, Dice, Search
from cardrules.core.cards import Card, CardSet, cards_in
from cardrules.core.protocol import Move
from cardrules.games.battle_line_tactics.rules.cards import (
    CAVALRY,
    PACK,
    SCOUT,
    SHIELD,
    TACTIC,
    TROOP,
    is_troop,
    tactics_in,
)
from cardrules.games.battle_line_tactics.rules.legality import PLACINGS, passive_move
from cardrules.games.battle_line_tactics.rules.moves import Kind, TacticsMove
from cardrules.games.battle_line_tactics.rules.play import apply
from cardrules.games.battle_line_tactics.rules.state import TacticsState
from cardrules.games.battle_line_tactics.rules.terms import FLAGS, Phase
from cardrules.line.bot.forecasts import ANY_SUIT, Shape, shape_of
from cardrules.line.bot.strategy import LineStrategy
from cardrules.line.rules.ranks import Rank

# With fewer troops to draw, playouts go on to the end.
_STOCK_NEAR_THE_END: Final = 6
# With more, it is too early to give up a troop for a tactic.
_STOCK_FOR_A_TACTIC: Final = 30
_LEADER_SUM: Final = 10


class TacticsStrategy(LineStrategy[TacticsState, TacticsMove]):
    def __init__(self, search: Search, start: TacticsState) -> None:
        super().__init__(search, PACK, _LEADER_SUM)
        self.move_cost = 4
        if start.phase is not Phase.PLAY:
            self.width = 1
        if len(start.stock) >= _STOCK_NEAR_THE_END:
            # A turn is a card and a draw.
            self.horizon = 2 * self.turns_ahead

    def appeals(self, state: TacticsState, moves: list[TacticsMove]) -> list[float]:
        # `moves` may be only some of them.
        if any(move.kind is Kind.CLAIM for move in self.search.definition.legal_moves(state)):
            return [0.0 if move.kind is Kind.CLAIM else NEVER for move in moves]
        if state.phase is Phase.DRAW or state.phase is Phase.SCOUT:
            deck = TACTIC if _wants_a_tactic(state) else TROOP
            return [0.0 if move.deck == deck else NEVER for move in moves]
        lead = self.judge(state, state.turn).lead
        judgement = self.judge(state, state.turn, self.search.is_for_a_beginner)
        by_troop = {
            troop: judgement.appeals_of(troop) for troop in cards_in(state.hands[state.turn].troops)
        }
        appeals: list[float] = []
        for move in moves:
            if move.kind is Kind.RETURN:
                appeals.append(-_use_of(state, move.card, by_troop))
            elif move.kind is Kind.PLACE and is_troop(move.card):
                appeals.append(by_troop[move.card][move.flag])
            elif move.plays_a_card():
                appeals.append(self._appeal_of_tactic(state, move, lead))
            else:
                appeals.append(0.0)
        return appeals

    def playout_move(self, state: TacticsState, dice: Dice) -> Move:
        """Troops alone: a tactic has too many uses to weigh in every playout."""
        for flag in state.rules.claims.claimable(state):
            return TacticsMove(Kind.CLAIM, flag=flag)
        best = passive_move(state)
        if best.kind is not Kind.PLACE:
            return best
        player = state.turn
        held, room = self.held(state, player), state.flags_with_room(player)
        _, troop, flag = self.judge(state, player).best_placing(held, room)
        return PLACINGS[troop][flag]

    def held(self, state: TacticsState, player: int) -> CardSet:
        return state.hands[player].troops

    def worth_in_hand(self, state: TacticsState, player: int) -> float:
        tactics = tactics_in(state.hands[player].tactics)
        return max([0.0] + [_kept(state, player, tactic) for tactic in tactics])

    def stock_size(self, state: TacticsState) -> int:
        return len(state.stock)

    def has_cards_to_draw(self, state: TacticsState) -> bool:
        """SCOUT puts cards back, and its player then knows more than the other."""
        return bool(state.stock or state.tactics_stock) or state.phase is not Phase.PLAY

    def shape(self, state: TacticsState, flag: int, player: int) -> Shape:
        """Until its side is complete, SHIELD is taken for a 3."""
        side = state.side_cards(flag, player)
        shape = shape_of(PACK, side.troops, state.size(flag))
        if side.wilds():
            for wild in tactics_in(side.wilds()):
                if wild in (CAVALRY, SHIELD):
                    shape = shape.plus(Rank(7 if wild == CAVALRY else 2), ANY_SUIT)
                else:
                    shape = shape.plus_wild()
        return shape

    def _appeal_of_tactic(self, state: TacticsState, move: TacticsMove, lead: float) -> float:
        player, after = state.turn, apply(state, move, None)
        if after.line.winner == player:
            return float(FLAGS)
        return self.judge(after, player).lead - lead - _kept(state, player, move.card)


def _wants_a_tactic(state: TacticsState) -> bool:
    """One at a time, only while it could be played, and once there are flags to turn."""
    player = state.turn
    if state.phase is Phase.SCOUT or state.hands[player].tactics:
        return False
    return not state.is_ahead_in_tactics(player) and len(state.stock) <= _STOCK_FOR_A_TACTIC


def _kept(state: TacticsState, player: int, tactic: Card) -> float:
    """What a tactic is worth in the hand: a flag, and less as the game runs out."""
    if tactic == SCOUT or not state.may_use(player, tactic):
        return 0.0
    return min(1.0, len(state.stock) / 20)


def _use_of(state: TacticsState, card: Card, by_troop: dict[Card, list[float]]) -> float:
    """How much a card would be missed if SCOUT put it back. SCOUT has used up a turn's tactic."""
    room = state.flags_with_room(state.turn)
    if not is_troop(card) or not room:
        return -float(FLAGS)
    return max([by_troop[card][flag] for flag in room])
