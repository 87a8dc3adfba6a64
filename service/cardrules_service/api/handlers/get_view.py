from cardrules_service.api import parts
from cardrules_service.api.handlers.context import Context, named_player
from cardrules_service.api.views import all_views, view
from cardrules_service.v1.service_pb2 import GetViewRequest
from cardrules_service.wire.encoder import Plain


def get_view(request: GetViewRequest, context: Context) -> Plain:
    moment, access = context.open(request)
    player = named_player(request)
    if player is not None or request.host_token:
        access.admit_player(moment, player, request)
    if request.with_views:
        access.admit_host(request, "withViews")
    if request.reveal_all:
        access.allow_revealing(moment, request)
    context.stage(moment, request)
    answer: Plain = {
        "status": parts.status(moment),
        "rules": parts.rules(moment),
        "position": view(moment, player, context, request.reveal_all),
        "commitment": moment.commitment,
        "secret": moment.match.secret.hex() if request.reveal_all and moment.finished else "",
        **(all_views(moment, context) if request.with_views else {"views": []}),
        "hasHost": bool(access.host_hash),
        "hasLedger": access.has_ledger,
    }
    if (carry_over := moment.carry_over) is not None:
        answer["carryOver"] = carry_over
    return answer
