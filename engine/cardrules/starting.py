"""Starting a game, and listing the games that there are. Never compiled: it would gain nothing."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, Literal, cast, overload

from cardrules.game import Game
from cardrules.referee.catalogue import game_info
from cardrules.referee.start import start
from cardrules.registry import all_games
from cardrules.typed_games import (
    BattleLineGame,
    BattleLineTacticsGame,
    DaifugoGame,
    SevenBridgeGame,
    YubokuminGame,
)

if TYPE_CHECKING:
    from cardrules.types import GameInfo

Data = Mapping[str, Any]


# A game that is named by a literal has typed views, events, rules and moves.
# fmt: off
@overload
def new_game(
    game: Literal["battle_line"], players: int | None = None, *, preset: str | None = None,
    rules: Data | None = None, position: Data | None = None, seed: int | None = None,
    match_id: str | None = None, carry_over: Data | None = None, secret: str | None = None,
    **options: Any,
) -> BattleLineGame: ...
@overload
def new_game(
    game: Literal["battle_line_tactics"], players: int | None = None, *, preset: str | None = None,
    rules: Data | None = None, position: Data | None = None, seed: int | None = None,
    match_id: str | None = None, carry_over: Data | None = None, secret: str | None = None,
    **options: Any,
) -> BattleLineTacticsGame: ...
@overload
def new_game(
    game: Literal["seven_bridge"], players: int | None = None, *, preset: str | None = None,
    rules: Data | None = None, position: Data | None = None, seed: int | None = None,
    match_id: str | None = None, carry_over: Data | None = None, secret: str | None = None,
    **options: Any,
) -> SevenBridgeGame: ...
@overload
def new_game(
    game: Literal["daifugo"], players: int | None = None, *, preset: str | None = None,
    rules: Data | None = None, position: Data | None = None, seed: int | None = None,
    match_id: str | None = None, carry_over: Data | None = None, secret: str | None = None,
    **options: Any,
) -> DaifugoGame: ...
@overload
def new_game(
    game: Literal["yubokumin"], players: int | None = None, *, preset: str | None = None,
    rules: Data | None = None, position: Data | None = None, seed: int | None = None,
    match_id: str | None = None, carry_over: Data | None = None, secret: str | None = None,
    **options: Any,
) -> YubokuminGame: ...
@overload
def new_game(
    game: str, players: int | None = None, *, preset: str | None = None,
    rules: Data | None = None, position: Data | None = None, seed: int | None = None,
    match_id: str | None = None, carry_over: Data | None = None, secret: str | None = None,
    **options: Any,
) -> Game: ...
# fmt: on
def new_game(
    game: str,
    players: int | None = None,
    *,
    preset: str | None = None,
    rules: Data | None = None,
    position: Data | None = None,
    seed: int | None = None,
    match_id: str | None = None,
    carry_over: Data | None = None,
    secret: str | None = None,
    **options: Any,
) -> Game:
    """Deals a game, or sets up `position`. Options, in `rules` or as keywords, override the preset.

    `seed` makes every shuffle repeatable, and so does the `secret` of an earlier game.
    `carry_over` has the `scores`, `previousOrder` and `dealsPlayed` of the table before.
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


def list_games() -> list[GameInfo]:
    """Each game, plug-ins included, with its options, presets, refusals and how to play it."""
    return [cast("GameInfo", game_info(definition.listing)) for definition in all_games()]
