"""What every part of the kit shares."""

import json
import re
import unicodedata
from typing import Any

import cardrules
from cardrules import Game
from cardrules.core.text import printable

Json = dict[str, Any]

LONGEST_EXCERPT = 200


class CannotCheck(Exception):
    """The check could not be run, which is neither a pass nor a failure."""


def whole_position(game: Game) -> Json:
    return game.view(reveal_all=True)


def set_up(game_id: str, rules: Json, position: Json, preset: str | None = None) -> Game:
    """The seed decides only where the cards listed nowhere lie. Raises `InvalidArgument`."""
    return cardrules.new_game(game_id, preset=preset, rules=rules, position=position, seed=0)


def status_of(game: Game) -> Json:
    return {
        "playersToAct": game.players_to_act,
        "finished": game.finished,
        "scores": game.scores,
        "winners": game.winners,
        "endReason": game.end_reason,
    }


def shuffles(events: list[Json]) -> bool:
    return any("dealt" in event or "reshuffled" in event for event in events)


def verb_of(move: object) -> str:
    return str(move).partition(" ")[0]


def slug(text: str) -> str:
    """`Proving a flag` as `proving-a-flag`."""
    letters = unicodedata.normalize("NFKD", text).encode("ascii", "ignore").decode().lower()
    return "-".join(re.findall(r"[a-z0-9]+", letters.replace("'", "")))


def excerpt(value: object) -> str:
    """What another program sent, short and printable."""
    if isinstance(value, (bytes, bytearray)):
        value = value[: 4 * LONGEST_EXCERPT + 4].decode(errors="replace").strip()
    text = value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)
    return printable(text if len(text) <= LONGEST_EXCERPT else text[:LONGEST_EXCERPT] + "…")
