"""Trying a move in a guessed game, and playing on at random to the end of the deal."""

from collections.abc import Sequence
from typing import Final

from cardrules.core.players import NOBODY
from cardrules.core.protocol import Move, State
from cardrules.referee.moment import Moment


class Tally:
    """How one move has fared."""

    def __init__(self, move: Move) -> None:
        self.move: Final = move
        self.tries = 0
        self.wins = 0.0
        self.lead = 0.0


class Playouts:
    """Plays for one player, and counts the moves that it simulates against a budget."""

    def __init__(self, game: Moment, budget: int) -> None:
        self._definition: Final = game.match.definition
        self._player: Final = game.state.to_act()
        self._deal: Final = game.state.deal_number()
        self._scores: Final = game.state.scores()
        self._dice = 1
        self.moves_left = budget
        self.widest_lead = 1.0

    def lead_at_once(self, guess: Moment, move: Move) -> float:
        self.moves_left -= 1
        return self._lead(self._definition.apply(guess.state, move, guess.match.secret, None))

    def play(self, guess: Moment, tally: Tally, dice: int) -> None:
        """Adds one playout to the tally, unless the budget ends first."""
        definition, secret = self._definition, guess.match.secret
        self._dice = dice
        state, move = guess.state, tally.move
        while self.moves_left > 0:
            self.moves_left -= 1
            state = definition.apply(state, move, secret, None)
            if state.to_act() == NOBODY or state.deal_number() != self._deal:
                self._score(state, tally)
                return
            moves: Sequence[Move] = definition.legal_moves(state)
            move = moves[self._roll(len(moves))]

    def _score(self, end: State, tally: Tally) -> None:
        lead = self._lead(end)
        self.widest_lead = max(self.widest_lead, abs(lead))
        tally.tries += 1
        tally.lead += lead
        winners = end.winners() if end.to_act() == NOBODY else self._best_of_deal(end)
        if self._player in winners:
            tally.wins += 1 / len(winners)

    def _best_of_deal(self, end: State) -> list[int]:
        gains = self._gains(end)
        best = max(gains)
        return [player for player, gain in enumerate(gains) if gain == best]

    def _lead(self, state: State) -> float:
        """What the player has gained since the search began, beyond the table's average."""
        gains = self._gains(state)
        return gains[self._player] - sum(gains) / len(gains)

    def _gains(self, state: State) -> list[int]:
        return [score - self._scores[player] for player, score in enumerate(state.scores())]

    def _roll(self, bound: int) -> int:
        """Xorshift: a hash for each move would cost more than the move."""
        dice = self._dice
        dice ^= dice << 13 & 0xFFFFFFFF
        dice ^= dice >> 17
        dice ^= dice << 5 & 0xFFFFFFFF
        self._dice = dice
        return dice % bound
