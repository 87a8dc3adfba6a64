import cardrules
from cardrules.core.json_reader import whole_number
from cardrules.search.choosing import USUAL_BUDGET
from cardrules_service.api import parts
from cardrules_service.api.handlers.context import Context
from cardrules_service.v1.service_pb2 import SuggestMoveRequest
from cardrules_service.wire.encoder import Plain

LARGEST_BUDGET = 100_000


def suggest_move(request: SuggestMoveRequest, context: Context) -> Plain:
    """The search sees the player's view alone, so it needs no ledger."""
    moment, _, player = context.open_for_mover(request)
    budget = USUAL_BUDGET
    if request.HasField("budget"):
        budget = whole_number(request.budget, "budget", 1, LARGEST_BUDGET)
    moment.require_turn(player)
    context.meter.will_search()
    move = cardrules.suggest_move(cardrules.Game(moment), player, seed=request.seed, budget=budget)
    warning = parts.warning(moment, move, player, context.voice)
    return {"player": player, "move": parts.bare_move(moment, move) | warning}
