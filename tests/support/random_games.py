"""Seeded random games of the built-in games."""

from cardrules.registry import GAMES
from cardrules.testing.random_games import playout, random_game, random_move, reloaded

__all__ = ["GAME_IDS", "playout", "random_game", "random_move", "reloaded"]

GAME_IDS = [definition.listing.id for definition in GAMES]
