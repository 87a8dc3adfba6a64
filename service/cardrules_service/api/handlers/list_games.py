from functools import cache

from google.protobuf import json_format, struct_pb2

from cardrules.core.options import Option, Preset
from cardrules.core.protocol import Listing
from cardrules.core.refusals import SHARED_CODES
from cardrules.core.text import Text
from cardrules.registry import GAMES
from cardrules_service.api.handlers.context import Context
from cardrules_service.v1 import games_pb2, listing_pb2
from cardrules_service.v1.service_pb2 import ListGamesRequest
from cardrules_service.wire.encoder import Encoded, Plain
from cardrules_service.wire.protojson import from_plain, to_plain


def list_games(request: ListGamesRequest, context: Context) -> Plain:
    return {"games": _all_games()}


@cache
def _all_games() -> Encoded:
    games = [_game_info(definition.listing) for definition in GAMES]
    return Encoded([game.SerializeToString() for game in games], list(map(to_plain, games)))


def _game_info(listing: Listing) -> listing_pb2.GameInfo:
    return listing_pb2.GameInfo(
        id=listing.id,
        json_name=listing.json_name,
        names=_text(listing.names),
        description=_text(listing.description),
        min_players=listing.min_players,
        max_players=listing.max_players,
        presets=[_preset_info(listing, preset) for preset in listing.presets],
        options=[_option_info(option) for option in listing.options],
        refusals=[
            listing_pb2.RefusalInfo(rule=code.rule, meaning=_text(code.meaning))
            for code in SHARED_CODES + listing.refusals
        ],
        move_examples=listing.move_examples,
    )


def _preset_info(listing: Listing, preset: Preset) -> listing_pb2.PresetInfo:
    return listing_pb2.PresetInfo(
        id=preset.name,
        names=_text(preset.label),
        rules=from_plain(games_pb2.Rules, {listing.id: preset.values}),
        players=preset.players or None,
    )


def _option_info(option: Option) -> listing_pb2.OptionInfo:
    has_range = option.low < option.high
    differs_when_sealed = option.sealed_default != option.default
    return listing_pb2.OptionInfo(
        name=option.name,
        json_name=option.json_name,
        names=_text(option.label),
        meaning=_text(option.meaning),
        type=f"TYPE_{option.kind.upper()}",
        default=_value(option.default),
        sealed_default=_value(option.sealed_default) if differs_when_sealed else None,
        min=option.low if has_range else None,
        max=option.high if has_range else None,
        needs=option.needs,
        excludes=option.excludes,
    )


def _text(text: Text) -> listing_pb2.Text:
    return listing_pb2.Text(en=text.en, ja=text.ja)


def _value(value: object) -> struct_pb2.Value:
    holder = json_format.ParseDict({"value": value}, struct_pb2.Struct())
    return holder.fields["value"]
