"""From the games' messages in a request to the engine. Nothing here knows a game."""

from collections.abc import Sequence
from typing import Any, cast

from cardrules import IllegalMove, InvalidArgument
from cardrules.core import refusals
from cardrules.core.listing import EXTRA, Listing
from cardrules.core.protocol import Move
from cardrules.core.text import camel_case
from cardrules.referee.moment import Moment
from cardrules.referee.start import with_extra
from cardrules_service.v1 import games_pb2
from cardrules_service.wire.protojson import refuse_unknown_fields, set_fields


def unwrap(
    message: games_pb2.Rules | games_pb2.Position, listing: Listing, field: str
) -> dict[str, Any] | None:
    """What the message holds for the game, if anything."""
    refuse_unknown_fields(message, field)
    held = message.WhichOneof("game")
    if held is not None and held != _field_of(listing):
        raise InvalidArgument(
            f"{field}.{camel_case(held)}",
            f"is for another game; {listing.id} takes {field}.{listing.json_name}",
        )
    own = held and set_fields(getattr(message, held), f"{field}.{listing.json_name}")
    extra = set_fields(message.extra, f"{field}.{EXTRA}") if message.HasField("extra") else None
    return cast("dict[str, Any] | None", with_extra(field, own, extra or None))


def read_move(moment: Moment, message: games_pb2.Move, player: int | None) -> Move:
    """What the move means, legal or not. Raises `IllegalMove`, for the turn before the words."""
    refuse_unknown_fields(message, "move")
    held = message.WhichOneof("game")
    if held is None:
        return moment.read_move(message.notation, player)
    listing = moment.listing
    if held != _field_of(listing):
        moment.require_turn(player)
        raise IllegalMove(refusals.OTHER_GAMES_MOVE.about(game=listing.id))
    data = set_fields(getattr(message, held), f"move.{listing.json_name}")
    typed = moment.read_move(data, player)
    if message.notation and message.notation != typed.notation():
        written = moment.read_move(message.notation, player)
        if written != typed:
            raise IllegalMove(
                refusals.FORMS_DISAGREE.about(notation=str(written), typed=str(typed))
            )
    return typed


def read_events(
    messages: Sequence[games_pb2.Event], listing: Listing, field: str
) -> list[dict[str, Any]]:
    """As the engine tells them, less the fields that are 0 or empty."""
    events = []
    for at, message in enumerate(messages):
        held, path = message.WhichOneof("game") or "custom", f"{field}[{at}]"
        if held not in (_field_of(listing), "custom"):
            raise InvalidArgument(path, f"is an event of another game than {listing.id}")
        events.append(set_fields(getattr(message, held), path))
    return events


def _field_of(listing: Listing) -> str:
    return "custom" if listing.is_plugin else listing.id
