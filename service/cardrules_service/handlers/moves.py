"""Listing, validating and applying moves."""

from cardrules import IllegalMove
from cardrules_service import mapping
from cardrules_service.handlers.context import Context
from cardrules_service.move_fields import MoveField
from cardrules_service.v1.service_pb2 import (
    ApplyMoveRequest,
    ApplyMoveResponse,
    LegalMovesRequest,
    LegalMovesResponse,
    ValidateMoveRequest,
    ValidateMoveResponse,
)

_MOVES = MoveField(LegalMovesResponse, "moves")
_CANONICAL_MOVE = MoveField(ValidateMoveResponse, "move")
_NEXT_MOVES = MoveField(ApplyMoveResponse, "legal_moves")


def legal_moves(request: LegalMovesRequest, context: Context) -> LegalMovesResponse:
    context.prefer(request.language)
    table, player = context.open_for_mover(request)
    moves = table.game.legal_moves(player, request.cards[:])
    response = LegalMovesResponse(player=player)
    _MOVES.fill(response, table.game, moves, context.language)
    return response


def validate_move(request: ValidateMoveRequest, context: Context) -> ValidateMoveResponse:
    context.prefer(request.language)
    table, player = context.open_for_mover(request)
    game, language = table.game, context.language
    try:
        move = game.resolve(mapping.read_move(game, request.move, player))
    except IllegalMove as refusal:
        violation = mapping.violation_message(refusal.violation, language)
        return ValidateMoveResponse(legal=False, violation=violation)
    warning = mapping.warning_message(game, move, language)
    response = ValidateMoveResponse(legal=True, warning=warning)
    _CANONICAL_MOVE.fill(response, game, [move], language)
    return response


def apply_move(request: ApplyMoveRequest, context: Context) -> ApplyMoveResponse:
    context.prefer(request.language)
    table, player = context.open_for_mover(request)
    language = context.language
    move = mapping.read_move(table.game, request.move, player)
    game = table.game.apply(move)
    response = ApplyMoveResponse(
        state=context.vault.close(game, table.token_hashes),
        status=mapping.status_fields(game),
        events=mapping.event_fields(game),
        position=mapping.view_message(game, player) if request.with_view else None,
        warning=mapping.warning_message(table.game, move, language),
    )
    if request.with_legal_moves:
        _NEXT_MOVES.fill(response, game, game.legal_moves(player), language)
    return response
