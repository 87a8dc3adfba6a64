from cardrules_service.handlers.context import Context, named_player
from cardrules_service.mapping import status_fields, view_message, wrap
from cardrules_service.v1.games_pb2 import Rules
from cardrules_service.v1.service_pb2 import GetViewRequest, GetViewResponse


def get_view(request: GetViewRequest, context: Context) -> GetViewResponse:
    table = context.open(request.state)
    game, player = table.game, named_player(request)
    if player is not None:
        table.admit(player, request.player_token)
    if request.reveal_all:
        table.allow_revealing()
    return GetViewResponse(
        status=status_fields(game),
        rules=wrap(Rules, game.listing, game.rules),
        position=view_message(game, player, request.reveal_all),
    )
