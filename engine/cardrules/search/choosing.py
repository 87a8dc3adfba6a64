"""Choosing a move: by proof, or by trying each in guessed games and dropping the worse half.

This module is never compiled. Compiled code holds the interpreter's lock until it returns, and
other threads must get their turn between playouts.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from cardrules.authoring.strategy import NEVER, Dice, Search
from cardrules.core.errors import InvalidArgument
from cardrules.core.json_reader import Json, JsonReader, whole_number
from cardrules.core.protocol import Move, State
from cardrules.core.shuffle import LARGEST_SEED, Stream, secret_from_seed
from cardrules.core.text import quoted
from cardrules.game import Game, moment_of
from cardrules.referee.absence import asking
from cardrules.referee.match import Match
from cardrules.referee.moment import Moment
from cardrules.referee.start import set_up
from cardrules.search.playouts import play_out
from cardrules.search.proving import Proof

USUAL_BUDGET = 20_000
MOST_CANDIDATES = 16
# Proofs may use half of the budget, or this much if that is more.
_LEAST_FOR_PROOFS = 1000
# Dealing the hidden cards takes about as long as this many moves.
_GUESS_COST = 30
# Fewer playouts than this for each candidate would tell less than chance does.
_PLAYOUTS_A_CANDIDATE = 8
_RANKED_AT_ONCE = 128
# An appeal that is further from the choice's than this share is a veto, and no estimate.
_MOST_FORETOLD = 0.5

History = Sequence[Mapping[str, object]]


@dataclass(frozen=True)
class Candidate:
    """A move with its `value`: the player's expected share of the deal, from 0 to 1.

    With `is_certain` the search has proved that value, whatever the hidden cards are.
    """

    move: Move
    value: float
    is_certain: bool


def suggest_move(
    game: Game,
    player: int | None = None,
    *,
    seed: int = 0,
    budget: int = USUAL_BUDGET,
    history: History = (),
) -> Move:
    """A good move for the player to act, found by simulating at most `budget` moves.

    `history` has the `events` that led here, oldest first, which tell of the hidden cards. The move
    depends only on those, the rules, that player's view, the seed and the budget. Raises
    `IllegalMove` if the game is over or `player` is not to act.
    """
    moment = moment_of(game)
    mover = moment.require_turn(player).to_act()
    stream, events = _checked_stream(seed, budget), _checked_history(history)
    moves = moment.legal_moves(mover)
    if len(moves) == 1:
        return moves[0]
    return _Choice(moment, mover, stream, budget, events).best_of(moves)


def weigh_moves(
    game: Game,
    player: int | None = None,
    *,
    candidates: int = 3,
    compare: Move | str | Json | None = None,
    seed: int = 0,
    budget: int = USUAL_BUDGET,
    history: History = (),
) -> list[Candidate]:
    """Up to `candidates` moves with their values, best first, searched as by `suggest_move`.

    The best move and `compare` are always among them. Raises `IllegalMove` if `compare` is illegal.
    """
    moment = moment_of(game)
    mover = moment.require_turn(player).to_act()
    stream = _checked_stream(seed, budget)
    count = whole_number(candidates, "candidates", 0, MOST_CANDIDATES)
    compared = None if compare is None else moment.resolve(compare, mover)
    choice = _Choice(moment, mover, stream, budget, _checked_history(history))
    return choice.weigh(moment.legal_moves(mover), count, compared)


def _checked_stream(seed: int, budget: int) -> Stream:
    whole_number(budget, "budget", 1, LARGEST_SEED)
    return Stream(secret_from_seed(whole_number(seed, "seed", 0, LARGEST_SEED)), "search")


def _checked_history(history: object) -> list[Json]:
    if not isinstance(history, list | tuple):
        raise InvalidArgument("history", f"must be a list of events, not {quoted(history)}")
    for at, event in enumerate(history):
        if not isinstance(event, dict):
            raise InvalidArgument(f"history[{at}]", f"must be an event, not {quoted(event)}")
    return list(history)


@dataclass
class _Tried:
    move: Move
    appeal: float
    # Summed over its playouts: what the strategy aims for, and the share of the deal.
    total: float = 0.0
    shares: float = 0.0
    playouts: int = 0


class _Choice:
    def __init__(
        self, moment: Moment, player: int, stream: Stream, budget: int, history: list[Json]
    ) -> None:
        definition = moment.match.definition
        self._variant = moment.match.variant
        self._view = JsonReader(moment.view(player), "position", definition.position_fields)
        self._player = player
        self._stream = stream
        self._guesses: list[tuple[State, bytes]] = []
        self._trials = 0
        self._wants_shares = False
        self._proved: dict[Move, float] = {}
        self._kept_for_playouts = max(0, min(budget // 2, budget - _LEAST_FOR_PROOFS))
        start, secret = self._dealt_at_random()
        self._search = Search(definition, start, secret, moment.resigned, budget)
        self._search.history = history
        self._strategy = definition.strategy(self._search, start)

    def best_of(self, moves: Sequence[Move]) -> Move:
        search, ranked = self._search, self._ranked(moves)
        sure = self._prove([one.move for one in ranked], weighs_all=False)
        if sure is not None:
            return sure
        candidates = self._affordable(self._contenders(ranked))
        while len(candidates) > 1 and search.budget > 0:
            rounds_left = (len(candidates) - 1).bit_length()
            saved_for_later = search.budget * (rounds_left - 1) // rounds_left
            while search.budget > saved_for_later:
                self._try_each(candidates)
            candidates.sort(key=self._merit, reverse=True)
            del candidates[(len(candidates) + 1) // 2 :]
        return candidates[0].move

    def weigh(self, moves: Sequence[Move], count: int, compared: Move | None) -> list[Candidate]:
        """No move is dropped on the way, so that all the values come from the same guesses."""
        self._wants_shares = True
        ranked = self._ranked(moves)
        asked = [] if compared is None else [compared]
        sure = self._prove(asked + [one.move for one in ranked], weighs_all=True)
        contenders = self._affordable(self._contenders(ranked)) if sure is None else []
        tried = {one.move: one for one in contenders + ranked[:count]}
        by_move = {one.move: one for one in ranked}
        for move in asked if sure is None else [sure, *asked]:
            tried.setdefault(move, by_move.get(move) or _Tried(move, NEVER))
        is_all_proved = all(move in self._proved for move in tried) and len(contenders) < 2
        while self._search.budget > 0 and not is_all_proved:
            self._try_each(list(tried.values()))
        choice = max(contenders, key=self._merit).move if sure is None else sure
        valued = [self._valued(one, tried[choice]) for one in tried.values()]
        return _best_first(valued, choice, count, compared)

    def _merit(self, tried: _Tried) -> float:
        return tried.total + self._strategy.trust * tried.appeal

    def _valued(self, tried: _Tried, choice: _Tried) -> Candidate:
        if tried.move in self._proved:
            return Candidate(tried.move, self._proved[tried.move], True)
        if not tried.playouts:
            return Candidate(tried.move, self._strategy.share(self._search.start), False)
        value, strategy = tried.shares / tried.playouts, self._strategy
        foretold = strategy.share_of_appeal * (tried.appeal - choice.appeal)
        if strategy.share_of_appeal and abs(foretold) < _MOST_FORETOLD:
            # A few playouts are mostly luck, so the gap to the choice also rests on the appeals.
            expected = choice.shares / choice.playouts + foretold
            value += (expected - value) * strategy.trust / (strategy.trust + tried.playouts)
        return Candidate(tried.move, min(1.0, max(0.0, value)), False)

    def _prove(self, moves: list[Move], weighs_all: bool) -> Move | None:
        """A move that is sure to be the best, if one is found. Fills in `_proved`."""
        search = self._search
        if search.is_for_a_beginner:
            return None
        sure = None
        proofs: list[tuple[Proof, bool]] = []
        for ending in self._strategy.endings(search.start):
            proof = Proof(ending, self._kept_for_playouts)
            proofs.append((proof, ending.is_exact))
            if sure is None:
                sure = proof.find_the_best()
        for proof, is_exact in proofs:
            if (is_exact and sure is None) or (weighs_all and sure is not None):
                proof.weigh([move for move in moves if move not in self._proved])
            self._proved |= proof.shares
        return sure

    def _contenders(self, ranked: list[_Tried]) -> list[_Tried]:
        """The moves worth playouts. Where all lose, playouts find one that leaves room to err."""
        proved = self._proved
        open_to_doubt = [one for one in ranked if one.move not in proved]
        if proved:
            most, least = max(proved.values()), min(proved.values())
            kept = [one for one in ranked if proved.get(one.move, most) == most]
            ranked = open_to_doubt if open_to_doubt and most == least else kept
        least = max(NEVER, ranked[0].appeal - self._strategy.reach)
        return [one for one in ranked[: self._strategy.width] if one.appeal > least] or ranked[:1]

    def _ranked(self, legal: Sequence[Move]) -> list[_Tried]:
        """Most appealing first. The seed orders those that look alike."""
        strategy, start = self._strategy, self._search.start
        if len(legal) > strategy.most_ranked:
            drawn = [self._stream.below(len(legal)) for _ in range(strategy.most_ranked)]
            moves = [legal[index] for index in dict.fromkeys(drawn)]
            moves = list(dict.fromkeys([*moves, self._search.definition.passive_move(start)]))
        else:
            moves = self._stream.shuffled(list(legal))
        ranked: list[_Tried] = []
        for first in range(0, len(moves), _RANKED_AT_ONCE):
            some = moves[first : first + _RANKED_AT_ONCE]
            ranked += map(_Tried, some, strategy.appeals(start, some))
        ranked.sort(key=lambda candidate: candidate.appeal, reverse=True)
        return ranked

    def _affordable(self, ranked: list[_Tried]) -> list[_Tried]:
        """As many moves as the budget can tell apart, going by the cost of one playout."""
        search = self._search
        before = search.budget
        if len(ranked) > 1:
            play_out(self._strategy, search.start, search.secret, ranked[0].move, self._dice())
        cost = max(1, before - search.budget)
        return ranked[: max(2, search.budget // (cost * _PLAYOUTS_A_CANDIDATE))]

    def _try_each(self, candidates: list[_Tried]) -> None:
        """All moves meet the same hidden cards and the same dice, so that luck cancels."""
        guess, secret = self._next_guess()
        seed = self._dice_seed()
        ends: list[State] = []
        for candidate in candidates:
            end = play_out(self._strategy, guess, secret, candidate.move, Dice(seed))
            if end is None:
                return
            ends.append(end)
        for candidate, end in zip(candidates, ends, strict=True):
            candidate.total += self._strategy.value(end)
            if self._wants_shares:
                candidate.shares += self._strategy.share(end)
                candidate.playouts += 1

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


def _best_first(
    valued: list[Candidate], choice: Move, count: int, compared: Move | None
) -> list[Candidate]:
    """The choice also rests on judgement, so a luckier estimate is cut down to the choice's."""
    first = next(one for one in valued if one.move == choice)
    if not first.is_certain:
        proved = [one.value for one in valued if one.is_certain]
        first = replace(first, value=max([first.value, *proved]))
    others = [replace(one, value=min(one.value, first.value)) for one in valued]
    others = [one for one in others if one.move != choice]
    others.sort(key=lambda one: (-one.value, not one.is_certain))
    asked = [one for one in others if one.move == compared]
    kept = [one for one in others if one.move != compared][: max(0, count - 1 - len(asked))]
    return [first, *(one for one in others if one in kept or one in asked)]
