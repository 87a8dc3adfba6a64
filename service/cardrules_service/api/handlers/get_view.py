from cardrules_service.api import parts
from cardrules_service.api.handlers.context import Context, named_player
from cardrules_service.v1.service_pb2 import GetViewRequest
from cardrules_service.wire.encoder import Plain


def get_view(request: GetViewRequest, context: Context) -> Plain:
    table = context.open(request.state)
    game, player = table.game, named_player(request)
    if player is not None:
        table.admit(player, request.player_token)
    if request.reveal_all:
        table.allow_revealing()
    return {
        "status": parts.status(game),
        "rules": parts.of_game(game, game.rules),
        "position": parts.of_game(game, game.view(player, request.reveal_all)),
    }
