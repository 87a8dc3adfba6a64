"""From the games' messages in a request to the engine. Nothing here knows a game."""

from typing import Any

from cardrules import Game, IllegalMove, InvalidArgument, Move
from cardrules.core import refusals
from cardrules.core.protocol import Listing
from cardrules.core.text import camel_case
from cardrules_service.v1 import games_pb2
from cardrules_service.wire.protojson import set_fields


def unwrap(
    message: games_pb2.Rules | games_pb2.Position, listing: Listing, field: str
) -> dict[str, Any] | None:
    held = message.WhichOneof("game")
    if held is None:
        return None
    if held != listing.id:
        raise InvalidArgument(
            f"{field}.{camel_case(held)}",
            f"is for another game; {listing.id} takes {field}.{listing.json_name}",
        )
    return set_fields(getattr(message, held))


def read_move(game: Game, message: games_pb2.Move, player: int | None) -> Move:
    """What the move means, legal or not. Raises `IllegalMove`, for the turn before the words."""
    game.require_turn(player)
    held = message.WhichOneof("game")
    if held is None:
        return game.read_move(message.notation)
    if held != game.game:
        raise IllegalMove(refusals.OTHER_GAMES_MOVE.about(game=game.game))
    typed = game.read_move(set_fields(getattr(message, held)))
    if message.notation and message.notation != str(typed):
        written = game.read_move(message.notation)
        if written != typed:
            raise IllegalMove(
                refusals.FORMS_DISAGREE.about(notation=str(written), typed=str(typed))
            )
    return typed
