"""Starting a game, and listing the games that there are. Never compiled, like `game.py`."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from cardrules.game import Game
from cardrules.referee.catalogue import game_info
from cardrules.referee.start import start
from cardrules.registry import all_games


def new_game(
    game: str,
    players: int | None = None,
    *,
    preset: str | None = None,
    rules: Mapping[str, Any] | None = None,
    position: Mapping[str, Any] | None = None,
    seed: int | None = None,
    match_id: str | None = None,
    carry_over: Mapping[str, Any] | None = None,
    secret: str | None = None,
    **options: Any,
) -> Game:
    """Deals a game, or sets up `position`. Options, in `rules` or as keywords, override the preset.

    `seed` makes every shuffle repeatable, and so does the `secret` of an earlier game.
    `carry_over` has the `scores` and the `previousOrder` of the table before.
    Raises `InvalidArgument`.
    """
    if options and (rules is None or isinstance(rules, Mapping)):
        rules = {**(rules or {}), **options}
    return Game(
        start(
            game,
            players,
            preset=preset,
            rules=rules,
            position=position,
            seed=seed,
            match_id=match_id,
            carry_over=carry_over,
            secret=secret,
        )
    )


def list_games() -> list[Any]:
    """Each game, plug-ins included, with its options, presets, refusals and how to play it."""
    return [game_info(definition.listing) for definition in all_games()]
