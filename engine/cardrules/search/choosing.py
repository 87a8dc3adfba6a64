"""Choosing a move by successive halving: try each in guessed games, and drop the worse half.

This module is never compiled. Compiled code holds the interpreter's lock until it returns, and
other threads must get their turn between playouts.
"""

from cardrules.core.fields import whole_number
from cardrules.core.protocol import Move
from cardrules.core.shuffle import LARGEST_SEED, Stream, secret_from_seed
from cardrules.game import Game, moment_of
from cardrules.referee.moment import Moment
from cardrules.referee.start import start
from cardrules.search.playouts import Playouts, Tally

USUAL_BUDGET = 20_000
_MOST_GUESSES = 32
# Fewer playouts than this for each candidate would tell less than chance does.
_PLAYOUTS_A_CANDIDATE = 8


def suggest_move(
    game: Game, player: int | None = None, *, seed: int = 0, budget: int = USUAL_BUDGET
) -> Move:
    """A good move for the player to act, found by simulating at most `budget` moves.

    It depends only on the rules, that player's view, the seed and the budget. Raises `IllegalMove`
    if the game is over or `player` is not to act.
    """
    moment = moment_of(game)
    moment.require_turn(player)
    whole_number(budget, "budget", 1, LARGEST_SEED)
    secret = secret_from_seed(whole_number(seed, "seed", 0, LARGEST_SEED))
    moves = moment.legal_moves()
    if len(moves) == 1:
        return moves[0]
    return _Search(moment, Stream(secret, "search"), budget).best_move()


class _Search:
    def __init__(self, game: Moment, stream: Stream, budget: int) -> None:
        self._game_id, self._rules = game.game, game.rules
        self._view = game.view(game.state.to_act())
        self._stream = stream
        self._guesses: list[Moment] = []
        self._trials = 0
        self._playouts = Playouts(self._guess(0), budget)

    def best_move(self) -> Move:
        playouts = self._playouts
        tallies = self._candidates()
        while len(tallies) > 1 and playouts.moves_left > 0:
            rounds_left = (len(tallies) - 1).bit_length()
            saved_for_later = playouts.moves_left * (rounds_left - 1) // rounds_left
            while playouts.moves_left > saved_for_later:
                self._try_each(tallies)
            tallies.sort(key=self._worth, reverse=True)
            del tallies[(len(tallies) + 1) // 2 :]
        return tallies[0].move

    def _candidates(self) -> list[Tally]:
        """As many moves as the budget can tell apart, those that score at once first."""
        playouts, guess = self._playouts, self._guess(0)
        listed = guess.legal_moves()
        order = self._stream.shuffled(list(range(len(listed))))
        moves = [listed[index] for index in order[: playouts.moves_left // 4 + 1]]
        moves.sort(key=lambda move: playouts.lead_at_once(guess, move), reverse=True)
        before = playouts.moves_left
        self._try_each([Tally(moves[0])])
        length = max(1, before - playouts.moves_left)
        affordable = playouts.moves_left // (length * _PLAYOUTS_A_CANDIDATE)
        return [Tally(move) for move in moves[: max(2, affordable)]]

    def _try_each(self, tallies: list[Tally]) -> None:
        """All moves meet the same hidden cards and the same dice, so that luck cancels."""
        guess = self._guess(self._trials % _MOST_GUESSES)
        dice = 1 + self._stream.below(0xFFFFFFFF)
        self._trials += 1
        for tally in tallies:
            self._playouts.play(guess, tally, dice)

    def _guess(self, number: int) -> Moment:
        """The view with its hidden cards dealt at random. The real game is never looked at."""
        if number == len(self._guesses):
            seed = self._stream.below(1 << 32)
            self._guesses.append(
                start(self._game_id, rules=self._rules, position=self._view, seed=seed)
            )
        return self._guesses[number]

    def _worth(self, tally: Tally) -> float:
        if not tally.tries:
            return -2.0
        return (tally.wins + tally.lead / self._playouts.widest_lead) / tally.tries
