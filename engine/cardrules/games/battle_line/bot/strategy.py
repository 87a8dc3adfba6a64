"""What the search knows of Battle Line: each flag's odds, from the cards that a player can see."""

from typing import Final

from cardrules.authoring.strategy import NEVER, Dice, Search, Strategy
from cardrules.core.cards import (
    JOKER,
    NATURALS,
    NO_CARDS,
    CardSet,
    cards_in,
    joker_count,
    naturals,
    outside,
)
from cardrules.core.protocol import Move
from cardrules.games.battle_line.rules.legality import PLAYS, claimable_flags, passive_move
from cardrules.games.battle_line.rules.moves import BattleLineMove, Verb
from cardrules.games.battle_line.rules.proofs import PACK, off_the_table, strongest
from cardrules.games.battle_line.rules.state import FLAGS, SIDE_SIZE, BattleLineState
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
from cardrules.line.bot.outlook import Hope, Shape, Supply, certain, shape_of
from cardrules.line.rules.flags import other

# What a joker is worth while it is still in the hand.
_JOKER_KEPT: Final = 0.5
# A formation with a joker is the weakest of its kind, as if the joker took from its sum.
_JOKER_SUM: Final = -40
# With a smaller stock, playouts go on to the end.
_STOCK_NEAR_THE_END: Final = 12


class BattleLineStrategy(Strategy[BattleLineState, BattleLineMove]):
    def __init__(self, search: Search, start: BattleLineState) -> None:
        super().__init__(search)
        self.move_cost = 10
        self.width, self.trust, self.guesses = WIDTH, TRUST, GUESSES
        moves_a_turn = 2 if start.rules.manual_claims else 1
        if len(start.stock) >= _STOCK_NEAR_THE_END:
            self.horizon = TURNS_AHEAD * moves_a_turn

    def appeals(self, state: BattleLineState, moves: list[BattleLineMove]) -> list[float]:
        if state.played or claimable_flags(state):
            return [0.0 if move.verb is Verb.CLAIM else NEVER for move in moves]
        judgement = _judgement(state, state.turn, self.search.is_for_a_beginner)
        by_card = {
            card: judgement.appeals_of(card) for card in cards_in(naturals(state.hands[state.turn]))
        }
        return [
            judgement.appeal_of_wild(move.flag) - _JOKER_KEPT
            if move.card == JOKER
            else by_card[move.card][move.flag]
            for move in moves
        ]

    def playout_move(self, state: BattleLineState, dice: Dice) -> Move:
        for flag in claimable_flags(state):
            return BattleLineMove(Verb.CLAIM, flag=flag)
        best, room = passive_move(state), state.flags_with_room()
        if state.played or not room:
            return best
        hand, judgement, most = state.hands[state.turn], _judgement(state, state.turn), NEVER
        for card in cards_in(naturals(hand)):
            appeals = judgement.appeals_of(card)
            for flag in room:
                if appeals[flag] > most:
                    best, most = PLAYS[card][flag], appeals[flag]
        if joker_count(hand):
            for flag in room:
                appeal = judgement.appeal_of_wild(flag) - _JOKER_KEPT
                if appeal > most:
                    best, most = PLAYS[JOKER][flag], appeal
        return best

    def value(self, state: BattleLineState) -> float:
        player = self.search.player
        if self.search.has_ended(state):
            return self.search.share_of_win(state)
        jokers = joker_count(state.hands[player]) - joker_count(state.hands[other(player)])
        lead = _judgement(state, player).lead
        return chance_of_winning(lead + jokers * _JOKER_KEPT)


def _judgement(state: BattleLineState, player: int, is_beginner: bool = False) -> Judgement:
    """A beginner neither counts the cards that have gone, nor reads the other's plans."""
    held = naturals(state.hands[player])
    unseen = outside(NATURALS if is_beginner else off_the_table(state), held)
    my_supply, their_supply = supplies(PACK, held, unseen, len(state.stock), _JOKER_SUM)
    fronts: list[Front | None] = []
    for flag in range(FLAGS):
        if state.line.is_open(flag):
            my_cards, their_cards = state.side(flag, player), state.side(flag, other(player))
            mine, theirs = _shape(my_cards), _shape(their_cards)
            if is_beginner:
                theirs = at_a_glance(PACK, theirs, SIDE_SIZE)
            my_hope = _hope(my_cards, mine, my_supply)
            their_hope = _hope(their_cards, theirs, their_supply)
            fronts.append(Front(mine, my_hope, their_hope, theirs.missing, False))
        else:
            fronts.append(None)
    return Judgement(PACK, state.line, player, fronts, my_supply)


def _shape(cards: CardSet) -> Shape:
    shape = shape_of(PACK, naturals(cards), SIDE_SIZE)
    for _ in range(joker_count(cards)):
        shape = shape.plus_wild()
    return shape


def _hope(cards: CardSet, shape: Shape, supply: Supply) -> Hope:
    return supply.outlook(shape, False) if shape.missing else certain(strongest(cards, NO_CARDS))
