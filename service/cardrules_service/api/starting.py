"""Starting the game that a request or a record describes."""

from collections.abc import Mapping

import cardrules
from cardrules import Game, InvalidArgument
from cardrules.registry import find_game
from cardrules_service.api.unwrapping import unwrap
from cardrules_service.v1.record_pb2 import GameRecord
from cardrules_service.v1.service_pb2 import NewGameRequest


def start_game(
    described: NewGameRequest | GameRecord, seed: int | None, defaults: Mapping[str, object]
) -> Game:
    """`defaults` are options, by JSON name, for those that the description does not give."""
    listing = find_game(described.game).listing
    rules = unwrap(described.rules, listing, "rules") or {}
    position = unwrap(described.position, listing, "position")
    if position is None and described.HasField("position"):
        raise InvalidArgument("position", f"is empty: give position.{listing.json_name}")
    return cardrules.new_game(
        listing.id,
        described.players if described.HasField("players") else None,
        preset=described.preset,
        rules={**defaults, **rules},
        position=position,
        seed=seed,
        match_id=described.match_id,
    )
