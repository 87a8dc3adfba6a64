"""The calls that change a game: a move, a resignation and a time-out."""

from cardrules import InvalidArgument
from cardrules.referee.moment import Moment
from cardrules.referee.records import record_entry
from cardrules_service.api import parts
from cardrules_service.api.handlers.context import Context, first_to_act, named_player
from cardrules_service.api.move_lists import list_moves
from cardrules_service.api.unwrapping import read_move
from cardrules_service.api.views import all_views, view
from cardrules_service.sealing.access import Access
from cardrules_service.v1.service_pb2 import ApplyMoveRequest, ResignRequest, TimeOutRequest
from cardrules_service.wire.encoder import Plain

ChangeRequest = ApplyMoveRequest | ResignRequest | TimeOutRequest


def apply_move(request: ApplyMoveRequest, context: Context) -> Plain:
    before, access, player = context.open_for_mover(request)
    _prepare(request, before, access, context)
    move = read_move(before, request.move, player)
    after = before.apply(move, player)
    answer = _answer(request, access, after, player, record_entry(player, move.notation()), context)
    answer |= parts.warning(before, move, player, context.voice)
    return answer


def resign(request: ResignRequest, context: Context) -> Plain:
    before, access = context.open(request)
    player = named_player(request)
    if player is None:
        raise InvalidArgument("player", "is needed: say who resigns")
    access.admit_player(before, player, request)
    _prepare(request, before, access, context)
    after = before.resign(player)
    return _answer(request, access, after, player, record_entry(player, "resign"), context)


def time_out(request: TimeOutRequest, context: Context) -> Plain:
    before, access = context.open(request)
    player = named_player(request)
    if player is None:
        access.admit_host(request, "TimeOut without a player")
    else:
        access.admit_player(before, player, request)
    _prepare(request, before, access, context)
    after = before.time_out(player)
    reader = first_to_act(before) if player is None else player
    return _answer(request, access, after, reader, record_entry(player, "timeout"), context)


def _prepare(request: ChangeRequest, before: Moment, access: Access, context: Context) -> None:
    """Whatever can stop the call without a look at the change comes before the change."""
    if request.with_views:
        access.admit_host(request, "withViews")
    if access.has_ledger:
        context.vault.required_ledger()
        context.meter.will_use_ledger()
    before.match.on_passive_move = context.meter.will_move_passively


def _answer(
    request: ChangeRequest,
    access: Access,
    after: Moment,
    reader: int | None,
    entry: str,
    context: Context,
) -> Plain:
    context.stage(after, request)
    answer: Plain = {
        "state": context.vault.close(after, access),
        "status": parts.status(after),
        "events": parts.events(after, context.explaining),
    }
    if request.with_view:
        answer["position"] = view(after, reader, context)
    answer["legalMoves"] = list_moves(after, reader, context) if request.with_legal_moves else []
    answer["views"] = []
    if request.with_views:
        answer |= all_views(after, context)
    answer["recordEntry"] = entry
    # Last, so that a call which is put off or shed for its cost has not used up the state.
    if access.has_ledger:
        context.vault.required_ledger().record(after, entry)
    return answer
