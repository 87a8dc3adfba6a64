import cardrules
from cardrules.core.json_reader import whole_number
from cardrules.search.choosing import MOST_CANDIDATES, USUAL_BUDGET
from cardrules_service.api import parts
from cardrules_service.api.handlers.context import Context
from cardrules_service.api.unwrapping import read_events, read_move
from cardrules_service.v1.service_pb2 import SuggestMoveRequest
from cardrules_service.wire.encoder import Plain

LARGEST_BUDGET = 100_000


def suggest_move(request: SuggestMoveRequest, context: Context) -> Plain:
    """The search sees the player's view alone, so it needs no ledger."""
    moment, _, player = context.open_for_mover(request)
    budget = USUAL_BUDGET
    if request.HasField("budget"):
        budget = whole_number(request.budget, "budget", 1, LARGEST_BUDGET)
    count = whole_number(request.candidates, "candidates", 0, MOST_CANDIDATES)
    moment.require_turn(player)
    compare = None
    if request.HasField("compare"):
        compare = moment.resolve(read_move(moment, request.compare, player), player)
    context.meter.will_search()

    def told(move: cardrules.Move) -> Plain:
        return parts.bare_move(moment, move) | parts.warning(moment, move, player, context.voice)

    game, seed = cardrules.Game(moment), request.seed
    history = read_events(request.history, moment.listing, "history")
    if not count and compare is None:
        move = cardrules.suggest_move(game, player, seed=seed, budget=budget, history=history)
        return {"player": player, "move": told(move), "candidates": []}
    weighed = cardrules.weigh_moves(
        game, player, candidates=count, compare=compare, seed=seed, budget=budget, history=history
    )
    candidates = [
        {"move": told(one.move), "value": round(one.value, 4), "isCertain": one.is_certain}
        for one in weighed
    ]
    return {"player": player, "move": told(weighed[0].move), "candidates": candidates}
