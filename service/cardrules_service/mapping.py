"""Between the engine and the messages.

Each game speaks plain data in the shape of its own messages, so one mapping serves them all.
"""

from typing import Any, TypeVar

from google.protobuf.message import Message

from cardrules import Game, IllegalMove, InvalidArgument, Move, Violation
from cardrules.core import refusals
from cardrules.core.protocol import Listing
from cardrules.core.text import camel_case
from cardrules_service.protojson import arguments_for, from_plain, set_fields
from cardrules_service.v1 import common_pb2, games_pb2

M = TypeVar("M", bound=Message)

_EVENT_ARGUMENTS = arguments_for(games_pb2.Event)
_MOVE_ARGUMENTS = arguments_for(games_pb2.Move)


def wrap(message_type: type[M], listing: Listing, data: dict[str, Any]) -> M:
    """A `Rules`, `Position` or `Event` that holds one game's data."""
    return from_plain(message_type, {listing.id: data})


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


def status_fields(game: Game) -> dict[str, Any]:
    """A `Status`, as arguments: a response builds it in place, where a message would be copied."""
    return {
        "game": game.game,
        "match_id": game.match_id,
        "revision": game.revision,
        "players_to_act": game.players_to_act,
        "finished": game.finished,
        "scores": game.scores,
        "winners": game.winners,
    }


def event_fields(game: Game) -> list[dict[str, Any]]:
    return [_EVENT_ARGUMENTS({game.game: event}) for event in game.events]


def view_message(game: Game, player: int | None, reveal_all: bool = False) -> games_pb2.Position:
    return wrap(games_pb2.Position, game.listing, game.view(player, reveal_all))


def violation_message(violation: Violation | None, language: str) -> common_pb2.Violation | None:
    if violation is None:
        return None
    return common_pb2.Violation(
        rule=violation.rule,
        message=violation.in_language(language).message,
        details=violation.details,
    )


def warning_message(game: Game, move: Move, language: str) -> common_pb2.Violation | None:
    return violation_message(game.match.definition.warning(game.state, move), language)


def move_fields(game: Game, move: Move) -> dict[str, Any]:
    """A `Move` in both its forms."""
    return _MOVE_ARGUMENTS({game.game: move.typed()}) | {"notation": move.notation()}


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
