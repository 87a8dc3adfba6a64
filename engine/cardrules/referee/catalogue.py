"""A game's listing as plain data, in the shape of the message `GameInfo`."""

from cardrules.core.json_reader import Json
from cardrules.core.listing import Listing
from cardrules.core.options import Option, Preset
from cardrules.core.refusals import SHARED_CODES
from cardrules.core.text import Text, camel_case


def game_info(listing: Listing) -> Json:
    groups = {option.group.id: option.group.names for option in listing.options}
    apart = {o.json_name: o.described() for o in listing.own_options if o.described()}
    return {
        "id": listing.id,
        "jsonName": listing.json_name,
        "names": _text(listing.names),
        "description": _text(listing.description),
        "minPlayers": listing.min_players,
        "maxPlayers": listing.max_players,
        "presets": [_preset_info(listing, preset) for preset in listing.presets],
        "options": [_option_info(o) for o in listing.own_options if o.json_name not in apart],
        **apart,
        "extraOptions": [_option_info(option) for option in listing.extra_options],
        "refusals": [
            {"rule": code.rule, "meaning": _text(code.meaning)}
            for code in [*SHARED_CODES, *listing.refusals]
        ],
        "moveExamples": listing.move_examples,
        "howToPlay": [
            {"title": _text(section.title), "text": _text(section.text)}
            for section in listing.how_to_play
        ],
        "specialCards": [
            {
                "cards": special.cards.copy(),
                "names": _text(special.names),
                "meaning": _text(special.meaning),
                "option": special.option,
            }
            for special in listing.special_cards
        ],
        "optionGroups": [{"id": name, "names": _text(names)} for name, names in groups.items()],
        "takesCarryOver": listing.takes_carry_over,
        "labels": [{"field": key, "names": _text(names)} for key, names in listing.labels.items()],
    }


def _preset_info(listing: Listing, preset: Preset) -> Json:
    values = {camel_case(name): _copied(value) for name, value in preset.values.items()}
    info: Json = {
        "id": preset.name,
        "names": _text(preset.label),
        "rules": {listing.json_name: values},
        "replacedBy": preset.replaced_by,
    }
    if preset.players:
        info["players"] = preset.players
    if preset.description is not None:
        info["description"] = _text(preset.description)
    return info


def _option_info(option: Option) -> Json:
    info: Json = {
        "name": option.name,
        "jsonName": option.json_name,
        "names": _text(option.label),
        "meaning": _text(option.meaning),
        "type": f"TYPE_{option.kind.upper()}",
        "default": _copied(option.default),
        "needs": list(option.needs),
        "excludes": list(option.excludes),
        "group": option.group.id,
        "aliases": list(option.aliases),
        "idleWithout": list(option.idle_without),
    }
    if option.sealed_default != option.default:
        info["sealedDefault"] = option.sealed_default
    if option.low < option.high:
        info["min"], info["max"] = option.low, option.high
    return info


def _copied(value: object) -> object:
    return value.copy() if isinstance(value, list) else value


def _text(text: Text) -> Json:
    return {"en": text.en, "ja": text.ja}
