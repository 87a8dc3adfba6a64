"""What the kit asks of our own engine.

The functions from `find_id` down are all that it needs beyond the public API.
"""

from functools import cache
from typing import Any, NamedTuple

import cardrules
from cardrules import Game
from cardrules.core.cards import NO_CARD
from cardrules.core.listing import EXTRA
from cardrules.registry import find_game
from cardrules_conformance.common import Json

CARD_EFFECTS = "card_effects"


class Option(NamedTuple):
    """`kind` is `switch`, `number`, `numbers`, `card` or `effects`. Lists have JSON names."""

    name: str
    json_name: str
    kind: str
    default: Any
    low: int
    high: int
    needs: list[str]
    excludes: list[str]
    idle_without: list[str]


class Preset(NamedTuple):
    """`players` is None unless the preset fixes their number."""

    name: str
    rules: Json
    players: int | None


class GameInfo(NamedTuple):
    """`extra_options` are the house rules that installed packages add."""

    id: str
    json_name: str
    players: range
    options: list[Option]
    presets: list[Preset]
    extra_options: list[Option]

    @property
    def all_options(self) -> list[Option]:
        return self.options + self.extra_options


@cache
def games() -> dict[str, GameInfo]:
    """By id, plug-ins included."""
    return {listed["id"]: _game_info(listed) for listed in cardrules.list_games()}


def _game_info(listed: Any) -> GameInfo:
    described = listed["options"] + listed["extraOptions"]
    json_names = {option["name"]: option["jsonName"] for option in described}
    options = [
        Option(
            option["name"],
            option["jsonName"],
            option["type"].removeprefix("TYPE_").lower(),
            option["default"],
            option.get("min", 0),
            option.get("max", 0),
            [json_names[name] for name in option["needs"]],
            [json_names[name] for name in option["excludes"]],
            [json_names[name] for name in option["idleWithout"]],
        )
        for option in described
    ]
    if effects := listed.get("cardEffects"):
        # The listing describes this one apart, so only the engine knows its place among the rest.
        place = [each.name for each in find_game(listed["id"]).listing.options].index(CARD_EFFECTS)
        most = effects["maxEntries"]
        options.insert(
            place, Option(CARD_EFFECTS, "cardEffects", "effects", [], 0, most, [], [], [])
        )
    key = listed["jsonName"]
    presets = [
        Preset(each["id"], each["rules"][key], each.get("players")) for each in listed["presets"]
    ]
    players = range(listed["minPlayers"], listed["maxPlayers"] + 1)
    own = len(options) - len(listed["extraOptions"])
    return GameInfo(listed["id"], key, players, options[:own], presets, options[own:])


def set_up(
    game_id: str, rules: Json, position: Json, preset: str | None = None, seed: int = 0
) -> Game:
    """The seed places the cards listed nowhere, and makes later shuffles.

    Raises `InvalidArgument`.
    """
    rules = rules if preset else without_defaults(game_id, rules)
    return cardrules.new_game(game_id, preset=preset, rules=rules, position=position, seed=seed)


def without_defaults(game_id: str, rules: Json) -> Json:
    """The same rules, and much quicker to read."""
    defaults = _defaults(game_id)
    return {name: value for name, value in rules.items() if value != defaults.get(name)}


@cache
def _defaults(game_id: str) -> Json:
    return {option.json_name: option.default for option in games()[game_id].all_options}


def whole_position(game: Game) -> Json:
    position: Json = game.view(reveal_all=True)
    return position


def status_of(game: Game) -> Json:
    return {
        "playersToAct": game.players_to_act,
        "finished": game.finished,
        "scores": game.scores,
        "winners": game.winners,
        "endReason": game.end_reason,
    }


def find_id(name: str) -> str:
    """A game's id, however it was typed. Raises `InvalidArgument`."""
    return find_game(name).listing.id


def position_fields(game_id: str) -> tuple[str, ...]:
    own = find_game(game_id).position_fields
    return tuple(dict.fromkeys((*own, EXTRA))) if games()[game_id].extra_options else own


def card_names(game_id: str) -> list[str]:
    return find_game(game_id).deck.names


def usual_card(game_id: str, text: str) -> str | None:
    deck = find_game(game_id).deck
    card = deck.find(text)
    return None if card == NO_CARD else deck.names[card]


def usual_notation(game_id: str, move: str) -> str:
    """The move as the engine writes it, legal or not. Raises `IllegalMove` if it is no move."""
    return str(find_game(game_id).move_from_notation(move))
