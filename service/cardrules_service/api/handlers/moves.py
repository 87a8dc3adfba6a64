"""Listing, validating and applying moves."""

from cardrules import IllegalMove
from cardrules_service.api import parts
from cardrules_service.api.handlers.context import Context
from cardrules_service.api.move_lists import MoveList
from cardrules_service.api.unwrapping import read_move
from cardrules_service.v1.service_pb2 import (
    ApplyMoveRequest,
    LegalMovesRequest,
    ValidateMoveRequest,
)
from cardrules_service.wire.encoder import Plain


def legal_moves(request: LegalMovesRequest, context: Context) -> Plain:
    language = context.prefer(request.language)
    table, player = context.open_for_mover(request)
    moves = MoveList(table.game, table.game.legal_moves(player, request.cards[:]), language)
    return {"moves": moves} if player is None else {"player": player, "moves": moves}


def validate_move(request: ValidateMoveRequest, context: Context) -> Plain:
    language = context.prefer(request.language)
    table, player = context.open_for_mover(request)
    game = table.game
    try:
        move = game.resolve(read_move(game, request.move, player))
    except IllegalMove as refusal:
        return {"legal": False, "violation": parts.violation(refusal.violation, language)}
    warning = parts.warning(game, move, language)
    return {"legal": True, "move": parts.bare_move(game, move) | warning, **warning}


def apply_move(request: ApplyMoveRequest, context: Context) -> Plain:
    language = context.prefer(request.language)
    table, player = context.open_for_mover(request)
    move = read_move(table.game, request.move, player)
    game = table.game.apply(move)
    answer: Plain = {
        "state": context.vault.close(game, table.token_hashes),
        "status": parts.status(game),
        "events": parts.events(game),
    }
    if request.with_view:
        answer["position"] = parts.of_game(game, game.view(player))
    answer["legalMoves"] = (
        MoveList(game, game.legal_moves(player), language) if request.with_legal_moves else []
    )
    return answer | parts.warning(table.game, move, language)
