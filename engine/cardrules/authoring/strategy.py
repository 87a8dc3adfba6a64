"""What the search knows of a game. docs/suggestions.md says how a game tells it more."""

from collections.abc import Sequence
from typing import Any, Final, Generic

from mypy_extensions import mypyc_attr

from cardrules.authoring.events import Events
from cardrules.core.json_reader import Json
from cardrules.core.players import NOBODY, PlayerSet, includes
from cardrules.core.protocol import M, Move, S, State

# The appeal of a move that is made only if there is no other kind.
NEVER: Final = -1e9
TO_THE_END: Final = 1_000_000
_MOVES_LISTED_A_UNIT: Final = 8
_PAST_A_BEGINNER: Final = 1000


@mypyc_attr(allow_interpreted_subclasses=True)
class Mechanics(Generic[S, M]):
    """The part of a game's `Definition` that a search plays by."""

    def legal_moves(self, state: S) -> Sequence[M]:
        """Each legal move once, in canonical form and in a fixed order."""
        raise NotImplementedError

    def apply(self, state: S, move: M, secret: bytes, events: Events) -> S:
        """The state after a move that has passed `check`."""
        raise NotImplementedError

    def passive_move(self, state: S) -> M:
        """The legal move that does least. It depends on nothing hidden from its player."""
        return self.legal_moves(state)[0]


class Dice:
    """Xorshift: a hash for each move would cost more than the move."""

    def __init__(self, seed: int) -> None:
        self._bits = seed

    def below(self, bound: int) -> int:
        bits = self._bits
        bits ^= bits << 13 & 0xFFFFFFFF
        bits ^= bits >> 17
        bits ^= bits << 5 & 0xFFFFFFFF
        self._bits = bits
        return bits % bound


class Search:
    """One search: whom it is for, and the budget that it has left.

    `start` is a guess: the player's view with its hidden cards dealt at random. Nothing in a
    search has the real game.
    """

    def __init__(
        self,
        definition: Mechanics[Any, Any],
        start: State,
        secret: bytes,
        resigned: PlayerSet,
        budget: int,
    ) -> None:
        self.definition: Final = definition
        self.start: Final = start
        self.secret: Final = secret
        self.player: Final = start.to_act()
        self.resigned: Final = resigned
        self.budget = budget
        # The public events that led here, as far as the caller has passed them on.
        self.history: list[Json] = []
        # Where a game's rule of thumb is strong in itself, the smallest budgets use a simpler one.
        self.is_for_a_beginner: Final = budget < _PAST_A_BEGINNER
        self._scores: Final = start.scores().copy()

    def legal_moves(self, state: State) -> Sequence[Move]:
        """A long list counts against the budget."""
        moves: Sequence[Move] = self.definition.legal_moves(state)
        self.budget -= len(moves) // _MOVES_LISTED_A_UNIT
        return moves

    def after(self, state: State, move: Move) -> State:
        self.budget -= 1
        moved: State = self.definition.apply(state, move, self.secret, None)
        return moved

    def has_ended(self, state: State) -> bool:
        """The deal in which the search began is over."""
        return state.to_act() == NOBODY or state.deal_number() != self.start.deal_number()

    def share_of_win(self, end: State) -> float:
        """Of the match if it is over, and otherwise of the deal. Nobody who resigned wins."""
        winners = self._winners(end, end.to_act() == NOBODY)
        return 1 / len(winners) if self.player in winners else 0.0

    def share_of_deal(self, end: State, is_whole_match: bool) -> float:
        """1 if the player's team alone has won the deal, and 0 if it is not among the winners."""
        winners, team = self._winners(end, is_whole_match), self.team(end)
        return len([player for player in winners if player in team]) / len(winners)

    def team(self, state: State) -> list[int]:
        return next(team for team in state.teams() if self.player in team)

    def lead(self, state: State) -> float:
        """What the player has gained since the search began, beyond the table's average."""
        return self.lead_in(state.scores())

    def lead_in(self, scores: list[int]) -> float:
        gains = self._gains(scores)
        return gains[self.player] - sum(gains) / len(gains)

    def _winners(self, end: State, of_the_match: bool) -> list[int]:
        winners = self._still_playing(end.winners()) if of_the_match else []
        if winners:
            return winners
        merits = end.scores() if of_the_match else self._gains(end.scores())
        playing = self._still_playing(list(range(len(merits))))
        best = max([merits[player] for player in playing])
        return [player for player in playing if merits[player] == best]

    def _gains(self, scores: list[int]) -> list[int]:
        return [score - self._scores[player] for player, score in enumerate(scores)]

    def _still_playing(self, players: list[int]) -> list[int]:
        return [player for player in players if not includes(self.resigned, player)]


@mypyc_attr(allow_interpreted_subclasses=True)
class Strategy(Generic[S, M]):
    """A game's knowledge, for one search. As it stands it has none, and plays at random."""

    def __init__(self, search: Search) -> None:
        self.search: Final = search
        # The units of budget that `playout_move` takes, so that a budget is a similar time
        # in every game.
        self.move_cost = 0
        # How many moves a playout makes before `value` is asked.
        self.horizon = TO_THE_END
        # The most moves that are tried in playouts.
        self.width = TO_THE_END
        # Nor is a move tried if its appeal is this far below the best.
        self.reach = -NEVER
        # How many playouts a move's appeal weighs as much as.
        self.trust = 0.0
        # What a unit of appeal is worth as a `share`, if that is known. It steadies a move's value.
        self.share_of_appeal = 0.0
        # The most ways in which the hidden cards are dealt.
        self.guesses = 32
        # How many moves are asked for their appeal. Of more, a random sample is.
        self.most_ranked = 2048
        self._widest_lead = 1.0

    def appeals(self, state: S, moves: list[M]) -> list[float]:
        """How good each legal move looks to its player, roughly in the units of `value`."""
        return [self.search.lead(self.search.after(state, move)) for move in moves]

    def playout_move(self, state: S, dice: Dice) -> Move:
        """A sensible move, found quickly."""
        moves = self.search.legal_moves(state)
        return moves[dice.below(len(moves))]

    def is_settled(self, state: S) -> bool:
        """Whether further moves could not change `value`, so that a playout may stop."""
        return self.search.has_ended(state)

    def value(self, state: S) -> float:
        """How well the search's player stands when a playout stops. A win is about 1."""
        lead = self.search.lead(state)
        self._widest_lead = max(self._widest_lead, abs(lead))
        return self.search.share_of_win(state) + lead / self._widest_lead

    def share(self, state: S) -> float:
        """The player's share of the deal, from 0 to 1. Before the deal's end it is an estimate."""
        if not self.search.has_ended(state):
            return 1 / len(state.teams())
        is_whole_match = state.to_act() == NOBODY and state.deal_number() == 0
        return self.search.share_of_deal(state, is_whole_match)

    def endings(self, start: S) -> "list[Ending[S, M]]":
        """The proofs that are worth trying from here, the cheapest first."""
        return []

    def plausible(self, guess: S, dice: Dice) -> S:
        """A new guess, with its hidden cards moved to fit what the view tells of them."""
        return guess


@mypyc_attr(allow_interpreted_subclasses=True)
class Ending(Generic[S, M]):
    """What a proof has to look at. As it stands that is every move, so nothing may be hidden.

    With `is_exact`, a proof that fails shows that the share cannot be had. That needs two sides.
    """

    def __init__(self, strategy: Strategy[S, M], is_exact: bool) -> None:
        self.strategy: Final = strategy
        self.is_exact: Final = is_exact
        # The largest share that the player can still get.
        self.best_share = 1.0

    def moves(self, state: S) -> list[M]:
        """The player's moves that may prove it, or all that a rival could do: likeliest first.

        It is empty where what happens next depends on hidden cards.
        """
        search = self.strategy.search
        moves: list[M] = list(search.definition.legal_moves(state))
        if len(moves) == 1:
            return moves
        search.budget -= self.strategy.move_cost + len(moves) // _MOVES_LISTED_A_UNIT
        appeals = self.strategy.appeals(state, moves)
        return [moves[at] for at in sorted(range(len(moves)), key=lambda at: -appeals[at])]

    def is_over(self, state: S) -> bool:
        """Whether the player's share is settled."""
        return self.strategy.search.has_ended(state)

    def key(self, state: S) -> object:
        """What is equal for two states only if they play on alike. None is never looked up."""
        return None


def index_of_best(appeals: list[float]) -> int:
    best = 0
    for index in range(1, len(appeals)):
        if appeals[index] > appeals[best]:
            best = index
    return best
