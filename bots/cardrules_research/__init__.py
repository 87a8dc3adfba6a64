"""The games as environments for reinforcement learning. docs/bots.md describes them."""

from typing import Any

try:
    from cardrules_research.environment import CardGameEnv
except ModuleNotFoundError as error:
    error.add_note("cardrules_research needs the extra `research`: pip install '.[research]'")
    raise

__all__ = ["CardGameEnv", "pettingzoo_env"]


def pettingzoo_env(game: str, players: int | None = None, **options: Any) -> CardGameEnv:
    """A PettingZoo AEC environment. `options` are those of `new_game`, and `render_mode`.

    With `players` left out, it is the preset's number, or else the nearest to four that can play.
    Raises `InvalidArgument`.
    """
    return CardGameEnv(game, players, **options)
