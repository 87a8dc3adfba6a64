import cardrules
from cardrules.core.fields import whole_number
from cardrules.search.choosing import USUAL_BUDGET
from cardrules_service.handlers.context import Context
from cardrules_service.move_fields import MoveField
from cardrules_service.v1.service_pb2 import SuggestMoveRequest, SuggestMoveResponse

LARGEST_BUDGET = 100_000
_MOVE = MoveField(SuggestMoveResponse, "move")


def suggest_move(request: SuggestMoveRequest, context: Context) -> SuggestMoveResponse:
    context.prefer(request.language)
    table, player = context.open_for_mover(request)
    budget = USUAL_BUDGET
    if request.HasField("budget"):
        budget = whole_number(request.budget, "budget", 1, LARGEST_BUDGET)
    move = cardrules.suggest_move(table.game, player, seed=request.seed, budget=budget)
    response = SuggestMoveResponse(player=player)
    _MOVE.fill(response, table.game, [move], context.language)
    return response
