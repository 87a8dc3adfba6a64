"""Every game that the engine knows. Never compiled, like `discovery.py`."""

from typing import Final

from cardrules.authoring.definition import AnyDefinition
from cardrules.core.errors import InvalidArgument
from cardrules.core.text import loose_name, quoted
from cardrules.discovery import installed_games
from cardrules.formats.yubokumin import YUBOKUMIN
from cardrules.games.battle_line.definition import BattleLine
from cardrules.games.battle_line_tactics.definition import BattleLineTactics
from cardrules.games.daifugo.definition import Daifugo
from cardrules.games.seven_bridge.definition import SevenBridge
from cardrules.games.yubokumin.definition import Yubokumin

GAMES: Final[tuple[AnyDefinition, ...]] = (
    BattleLine(),
    SevenBridge(),
    Daifugo(),
    Yubokumin(YUBOKUMIN),
    BattleLineTactics(),
)

_BY_LOOSE_NAME: Final = {loose_name(game.listing.id): game for game in GAMES}


def all_games() -> tuple[AnyDefinition, ...]:
    """The built-in games, then those of plug-ins. Raises `BrokenPlugin`."""
    return GAMES + installed_games(GAMES)


def find_game(name: object) -> AnyDefinition:
    wanted = loose_name(name) if isinstance(name, str) else ""
    game = _BY_LOOSE_NAME.get(wanted)
    if game is not None:
        return game
    for game in installed_games(GAMES):
        if loose_name(game.listing.id) == wanted:
            return game
    problem = f"there is no game {quoted(name)}" if name else "is needed"
    known = ", ".join([game.listing.id for game in all_games()])
    raise InvalidArgument("game", f"{problem}; the games are {known}")
