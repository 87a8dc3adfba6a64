"""What the search knows of Daifugō: weak cards are a burden, and unbeatable ones buy the lead.

It names no house rule. What those change, it asks of the rules or finds out in playouts.
"""

from typing import Final

from cardrules.core.cards import (
    NO_CARDS,
    Card,
    CardSet,
    common,
    joker_count,
    naturals,
    size,
    with_card,
    without,
    without_card,
)
from cardrules.core.protocol import Move
from cardrules.core.strategy import NEVER, Dice, Inquiry, Strategy
from cardrules.games.daifugo import legality, tax, trick
from cardrules.games.daifugo.cards import DECK
from cardrules.games.daifugo.combinations import play_of
from cardrules.games.daifugo.moves import NAME, PASS, PLAY, SEQUENCE, DaifugoMove
from cardrules.games.daifugo.plays import all_plays
from cardrules.games.daifugo.ranks import (
    JOKER_RANK,
    Rank,
    above,
    below,
    lowest_rank,
    of_rank,
    of_ranks,
    rank_of,
    ranks_in,
    weakest_first,
)
from cardrules.games.daifugo.state import DaifugoState, Phase

# The first six were fitted in games of the policy against itself.
_BURDEN_OF_A_RANK: Final = 0.05
_BURDEN_OF_A_FURTHER_CARD: Final = 0.135
_JOKER_KEPT: Final = 0.32
_CUT_KEPT: Final = 0.27
# What following is worth beside passing, and what more if it is sure to win the lead.
_FOLLOWING: Final = 0.23
_THE_LEAD: Final = 0.18
_BREAKING_A_SEQUENCE: Final = 0.05
# Playouts choose at random among moves that are closer than this.
_WHIM: Final = 0.1
_GOING_OUT: Final = 10.0
# Leaving only cards that would foul comes before the foul itself, and after all else.
_DOOMED: Final = NEVER - 100
_FOUL: Final = NEVER - 200
# A hand of more ranks than this has one that it can go out on.
_MOST_FOUL_RANKS: Final = 4


class DaifugoStrategy(Strategy[DaifugoState, DaifugoMove]):
    def __init__(self, inquiry: Inquiry, start: DaifugoState) -> None:
        super().__init__(inquiry)
        self.width = 6
        self.trust = 1.0
        self.guesses = 256
        self._points_at_stake: Final[int] = max(
            1, max(start.rules.points) - min(start.rules.points)
        )

    def appeals(self, state: DaifugoState, moves: list[DaifugoMove]) -> list[float]:
        """Of plays that differ only in suit, the best comes well before the others."""
        hand = _Hand(state)
        in_sequences = NO_CARDS
        if state.phase is Phase.PLAY:
            in_sequences = _cards_in_sequences(state)
        appeals = [
            hand.appeal(move)
            - (
                _BREAKING_A_SEQUENCE
                if move.shape is not SEQUENCE and common(move.cards, in_sequences)
                else 0
            )
            for move in moves
        ]
        seen: set[tuple[int, int, int, str]] = set()
        for index in sorted(range(len(moves)), key=lambda at: -appeals[at]):
            move = moves[index]
            kind = (move.rank, move.size, joker_count(move.cards), move.shape.code)
            if move.verb is PLAY and kind in seen:
                appeals[index] -= 0.5
            seen.add(kind)
        return appeals

    def playout_move(self, state: DaifugoState, dice: Dice) -> Move:
        if state.phase is not Phase.PLAY and legality.most_moves(state) > 100:
            passive: Move = self.inquiry.definition.passive_move(state)
            return passive
        moves = self.inquiry.legal_moves(state)
        best = moves[0]
        if len(moves) > 1:
            hand, most = _Hand(state), 2 * NEVER
            for move in moves:
                assert isinstance(move, DaifugoMove)
                appeal = hand.appeal(move) + _WHIM * dice.below(64) / 64
                if appeal > most:
                    best, most = move, appeal
        return best

    def value(self, state: DaifugoState) -> float:
        inquiry = self.inquiry
        return 0.7 * inquiry.share_of_win(state) + 0.5 * inquiry.lead(state) / self._points_at_stake

    def plausible(self, guess: DaifugoState, dice: Dice) -> DaifugoState:
        """The poor have paid their best cards to the rich, who may not have played them yet."""
        order, me = guess.previous_order, self.inquiry.player
        if guess.phase is Phase.TAX or len(order) != len(guess.hands) or not guess.rules.has_tax:
            return guess
        for poor in order:
            if poor == me or not tax.is_poor(guess, poor) or not _gives(order, poor):
                continue
            rich = tax.partner(guess, poor)
            takers = [rich] if rich != me else [p for p in order if p not in (me, poor)]
            for _ in range(tax.gift_size(guess, poor)):
                taker = takers[dice.below(len(takers))]
                dealt = size(guess.rules.deck) // len(order)
                if dice.below(dealt) < size(guess.hands[taker]):
                    _trade_best_away(guess, poor, taker, dice)
        return guess


class _Hand:
    """The hand of the player to act, beside the cards that they have not seen."""

    def __init__(self, state: DaifugoState) -> None:
        self._state: Final = state
        self._cards: Final = state.hand()
        self._unseen: Final = without(state.unplayed(), self._cards)
        self._upturned: Final = trick.lower_is_stronger(state)

    def appeal(self, move: DaifugoMove) -> float:
        state = self._state
        if move.verb is PASS:
            return 0.0
        if move.verb is NAME:
            return self._appeal_of_naming(move)
        left = without(self._cards, move.cards)
        if legality.may_warn(state) and not left and legality.warning(state, move) is not None:
            return _FOUL
        if not left:
            return _GOING_OUT
        appeal = self._relief(move.cards)
        if move.verb is PLAY:
            risk = self._risk(move.rank, move.size)
            if move.shape is SEQUENCE:
                risk *= 0.3
            if risk > 0.0 and trick.cutting_rule(state, move) is not None:
                risk = 0.0
                appeal -= _CUT_KEPT
            if risk < 0.15 and self._beatable_ranks(left) <= 1:
                # With the lead, the rest of the hand can be played out.
                appeal += 3.0 * (1.0 - risk)
            elif state.trick is not None:
                appeal += _THE_LEAD * (1.0 - risk) + _FOLLOWING
        if self._could_only_foul(left) and not self._could_only_foul(self._cards):
            return _DOOMED + appeal
        return appeal

    def _relief(self, cards: CardSet) -> float:
        """How much lighter the hand is without the cards."""
        relief = -joker_count(cards) * _JOKER_KEPT
        cards = naturals(cards)
        while cards:
            rank = lowest_rank(cards)
            used, held = of_rank(cards, rank), size(of_rank(self._cards, rank))
            relief += self._burden(rank, held) - self._burden(rank, held - size(used))
            cards = without(cards, used)
        return relief

    def _burden(self, rank: Rank, count: int) -> float:
        if not count:
            return 0.0
        weight = 1.0 + _BURDEN_OF_A_FURTHER_CARD * (count - 1)
        return self._risk(rank, 1) * weight + _BURDEN_OF_A_RANK

    def _risk(self, rank: Rank, count: int) -> float:
        """From 0, if nothing unseen could beat so many of the rank, to 1."""
        if rank == JOKER_RANK or not self._unseen:
            return 0.0
        stronger = size(of_ranks(self._unseen, below(rank) if self._upturned else above(rank)))
        if stronger < count:
            return 0.0
        return stronger / size(self._unseen) / count

    def _beatable_ranks(self, cards: CardSet) -> int:
        """Counted no further than 2."""
        beatable, cards = 0, naturals(cards)
        while cards and beatable < 2:
            rank = lowest_rank(cards)
            group = of_rank(cards, rank)
            if self._risk(rank, size(group)) >= 0.08:
                beatable += 1
            cards = without(cards, group)
        return beatable

    def _could_only_foul(self, cards: CardSet) -> bool:
        """Whichever rank of the cards were played last, the rules would warn of it."""
        if not self._state.rules.house.warning:
            return False
        groups: list[CardSet] = []
        while cards:
            if len(groups) == _MOST_FOUL_RANKS:
                return False
            groups.append(of_rank(cards, lowest_rank(cards)))
            cards = without(cards, groups[-1])
        last_turn = self._state.successor()
        for group in groups:
            last_turn.set_hand(last_turn.turn, group)
            if legality.warning(last_turn, play_of(group)) is None:
                return False
        return True

    def _appeal_of_naming(self, move: DaifugoMove) -> float:
        """Everyone loses the ranks named: one's own burdens, and the others' strong cards."""
        appeal = 0.0
        for rank in ranks_in(move.ranks):
            theirs = size(of_rank(self._unseen, rank)) / (len(self._state.hands) - 1)
            appeal += self._relief(of_rank(self._cards, rank)) - theirs * self._burden(rank, 1)
        return appeal


def _cards_in_sequences(state: DaifugoState) -> CardSet:
    cards = 0
    for play in all_plays(state.rules, naturals(state.hand())):
        if play.shape is SEQUENCE:
            cards |= play.cards
    return CardSet(cards)


def _gives(order: list[int], poor: int) -> bool:
    """At a table of five or six, those in the middle pay nothing."""
    return poor in order[-2:]


def _trade_best_away(guess: DaifugoState, poor: int, taker: int, dice: Dice) -> None:
    """Swaps the poor player's best card for one of the taker's, if that is weaker."""
    givable = weakest_first(tax.givable_cards(guess, poor), lower_is_stronger=False)
    theirs = DECK.members(guess.hands[taker])
    if givable:
        best: Card = givable[-1]
        weaker = theirs[dice.below(len(theirs))]
        if rank_of(weaker) < rank_of(best):
            guess.set_hand(poor, with_card(without_card(guess.hands[poor], best), weaker))
            guess.set_hand(taker, with_card(without_card(guess.hands[taker], weaker), best))
