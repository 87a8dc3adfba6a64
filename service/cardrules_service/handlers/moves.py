"""Listing, validating and applying moves."""

from cardrules import IllegalMove
from cardrules_service import mapping
from cardrules_service.handlers.context import Context
from cardrules_service.v1.service_pb2 import (
    ApplyMoveRequest,
    ApplyMoveResponse,
    LegalMovesRequest,
    LegalMovesResponse,
    ValidateMoveRequest,
    ValidateMoveResponse,
)


def legal_moves(request: LegalMovesRequest, context: Context) -> LegalMovesResponse:
    context.prefer(request.language)
    table, player = context.open_for_mover(request)
    moves = table.game.legal_moves(player, request.cards[:])
    return LegalMovesResponse(
        player=player, moves=mapping.move_messages(table.game, moves, context.language)
    )


def validate_move(request: ValidateMoveRequest, context: Context) -> ValidateMoveResponse:
    context.prefer(request.language)
    table, player = context.open_for_mover(request)
    game, language = table.game, context.language
    try:
        move = game.resolve(mapping.read_move(game, request.move, player))
    except IllegalMove as refusal:
        violation = mapping.violation_message(refusal.violation, language)
        return ValidateMoveResponse(legal=False, violation=violation)
    return ValidateMoveResponse(
        legal=True,
        move=mapping.move_message(game, move, language),
        warning=mapping.warning_message(game, move, language),
    )


def apply_move(request: ApplyMoveRequest, context: Context) -> ApplyMoveResponse:
    context.prefer(request.language)
    table, player = context.open_for_mover(request)
    language = context.language
    move = mapping.read_move(table.game, request.move, player)
    game = table.game.apply(move)
    next_moves = game.legal_moves(player) if request.with_legal_moves else []
    return ApplyMoveResponse(
        state=context.vault.close(game, table.token_hashes),
        status=mapping.status_message(game),
        events=mapping.event_messages(game),
        position=mapping.view_message(game, player) if request.with_view else None,
        legal_moves=mapping.move_messages(game, next_moves, language),
        warning=mapping.warning_message(table.game, move, language),
    )
