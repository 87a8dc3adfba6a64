from cardrules import InvalidArgument
from cardrules.core.listing import Listing
from cardrules.referee.moment import Moment
from cardrules.referee.start import find_preset, start
from cardrules.registry import find_game
from cardrules_service.api import parts
from cardrules_service.api.handlers.context import Context
from cardrules_service.api.unwrapping import unwrap
from cardrules_service.api.views import all_views
from cardrules_service.sealing import tokens
from cardrules_service.sealing.access import OPEN, Access, host_only
from cardrules_service.v1.service_pb2 import NewGameRequest
from cardrules_service.wire.encoder import Plain
from cardrules_service.wire.protojson import set_fields


def new_game(request: NewGameRequest, context: Context) -> Plain:
    listing = find_game(request.game).listing
    context.game = listing.id
    context.word_as(request)
    _check_sealing(request)
    context.vault.allow(sealed=request.sealed)
    ledger = context.vault.ledger if request.sealed else None
    if ledger is not None:
        context.meter.will_use_ledger()
    moment = _start(request, listing)
    access, player_tokens, host_token = _issue_tokens(request, moment.players, ledger is not None)
    context.stage(moment, request)
    answer: Plain = {
        "state": context.vault.close(moment, access),
        "status": parts.status(moment),
        "events": parts.events(moment, context.explaining),
        "playerTokens": player_tokens,
        "hostToken": host_token,
        "commitment": moment.commitment,
        **(all_views(moment, context) if request.with_views else {"views": []}),
    }
    if ledger is not None:
        ledger.begin(moment)
    return answer


def _check_sealing(request: NewGameRequest) -> None:
    if not request.sealed:
        if request.player_token_hashes or request.host_token_hash:
            field = "playerTokenHashes" if request.player_token_hashes else "hostTokenHash"
            raise InvalidArgument(field, "is only for a sealed game: set sealed to true")
        return
    for field in ("seed", "position"):
        if request.HasField(field):
            raise InvalidArgument(field, "cannot be used with sealed, since it gives the deal away")
    # Knowing the hash of the host's token does not make the caller the host.
    if request.with_views and request.player_token_hashes:
        raise host_only(
            "withViews cannot be used with playerTokenHashes, since it shows every hand. "
            "A host can send its hostToken to GetView."
        )


def _start(request: NewGameRequest, listing: Listing) -> Moment:
    rules = unwrap(request.rules, listing, "rules") or {}
    position = unwrap(request.position, listing, "position")
    if position is None and request.HasField("position"):
        raise InvalidArgument("position", f"is empty: give position.{listing.json_name}")
    return start(
        listing.id,
        request.players if request.HasField("players") else None,
        preset=request.preset,
        rules=_sealed_defaults(listing, request.preset) | rules if request.sealed else rules,
        position=position,
        seed=request.seed if request.HasField("seed") else None,
        match_id=request.match_id,
        carry_over=(
            set_fields(request.carry_over, "carryOver") if request.HasField("carry_over") else None
        ),
    )


def _sealed_defaults(listing: Listing, preset: str) -> dict[str, object]:
    fixed = find_preset(listing, preset).values
    return {
        option.json_name: option.sealed_default
        for option in listing.options
        if option.sealed_default != option.default and option.name not in fixed
    }


def _issue_tokens(
    request: NewGameRequest, players: int, has_ledger: bool
) -> tuple[Access, list[str], str]:
    """Who may do what, and the tokens to hand out: none whose hash the request gave."""
    if not request.sealed:
        return OPEN, [], ""
    player_tokens, host_token = [], ""
    player_hashes, host_hash = request.player_token_hashes[:], request.host_token_hash
    if player_hashes:
        tokens.check_player_hashes(player_hashes, players)
    else:
        player_tokens = [tokens.new_token() for _ in range(players)]
        player_hashes = [tokens.hash_token(token) for token in player_tokens]
    if host_hash:
        tokens.check_host_hash(host_hash, player_hashes)
    elif player_tokens:
        host_token = tokens.new_token()
        host_hash = tokens.hash_token(host_token)
    return Access(b"".join(player_hashes), host_hash, has_ledger), player_tokens, host_token
