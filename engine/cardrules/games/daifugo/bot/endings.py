"""What can be proved in Daifugō: a run of plays that nobody can answer, and an ending for two."""

from typing import Final

from cardrules.authoring.strategy import Ending, Strategy
from cardrules.core.bits import bit_count
from cardrules.core.cards import size, without
from cardrules.games.daifugo.rules import legality, trick
from cardrules.games.daifugo.rules.moves import NAME, PASS, PASS_MOVE, DaifugoMove
from cardrules.games.daifugo.rules.state import DaifugoState
from cardrules.games.daifugo.rules.terms import Phase

_LARGEST_HAND: Final = 14
_MOST_CARDS_FOR_TWO: Final = 20
# A proof does not go through more gifts or discards than this.
_MOST_CHOICES: Final = 100


def share_of_place(place: int, players: int) -> float:
    """1 for the first place and 0 for the last, in even steps."""
    return (players - 1 - place) / (players - 1)


def endings_from(
    strategy: Strategy[DaifugoState, DaifugoMove], start: DaifugoState
) -> list[Ending[DaifugoState, DaifugoMove]]:
    found: list[Ending[DaifugoState, DaifugoMove]] = []
    if start.phase is Phase.TAX:
        return found
    if size(start.hand()) <= _LARGEST_HAND:
        found.append(_SureWayOut(strategy, start, False))
    is_open = bit_count(start.still_in) == 2 and not start.set_aside
    if is_open and size(start.unplayed()) <= _MOST_CARDS_FOR_TWO:
        found.append(_ForThePlace(strategy, start, True))
    return found


class _ForThePlace(Ending[DaifugoState, DaifugoMove]):
    """The player aims for the best place that is left."""

    def __init__(
        self, strategy: Strategy[DaifugoState, DaifugoMove], start: DaifugoState, is_exact: bool
    ) -> None:
        super().__init__(strategy, is_exact)
        self.best_share = share_of_place(len(start.finished), len(start.hands))

    def is_over(self, state: DaifugoState) -> bool:
        search = self.strategy.search
        return search.player in state.finished or search.has_ended(state)

    def key(self, state: DaifugoState) -> object:
        """Tricks that are played in another order often lead to the same lead."""
        if state.trick is not None:
            return None
        return (tuple(state.hands), state.turn, state.passed, repr(state.rule_values))


class _SureWayOut(_ForThePlace):
    """Each rival is taken to hold whichever of the unseen cards would stop the player."""

    def moves(self, state: DaifugoState) -> list[DaifugoMove]:
        if state.turn != self.strategy.search.player:
            if self._could_answer(state):
                return []
            # As in playouts, a forced pass is free.
            self.strategy.search.budget += 1
            return [PASS_MOVE]
        if state.phase is not Phase.PLAY and legality.most_moves(state) > _MOST_CHOICES:
            return []
        # What a bomb takes from the others is hidden. Nobody gains by passing on their own lead.
        moves = [
            move
            for move in legality.legal_moves(state)
            if move.verb is not NAME and (move.verb is not PASS or state.trick is not None)
        ]
        return sorted(moves, key=lambda move: -move.size)

    def _could_answer(self, state: DaifugoState) -> bool:
        if state.phase is not Phase.PLAY or state.trick is None:
            return True
        unseen = without(state.unplayed(), state.hands[self.strategy.search.player])
        at_worst, held = state.successor(), size(state.hand())
        at_worst.set_hand(state.turn, unseen)
        return any(play.size <= held for play in trick.allowed_plays(at_worst))
