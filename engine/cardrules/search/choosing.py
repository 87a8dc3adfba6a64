"""Choosing a move by successive halving: try each in guessed games, and drop the worse half.

This module is never compiled. Compiled code holds the interpreter's lock until it returns, and
other threads must get their turn between playouts.
"""

from collections.abc import Sequence
from dataclasses import dataclass

from cardrules.authoring.strategy import NEVER, Dice, Search
from cardrules.core.json_reader import JsonReader, whole_number
from cardrules.core.protocol import Move, State
from cardrules.core.shuffle import LARGEST_SEED, Stream, secret_from_seed
from cardrules.game import Game, moment_of
from cardrules.referee.absence import asking
from cardrules.referee.match import Match
from cardrules.referee.moment import Moment
from cardrules.referee.start import set_up
from cardrules.search.playouts import play_out

USUAL_BUDGET = 20_000
# Dealing the hidden cards takes about as long as this many moves.
_GUESS_COST = 30
# Fewer playouts than this for each candidate would tell less than chance does.
_PLAYOUTS_A_CANDIDATE = 8
_RANKED_AT_ONCE = 128


def suggest_move(
    game: Game, player: int | None = None, *, seed: int = 0, budget: int = USUAL_BUDGET
) -> Move:
    """A good move for the player to act, found by simulating at most `budget` moves.

    It depends only on the rules, that player's view, the seed and the budget. Raises `IllegalMove`
    if the game is over or `player` is not to act.
    """
    moment = moment_of(game)
    mover = moment.require_turn(player).to_act()
    whole_number(budget, "budget", 1, LARGEST_SEED)
    secret = secret_from_seed(whole_number(seed, "seed", 0, LARGEST_SEED))
    moves = moment.legal_moves(mover)
    if len(moves) == 1:
        return moves[0]
    return _Choice(moment, mover, Stream(secret, "search"), budget).best_of(moves)


@dataclass
class _Candidate:
    move: Move
    appeal: float
    total: float = 0.0


class _Choice:
    def __init__(self, moment: Moment, player: int, stream: Stream, budget: int) -> None:
        definition = moment.match.definition
        self._variant = moment.match.variant
        self._view = JsonReader(moment.view(player), "position", definition.position_fields)
        self._player = player
        self._stream = stream
        self._guesses: list[tuple[State, bytes]] = []
        self._trials = 0
        start, secret = self._dealt_at_random()
        self._search = Search(definition, start, secret, moment.resigned, budget)
        self._strategy = definition.strategy(self._search, start)

    def best_of(self, moves: Sequence[Move]) -> Move:
        search, trust = self._search, self._strategy.trust
        candidates = self._affordable(self._ranked(moves))
        while len(candidates) > 1 and search.budget > 0:
            rounds_left = (len(candidates) - 1).bit_length()
            saved_for_later = search.budget * (rounds_left - 1) // rounds_left
            while search.budget > saved_for_later:
                self._try_each(candidates)
            candidates.sort(key=lambda tried: tried.total + trust * tried.appeal, reverse=True)
            del candidates[(len(candidates) + 1) // 2 :]
        return candidates[0].move

    def _ranked(self, legal: Sequence[Move]) -> list[_Candidate]:
        """The moves worth trying, most appealing first. The seed orders those that look alike."""
        strategy, start = self._strategy, self._search.start
        if len(legal) > strategy.most_ranked:
            drawn = [self._stream.below(len(legal)) for _ in range(strategy.most_ranked)]
            moves = [legal[index] for index in dict.fromkeys(drawn)]
            moves = list(dict.fromkeys([*moves, self._search.definition.passive_move(start)]))
        else:
            moves = self._stream.shuffled(list(legal))
        ranked: list[_Candidate] = []
        for first in range(0, len(moves), _RANKED_AT_ONCE):
            some = moves[first : first + _RANKED_AT_ONCE]
            ranked += map(_Candidate, some, strategy.appeals(start, some))
        ranked.sort(key=lambda candidate: candidate.appeal, reverse=True)
        return [one for one in ranked[: strategy.width] if one.appeal > NEVER] or ranked[:1]

    def _affordable(self, ranked: list[_Candidate]) -> list[_Candidate]:
        """As many moves as the budget can tell apart, going by the cost of one playout."""
        search = self._search
        before = search.budget
        if len(ranked) > 1:
            play_out(self._strategy, search.start, search.secret, ranked[0].move, self._dice())
        cost = max(1, before - search.budget)
        return ranked[: max(2, search.budget // (cost * _PLAYOUTS_A_CANDIDATE))]

    def _try_each(self, candidates: list[_Candidate]) -> None:
        """All moves meet the same hidden cards and the same dice, so that luck cancels."""
        guess, secret = self._next_guess()
        seed = self._dice_seed()
        values: list[float] = []
        for candidate in candidates:
            value = play_out(self._strategy, guess, secret, candidate.move, Dice(seed))
            if value is None:
                return
            values.append(value)
        for candidate, value in zip(candidates, values, strict=True):
            candidate.total += value

    def _next_guess(self) -> tuple[State, bytes]:
        number = self._trials % self._strategy.guesses
        self._trials += 1
        if number == len(self._guesses):
            self._search.budget -= _GUESS_COST
            guess, secret = self._dealt_at_random()
            self._guesses.append((self._strategy.plausible(guess, self._dice()), secret))
        return self._guesses[number]

    def _dealt_at_random(self) -> tuple[State, bytes]:
        """The view with its hidden cards dealt, and the secret of any later shuffle."""
        match = Match(self._variant, secret_from_seed(self._stream.below(1 << 32)), "")
        return asking(match, set_up(match, self._view), self._player), match.secret

    def _dice_seed(self) -> int:
        return 1 + self._stream.below(0xFFFFFFFF)

    def _dice(self) -> Dice:
        return Dice(self._dice_seed())
