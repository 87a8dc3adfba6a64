"""Which cards of a play have an effect, and the moves that a play demands of its player.

Demands come in the order of their verbs, and the play stays on the table meanwhile, so the verb
that is due tells what is left to do.
"""

from cardrules.core.cards import size
from cardrules.core.errors import Inconsistent
from cardrules.core.violation import Violation
from cardrules.games.daifugo.rules.hooks import Demand
from cardrules.games.daifugo.rules.moves import NAME, SEQUENCE, SET, DaifugoMove, Verb
from cardrules.games.daifugo.rules.ranks import Rank, of_rank, ranks_in
from cardrules.games.daifugo.rules.state import DaifugoState, Phase


def count_of(state: DaifugoState, play: DaifugoMove, rank: Rank) -> int:
    """How many cards of the play have the effect of this rank."""
    rules = state.rules
    if not play.shape.in_a_row:
        count = play.size if play.rank == rank else 0
    elif play.shape is SEQUENCE and rules.sequences_have_effects:
        count = 1 if play.rank <= rank < play.rank + play.size else 0
    else:
        count = 0
    return size(of_rank(play.cards, rank)) if count and not rules.jokers_have_effects else count


def is_set_of(state: DaifugoState, play: DaifugoMove, count: int, rank: Rank) -> bool:
    """Whether the play is a set of just so many cards, each with the effect of this rank."""
    return play.size == count and play.shape is SET and count_of(state, play, rank) == count


def ask_next(state: DaifugoState, made: Verb) -> bool:
    """Whether the play demands another move after one with this verb. If so, that move is due."""
    state.phase = Phase.PLAY
    for demand in state.rules.demands:
        if demand.verb().number > made.number and count_demanded(state, demand):
            state.phase = Phase.EFFECT
            state.verb_due = demand.verb()
            return True
    return False


def demand_due(state: DaifugoState) -> Demand:
    """In the phase EFFECT."""
    for demand in state.rules.demands:
        if demand.verb() is state.verb_due and count_demanded(state, demand):
            return demand
    raise Inconsistent("the trick does not ask for the move in effectsDue, under these rules")


def count_demanded(state: DaifugoState, demand: Demand) -> int:
    return _count(state, demand, size(state.hand()))


def still_due(state: DaifugoState) -> list[tuple[Verb, int]]:
    """The verb and the count of each move that is owed, in order."""
    owed: list[tuple[Verb, int]] = []
    if state.phase is Phase.EFFECT:
        held = size(state.hand())
        for demand in state.rules.demands:
            count = _count(state, demand, held)
            if count and demand.verb().number >= state.verb_due.number:
                owed.append((demand.verb(), count))
                held -= count
    return owed


def check(state: DaifugoState, move: DaifugoMove) -> Violation | None:
    demand = demand_due(state)
    count = count_demanded(state, demand)
    chosen = len(ranks_in(move.ranks)) if move.verb is NAME else size(move.cards)
    return None if move.verb is demand.verb() and chosen == count else demand.reminder(state, count)


def why_not_due(state: DaifugoState, move: DaifugoMove) -> Violation:
    """The refusal of a gift, a discard or a bomb in place of a play."""
    demands = [rule for rule in state.rules.book.rules if isinstance(rule, Demand)]
    return next(demand for demand in demands if demand.verb() is move.verb).why_not_due(state)


def verify_due(state: DaifugoState) -> None:
    if state.trick_player != state.turn:
        raise Inconsistent("in PHASE_EFFECT, the trick must be turn's play, and skipped empty")
    demand_due(state)


def _count(state: DaifugoState, demand: Demand, held: int) -> int:
    play = state.trick
    return 0 if play is None or held <= 0 else demand.count(state, play, held)
