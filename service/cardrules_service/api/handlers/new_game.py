from cardrules import InvalidArgument
from cardrules.core.protocol import Listing
from cardrules.registry import find_game
from cardrules.start import find_preset
from cardrules_service.api import parts
from cardrules_service.api.handlers.context import Context
from cardrules_service.api.starting import start_game
from cardrules_service.sealing.tokens import issue_tokens
from cardrules_service.v1.service_pb2 import NewGameRequest
from cardrules_service.wire.encoder import Plain


def new_game(request: NewGameRequest, context: Context) -> Plain:
    listing = find_game(request.game).listing
    context.game = listing.id
    _check_sealing(request)
    context.vault.allow(sealed=request.sealed)
    game = start_game(
        request,
        seed=request.seed if request.HasField("seed") else None,
        defaults=_sealed_defaults(listing, request.preset) if request.sealed else {},
    )
    tokens: list[str] = []
    token_hashes = b""
    if request.sealed:
        tokens, token_hashes = issue_tokens(game.players, request.player_token_hashes)
    return {
        "state": context.vault.close(game, token_hashes),
        "status": parts.status(game),
        "events": parts.events(game),
        "playerTokens": tokens,
    }


def _check_sealing(request: NewGameRequest) -> None:
    if request.player_token_hashes and not request.sealed:
        raise InvalidArgument("playerTokenHashes", "is only for a sealed game: set sealed to true")
    for field in ("seed", "position"):
        if request.sealed and request.HasField(field):
            raise InvalidArgument(field, "cannot be used with sealed, since it gives the deal away")


def _sealed_defaults(listing: Listing, preset: str) -> dict[str, object]:
    fixed = find_preset(listing, preset).values
    return {
        option.json_name: option.sealed_default
        for option in listing.options
        if option.name not in fixed
    }
