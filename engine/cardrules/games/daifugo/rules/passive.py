"""The move that does least, which the referee makes for a player who is not there."""

from cardrules.games.daifugo.rules import effects, tax, trick, turns
from cardrules.games.daifugo.rules.moves import GIVE, PASS_MOVE, DaifugoMove, parting_with
from cardrules.games.daifugo.rules.ranks import strength
from cardrules.games.daifugo.rules.state import DaifugoState, Phase


def passive_move(state: DaifugoState) -> DaifugoMove:
    if state.phase is Phase.TAX:
        return parting_with(GIVE, tax.least_gift(state))
    if state.phase is Phase.EFFECT:
        demand = effects.demand_due(state)
        return demand.least_choice(state, effects.count_demanded(state, demand))
    if turns.may_pass(state):
        return PASS_MOVE
    upturned = trick.lower_is_stronger(state)
    leads = trick.allowed_plays(state)
    return min(leads, key=lambda play: (play.size, strength(play.rank, upturned)))


def turn_goes_on(after: DaifugoState) -> bool:
    """A turn is one move, and any that it demands. A lead that it earns is a new turn."""
    return after.phase is Phase.EFFECT
