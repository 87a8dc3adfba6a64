"""What the search knows of Battle Line with tactics: each flag's odds, and when a tactic pays."""

from typing import Final

from cardrules.authoring.strategy import NEVER, Dice, Search, Strategy
from cardrules.core.cards import NO_CARDS, Card, cards_in, outside
from cardrules.core.protocol import Move
from cardrules.games.battle_line_tactics.rules.cards import (
    ALL_TROOPS,
    CAVALRY,
    PACK,
    SCOUT,
    SHIELD,
    TACTIC,
    TROOP,
    is_troop,
    tactics_in,
)
from cardrules.games.battle_line_tactics.rules.legal_moves import (
    PLACINGS,
    claimable_flags,
    passive_move,
)
from cardrules.games.battle_line_tactics.rules.moves import Kind, TacticsMove
from cardrules.games.battle_line_tactics.rules.play import apply
from cardrules.games.battle_line_tactics.rules.proofs import off_the_table, strongest
from cardrules.games.battle_line_tactics.rules.state import FLAGS, Phase, TacticsState, hand_of
from cardrules.line.bot.judgement import (
    GUESSES,
    TRUST,
    TURNS_AHEAD,
    WIDTH,
    Front,
    Judgement,
    at_a_glance,
    chance_of_winning,
    supplies,
)
from cardrules.line.bot.outlook import ANY_SUIT, Hope, Shape, Supply, certain, shape_of
from cardrules.line.rules.flags import flag_of, other, side_at
from cardrules.line.rules.ranks import Rank

# With fewer troops to draw, playouts go on to the end.
_STOCK_NEAR_THE_END: Final = 6
# With more, it is too early to give up a troop for a tactic.
_STOCK_FOR_A_TACTIC: Final = 30
_LEADER_SUM: Final = 10


class TacticsStrategy(Strategy[TacticsState, TacticsMove]):
    def __init__(self, search: Search, start: TacticsState) -> None:
        super().__init__(search)
        self.move_cost = 7
        self.width = WIDTH if start.phase is Phase.PLAY else 1
        self.trust, self.guesses = TRUST, GUESSES
        if len(start.stocks[TROOP]) >= _STOCK_NEAR_THE_END:
            # A turn is a card and a draw.
            self.horizon = 2 * TURNS_AHEAD

    def appeals(self, state: TacticsState, moves: list[TacticsMove]) -> list[float]:
        if claimable_flags(state):
            return [0.0 if move.kind is Kind.CLAIM else NEVER for move in moves]
        if state.phase is Phase.DRAW or state.phase is Phase.SCOUT:
            deck = TACTIC if _wants_a_tactic(state) else TROOP
            return [0.0 if move.deck == deck else NEVER for move in moves]
        judgement = _judgement(state, state.turn)
        of_troops = _judgement(state, state.turn, self.search.is_for_a_beginner)
        by_troop = {
            troop: of_troops.appeals_of(troop)
            for troop in cards_in(state.troops[hand_of(state.turn)])
        }
        appeals: list[float] = []
        for move in moves:
            if move.kind is Kind.RETURN:
                appeals.append(-_use_of(state, move.card, by_troop))
            elif move.kind is Kind.PLACE and is_troop(move.card):
                appeals.append(by_troop[move.card][move.flag])
            elif move.plays_a_card():
                appeals.append(_appeal_of_tactic(state, move, judgement))
            else:
                appeals.append(0.0)
        return appeals

    def playout_move(self, state: TacticsState, dice: Dice) -> Move:
        """Troops alone: a tactic has too many uses to weigh in every playout."""
        for flag in claimable_flags(state):
            return TacticsMove(Kind.CLAIM, flag=flag)
        best = passive_move(state)
        if best.kind is not Kind.PLACE:
            return best
        judgement, room = _judgement(state, state.turn), state.flags_with_room(state.turn)
        most = NEVER
        for troop in cards_in(state.troops[hand_of(state.turn)]):
            appeals = judgement.appeals_of(troop)
            for flag in room:
                if appeals[flag] > most:
                    best, most = PLACINGS[troop][flag], appeals[flag]
        return best

    def value(self, state: TacticsState) -> float:
        player = self.search.player
        if self.search.has_ended(state):
            return self.search.share_of_win(state)
        lead = _judgement(state, player).lead
        held = tactics_in(state.tactics[hand_of(player)])
        return chance_of_winning(lead + max([0.0] + [_kept(state, player, one) for one in held]))


def _wants_a_tactic(state: TacticsState) -> bool:
    """One at a time, only while it could be played, and once there are flags to turn."""
    player = state.turn
    if state.phase is Phase.SCOUT or state.tactics[hand_of(player)]:
        return False
    return (
        not state.tactics_played.is_ahead(player)
        and len(state.stocks[TROOP]) <= _STOCK_FOR_A_TACTIC
    )


def _kept(state: TacticsState, player: int, tactic: Card) -> float:
    """What a tactic is worth in the hand: a flag, and less as the game runs out."""
    if tactic == SCOUT or not state.tactics_played.allows(player, tactic):
        return 0.0
    return min(1.0, len(state.stocks[TROOP]) / 20)


def _appeal_of_tactic(state: TacticsState, move: TacticsMove, before: Judgement) -> float:
    player, after = state.turn, apply(state, move, None)
    if after.line.winner == player:
        return float(FLAGS)
    return _judgement(after, player).lead - before.lead - _kept(state, player, move.card)


def _use_of(state: TacticsState, card: Card, by_troop: dict[Card, list[float]]) -> float:
    """How much a card would be missed if SCOUT put it back. SCOUT has used up a turn's tactic."""
    room = state.flags_with_room(state.turn)
    if not is_troop(card) or not room:
        return -float(FLAGS)
    return max([by_troop[card][flag] for flag in room])


def _judgement(state: TacticsState, player: int, is_beginner: bool = False) -> Judgement:
    """A beginner neither counts the troops that have gone, nor reads the other's plans."""
    held = state.troops[hand_of(player)]
    unseen = outside(ALL_TROOPS if is_beginner else off_the_table(state), held)
    my_supply, their_supply = supplies(PACK, held, unseen, len(state.stocks[TROOP]), _LEADER_SUM)
    fronts: list[Front | None] = []
    for flag in range(FLAGS):
        if state.line.is_open(flag):
            my_side, their_side = side_at(flag, player), side_at(flag, other(player))
            mine, theirs = _shape(state, my_side), _shape(state, their_side)
            if is_beginner:
                theirs = at_a_glance(PACK, theirs, state.size(flag))
            my_hope = _hope(state, my_side, mine, my_supply)
            their_hope = _hope(state, their_side, theirs, their_supply)
            fronts.append(Front(mine, my_hope, their_hope, theirs.missing, state.is_foggy(flag)))
        else:
            fronts.append(None)
    return Judgement(PACK, state.line, player, fronts, my_supply)


def _shape(state: TacticsState, side: int) -> Shape:
    """Until its side is complete, SHIELD is taken for a 3."""
    shape = shape_of(PACK, state.troops[side], state.size(flag_of(side)))
    if state.wilds(side):
        for wild in tactics_in(state.wilds(side)):
            if wild in (CAVALRY, SHIELD):
                shape = shape.plus(Rank(7 if wild == CAVALRY else 2), ANY_SUIT)
            else:
                shape = shape.plus_wild()
    return shape


def _hope(state: TacticsState, side: int, shape: Shape, supply: Supply) -> Hope:
    size, fog = state.size(flag_of(side)), state.is_foggy(flag_of(side))
    if shape.missing > 0:
        return supply.outlook(shape, fog)
    return certain(strongest(state.troops[side], state.wilds(side), size, fog, NO_CARDS))
