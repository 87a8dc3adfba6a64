import cardrules
from cardrules.core.fields import whole_number
from cardrules.search.choosing import USUAL_BUDGET
from cardrules_service.handlers.context import Context
from cardrules_service.mapping import move_message
from cardrules_service.v1.service_pb2 import SuggestMoveRequest, SuggestMoveResponse

LARGEST_BUDGET = 100_000


def suggest_move(request: SuggestMoveRequest, context: Context) -> SuggestMoveResponse:
    context.prefer(request.language)
    table, player = context.open_for_mover(request)
    budget = USUAL_BUDGET
    if request.HasField("budget"):
        budget = whole_number(request.budget, "budget", 1, LARGEST_BUDGET)
    move = cardrules.suggest_move(table.game, player, seed=request.seed, budget=budget)
    return SuggestMoveResponse(player=player, move=move_message(table.game, move, context.language))
