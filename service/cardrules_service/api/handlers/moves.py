"""Listing and validating moves. Both depend on the player's view alone, and so need no ledger."""

from cardrules import IllegalMove
from cardrules_service.api import parts
from cardrules_service.api.handlers.context import Context
from cardrules_service.api.move_lists import list_moves
from cardrules_service.api.unwrapping import read_move
from cardrules_service.v1.service_pb2 import LegalMovesRequest, ValidateMoveRequest
from cardrules_service.wire.encoder import Plain


def legal_moves(request: LegalMovesRequest, context: Context) -> Plain:
    moment, _, player = context.open_for_mover(request)
    context.stage(moment, request)
    moves = list_moves(moment, player, context, request.cards[:] or None)
    return {"moves": moves} if player is None else {"player": player, "moves": moves}


def validate_move(request: ValidateMoveRequest, context: Context) -> Plain:
    moment, _, player = context.open_for_mover(request)
    try:
        move = moment.resolve(read_move(moment, request.move, player), player)
    except IllegalMove as refusal:
        return {"legal": False, "violation": parts.violation(refusal.violation, context.voice)}
    warning = parts.warning(moment, move, player, context.voice)
    return {"legal": True, "move": parts.bare_move(moment, move) | warning, **warning}
