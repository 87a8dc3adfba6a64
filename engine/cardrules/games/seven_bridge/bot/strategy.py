"""What the search knows of Seven Bridge: which cards are in the way, and which may yet fit."""

from typing import Final, cast

from cardrules.authoring.strategy import Dice, Ending, Search, Strategy, index_of_best
from cardrules.core.cards import (
    NATURALS,
    NO_CARDS,
    CardSet,
    cards_in,
    common,
    first_card,
    joker_count,
    naturals,
    outside,
    size,
    to_set,
    with_card,
    without,
)
from cardrules.core.protocol import Move
from cardrules.games.seven_bridge.bot.endings import SureWayOut
from cardrules.games.seven_bridge.house.claimers import NEEDS_MELD
from cardrules.games.seven_bridge.rules.hooks import HouseVerb
from cardrules.games.seven_bridge.rules.melds import faces, may_hold_a_meld, melds_in
from cardrules.games.seven_bridge.rules.moves import (
    CHI,
    DISCARD,
    DRAW,
    LAYOFF,
    MELD,
    PON,
    SevenBridgeMove,
)
from cardrules.games.seven_bridge.rules.ranks import (
    SEVENS,
    above,
    below,
    is_one_rank,
    is_one_suit,
    is_several,
    neighbours,
    of_its_rank,
    union,
)
from cardrules.games.seven_bridge.rules.runs import Runs
from cardrules.games.seven_bridge.rules.state import SevenBridgeState

# One card fewer in the way, where a win is 1.
_CARD: Final = 0.2
# A point of charges.
_POINT: Final = 0.002
# Every way to meld a hand is tried only up to the size that a deal gives.
_LARGEST_PLANNED: Final = 8
_MOVES_JUDGED_A_UNIT: Final = 8
# Where charges add up over deals, waiting is too risky once a rival is down to this many cards.
_CLOSE_TO_GOING_OUT: Final = 3

# What one unseen card promises stuck cards, where a win is 1. A pair can pon from anyone.
_MAKES_A_SET: Final = 0.024
_MAKES_A_RUN: Final = 0.016
_OPENS_AN_END: Final = 0.016
_MAKES_A_PARTNER: Final = 0.0016
# A card that fits the table, for a player who has no meld yet.
_FITS_LATER: Final = 0.004
# Between equal prospects the dearer card goes: this is for each point that it costs.
_DEARER: Final = 0.00016


class _Outlets:
    """What a player could lay off: cards at the ends of runs, and cards for sets."""

    def __init__(self, ends: CardSet, for_sets: CardSet, is_open: bool) -> None:
        self.ends: Final = ends
        self.for_sets: Final = for_sets
        self.is_open: Final = is_open

    def after(self, laid: CardSet) -> "_Outlets":
        """With one more meld of the player's, which shows these cards."""
        ends = union(self.ends, neighbours(laid)) if is_one_suit(laid) else self.ends
        alike = of_its_rank(first_card(laid)) if is_one_rank(laid) else NO_CARDS
        return _Outlets(ends, union(self.for_sets, alike), True)

    def left_of(self, cards: CardSet) -> CardSet:
        """The cards that cannot be laid off, one after another."""
        if not self.is_open:
            return cards
        fitting = common(cards, self.ends)
        while fitting:
            cards = without(cards, fitting)
            fitting = common(cards, neighbours(fitting))
        return outside(cards, self.for_sets)


def _outlets(state: SevenBridgeState) -> _Outlets:
    ends = for_sets = NO_CARDS
    for meld in state.melds:
        ends, for_sets = union(ends, meld.ends), union(for_sets, meld.rest_of_rank)
    return _Outlets(ends, for_sets, state.has_meld(state.turn))


def _stuck(cards: CardSet, outlets: _Outlets, runs: Runs) -> CardSet:
    """About the fewest of the natural cards that are left after melding and laying off."""
    fewest = outlets.left_of(cards)
    if size(cards) <= _LARGEST_PLANNED and may_hold_a_meld(cards):
        for meld in melds_in(cards, runs):
            if not fewest:
                break
            left = _stuck(without(cards, meld), outlets.after(meld), runs)
            if size(left) < size(fewest):
                fewest = left
    return fewest


def _unseen(state: SevenBridgeState) -> CardSet:
    """The natural cards that may still come to the player to act."""
    seen = naturals(union(state.hands[state.turn], to_set(state.discards)))
    for meld in state.melds:
        seen = union(seen, naturals(meld.cards))
    return outside(NATURALS, seen)


def _prospects(cards: CardSet, unseen: CardSet, outlets: _Outlets) -> float:
    """How likely stuck cards are to find a place, by the unseen cards that would give them one."""
    up, down = above(cards), below(cards)
    for_runs = union(common(up, down), union(common(up, above(up)), common(down, below(down))))
    merit = _MAKES_A_RUN * size(common(for_runs, unseen))
    # Anybody may put these on the table.
    bridges = common(union(outlets.ends, SEVENS), unseen)
    merit += _OPENS_AN_END * size(common(cards, neighbours(bridges)))
    merit += _FITS_LATER * size(common(cards, union(outlets.ends, outlets.for_sets)))
    merit += _MAKES_A_PARTNER * size(common(neighbours(cards), unseen))
    for card in cards_in(cards):
        rank = of_its_rank(card)
        weight = _MAKES_A_SET / 2 if is_several(common(cards, rank)) else _MAKES_A_PARTNER
        merit += weight * size(common(rank, unseen))
    return merit


class SevenBridgeStrategy(Strategy[SevenBridgeState, SevenBridgeMove]):
    def __init__(self, search: Search, start: SevenBridgeState) -> None:
        super().__init__(search)
        self.width = 4
        self.reach = 2 * _CARD
        # Luck decides much of a playout, so it takes many to overrule a judgement.
        self.trust = 100.0
        self.guesses = 512
        self._costs: Final = start.rules.costs
        self._claims_need_a_meld: Final = start.rules.settings.switch(NEEDS_MELD)
        self._may_wait: Final = not search.is_for_a_beginner
        # In a game of one deal only going out first counts.
        is_one_deal = start.rules.deals == 1 and not any(start.scores_before_deal)
        self._too_few_to_wait: Final = 0 if is_one_deal else _CLOSE_TO_GOING_OUT

    def appeals(self, state: SevenBridgeState, moves: list[SevenBridgeMove]) -> list[float]:
        hand, outlets = state.hands[state.turn], _outlets(state)
        stuck = _stuck(naturals(hand), outlets, state.rules.runs)
        unseen = _unseen(state)
        waits = self._waits(state, stuck)
        appeals: list[float] = []
        for move in moves:
            verb = move.verb
            if verb is DISCARD:
                appeals.append(self._appeal_of_discard(move.cards, stuck, unseen, outlets))
            elif verb is PON or verb is CHI:
                # A claim sheds a card more than a draw, since its turn has a discard too.
                freed = size(stuck) - size(_stuck_after(state, move, outlets))
                appeals.append(_CARD * (freed + 1))
            elif verb is MELD or verb is LAYOFF:
                # The best order frees nothing beyond the plan, and a worse one less.
                freed = size(stuck) - size(_stuck_after(state, move, outlets))
                eagerness = -0.5 if waits else 0.5
                appeals.append(_CARD * (freed + eagerness) + _POINT * size(move.cards))
            else:
                appeals.append(1.0 if isinstance(verb, HouseVerb) else _CARD / 2)
        return appeals

    def playout_move(self, state: SevenBridgeState, dice: Dice) -> Move:
        moves = cast("list[SevenBridgeMove]", self.search.definition.legal_moves(state))
        if len(moves) == 1:
            # A forced draw takes next to no time, and is free.
            self.search.budget += 1 if moves[0].verb is DRAW else 0
            return moves[0]
        self.search.budget -= len(moves) // _MOVES_JUDGED_A_UNIT
        return moves[index_of_best(self.appeals(state, moves))]

    def value(self, state: SevenBridgeState) -> float:
        return self.search.share_of_win(state) + _POINT * self.search.lead(state)

    def share(self, state: SevenBridgeState) -> float:
        if not self.search.has_ended(state):
            return 1 / len(state.hands)
        return self.search.share_of_deal(state, False)

    def endings(self, start: SevenBridgeState) -> list[Ending[SevenBridgeState, SevenBridgeMove]]:
        if size(start.hands[start.turn]) > _LARGEST_PLANNED:
            return []
        return [SureWayOut(self, False)]

    def _waits(self, state: SevenBridgeState, stuck: CardSet) -> bool:
        """Whether to keep melds in the hand, where nobody can lay off on them."""
        player = state.turn
        if not self._may_wait or player != self.search.player or not is_several(stuck):
            return False
        if joker_count(state.hands[player]) or len(state.stock) < state.rules.players:
            return False
        if self._claims_need_a_meld and not state.has_meld(player):
            return False
        for other, hand in enumerate(state.hands):
            if other != player and size(hand) <= self._too_few_to_wait:
                return False
        return True

    def _appeal_of_discard(
        self, card: CardSet, stuck: CardSet, unseen: CardSet, outlets: _Outlets
    ) -> float:
        if joker_count(card):
            return -4 * _CARD
        if not common(card, stuck):
            return -2 * _CARD
        lost = _prospects(stuck, unseen, outlets) - _prospects(
            without(stuck, card), unseen, outlets
        )
        return _DEARER * self._costs[first_card(card)] - lost


def _stuck_after(state: SevenBridgeState, move: SevenBridgeMove, outlets: _Outlets) -> CardSet:
    """After a meld, a lay-off or a claim."""
    laid = faces(move.cards, move.stand_ins)
    rest, runs = naturals(without(state.hands[state.turn], move.cards)), state.rules.runs
    if move.verb is not LAYOFF:
        whole = laid if move.verb is MELD else with_card(laid, state.discards[-1])
        return _stuck(rest, outlets.after(whole), runs)
    ends = for_sets = NO_CARDS
    for index, meld in enumerate(state.melds):
        if index == move.meld:
            meld = meld.extended(move.cards, move.stand_ins, runs)
        ends, for_sets = union(ends, meld.ends), union(for_sets, meld.rest_of_rank)
    return _stuck(rest, _Outlets(ends, for_sets, True), runs)
