from functools import cache, cached_property

from google.protobuf import json_format

from cardrules.referee.catalogue import game_info
from cardrules.registry import all_games
from cardrules_service import __version__
from cardrules_service.api.handlers.context import Context
from cardrules_service.v1.listing_pb2 import GameInfo
from cardrules_service.v1.service_pb2 import ListGamesRequest
from cardrules_service.wire.encoder import Plain
from cardrules_service.wire.protojson import to_plain
from cardrules_service.wire.writing import Prepared, write_json


def list_games(request: ListGamesRequest, context: Context) -> Plain:
    return {"games": _catalogue(), "version": __version__}


class _Catalogue(Prepared):
    """It never changes, so each form is written once."""

    def __init__(self) -> None:
        described = [game_info(definition.listing) for definition in all_games()]
        self._games = [json_format.ParseDict(game, GameInfo()) for game in described]

    def as_binary(self) -> list[bytes]:
        return self._binary

    def as_json(self) -> list[bytes]:
        return self._json

    @cached_property
    def _binary(self) -> list[bytes]:
        return [game.SerializeToString(deterministic=True) for game in self._games]

    @cached_property
    def _json(self) -> list[bytes]:
        return [write_json(to_plain(game)) for game in self._games]


_catalogue = cache(_Catalogue)
