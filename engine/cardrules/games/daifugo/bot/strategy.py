"""What the search knows of Daifugō: how appealing a move is, and what the hidden hands may be.

What house rules change, it asks of the rules or finds out in playouts.
"""

from math import log
from typing import Final

from cardrules.authoring.strategy import NEVER, Dice, Ending, Search, Strategy
from cardrules.core.cards import joker_count, size
from cardrules.core.players import includes
from cardrules.core.protocol import Move
from cardrules.games.daifugo.bot.appeal import Judge
from cardrules.games.daifugo.bot.endings import endings_from, share_of_place
from cardrules.games.daifugo.bot.fitted import fitted_network
from cardrules.games.daifugo.bot.inference import Inference
from cardrules.games.daifugo.bot.terms import Terms
from cardrules.games.daifugo.rules import legality, places, tax
from cardrules.games.daifugo.rules.hooks_generated import house
from cardrules.games.daifugo.rules.moves import PASS, PLAY, DaifugoMove
from cardrules.games.daifugo.rules.state import DaifugoState
from cardrules.games.daifugo.rules.terms import Phase

# What one unit of the policy's verdict is worth, in the units of `value`, as playouts bear out.
_VERDICT: Final = 0.005
_SIDES: Final = 1 << 16
_ANOTHER_SUIT: Final = -0.03
# Of winning, or of the best tax where another deal follows.
_FIRST_PLACE: Final = 0.7
_ALL_POINTS: Final = 0.5
# A playout does not weigh more gifts or discards than this.
_MOST_CHOICES: Final = 100
# Of a longer list it judges an even sample, since the service's other calls wait for a playout.
_MOST_JUDGED: Final = 256


class DaifugoStrategy(Strategy[DaifugoState, DaifugoMove]):
    def __init__(self, search: Search, start: DaifugoState) -> None:
        super().__init__(search)
        self.width = 5
        self.reach = 0.11
        self.trust = 40.0
        self.share_of_appeal = 1 / (_FIRST_PLACE + _ALL_POINTS)
        self.guesses = 512
        self._terms: Final = Terms(start, fitted_network())
        self._inference: Final = Inference(start, self._terms, search.history)
        # Looking out for fouls, and the moves that a play asks for, make judging slower.
        is_slow = bool(house(start).warns_rules or start.rules.follow_ups)
        self._judged_a_unit: Final[int] = 38 if is_slow else 56
        points = start.rules.points
        self._points_at_stake: Final[int] = max(1, max(points) - min(points))
        # The winner of a close match can turn on the others' places too.
        self._only_own_place_counts: Final[bool] = start.deal + 1 < start.rules.deals or not any(
            start.earlier_scores
        )
        is_tax_to_follow = start.rules.has_tax and start.deal + 1 < start.rules.deals
        self._tax_by_place: Final[list[float]] = _tax_by_place(start) if is_tax_to_follow else []

    def appeals(self, state: DaifugoState, moves: list[DaifugoMove]) -> list[float]:
        """Of plays that differ only in suit, the best comes well before the others."""
        judge = Judge(state, self._terms)
        verdicts = [judge.appeal(move) for move in moves]
        appeals = [verdict * _VERDICT if verdict > NEVER else verdict for verdict in verdicts]
        seen: set[tuple[int, int, int, str]] = set()
        for index in sorted(range(len(moves)), key=lambda at: -appeals[at]):
            move = moves[index]
            kind = (move.rank, move.size, joker_count(move.cards), move.shape.code)
            if move.verb is PLAY and kind in seen:
                appeals[index] += _ANOTHER_SUIT
            seen.add(kind)
        return appeals

    def playout_move(self, state: DaifugoState, dice: Dice) -> Move:
        if state.phase is not Phase.PLAY and legality.most_moves(state) > _MOST_CHOICES:
            passive: Move = self.search.definition.passive_move(state)
            return passive
        moves, search = legality.legal_moves(state), self.search
        best = moves[0]
        if len(moves) == 1:
            # Half of all moves are forced passes, which take next to no time and are free.
            search.budget += 1 if best.verb is PASS else 0
            return best
        if len(moves) > _MOST_JUDGED:
            moves = moves[:: len(moves) // _MOST_JUDGED + 1]
        # Judging takes longer with more moves, and with more cards left after each.
        search.budget -= (len(moves) + 3) * (size(state.hand()) + 8) // self._judged_a_unit
        judge, most = Judge(state, self._terms), 2 * NEVER
        for move in moves:
            appeal = judge.appeal(move)
            if state.turn != search.player:
                # With Gumbel's noise, a rival makes each move as often as the policy says.
                appeal -= log(-log((dice.below(_SIDES) + 0.5) / _SIDES))
            if appeal > most:
                best, most = move, appeal
        return best

    def is_settled(self, state: DaifugoState) -> bool:
        search = self.search
        is_placed = state.phase is Phase.PLAY and not state.is_in(search.player)
        return (is_placed and self._only_own_place_counts) or search.has_ended(state)

    def value(self, state: DaifugoState) -> float:
        search = self.search
        if search.has_ended(state):
            order, win, lead = state.last_order(), search.share_of_win(state), search.lead(state)
        else:
            order = places.final_order(state)
            playing = [player for player in order if not includes(search.resigned, player)]
            win = 1.0 if playing[0] == search.player else 0.0
            lead = search.lead_in(state.scores_after(order))
        if self._tax_by_place:
            win = self._tax_by_place[order.index(search.player)]
        return _FIRST_PLACE * win + _ALL_POINTS * lead / self._points_at_stake

    def share(self, state: DaifugoState) -> float:
        player, players = self.search.player, len(state.hands)
        if self.search.has_ended(state):
            return share_of_place(state.last_order().index(player), players)
        if state.is_in(player):
            return share_of_place(len(state.finished), players) / 2
        return share_of_place(places.final_order(state).index(player), players)

    def endings(self, start: DaifugoState) -> list[Ending[DaifugoState, DaifugoMove]]:
        return endings_from(self, start)

    def plausible(self, guess: DaifugoState, dice: Dice) -> DaifugoState:
        self._inference.fit(guess, dice)
        return guess


def _tax_by_place(state: DaifugoState) -> list[float]:
    """What each place gains in the next deal's tax: 1 for the most, and 0 for paying the most."""
    following, players = state.successor(), len(state.hands)
    following.previous_order = list(range(players))
    gains = [0.5] * players
    for poor in following.previous_order[-2:]:
        if tax.is_poor(following, poor):
            share = tax.gift_size(following, poor) / tax.gift_size(following, 0) / 2
            gains[poor] -= share
            gains[tax.partner(following, poor)] += share
    return gains
