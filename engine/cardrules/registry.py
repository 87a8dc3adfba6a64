"""Every game that the engine knows. Never compiled, like `discovery.py`."""

from functools import cache
from typing import Final

from cardrules.authoring.definition import AnyDefinition
from cardrules.core.errors import InvalidArgument
from cardrules.core.text import loose_name, quoted
from cardrules.discovery import installed_games, with_installed_rules
from cardrules.formats.battle_line import BATTLE_LINE, BATTLE_LINE_TACTICS
from cardrules.formats.daifugo import DAIFUGO
from cardrules.formats.seven_bridge import SEVEN_BRIDGE
from cardrules.formats.yubokumin import YUBOKUMIN
from cardrules.games.battle_line.definition import BattleLine
from cardrules.games.battle_line_tactics.definition import BattleLineTactics
from cardrules.games.daifugo.definition import Daifugo
from cardrules.games.seven_bridge.definition import SevenBridge
from cardrules.games.yubokumin.definition import Yubokumin

GAMES: Final[tuple[AnyDefinition, ...]] = (
    BattleLine(BATTLE_LINE),
    SevenBridge(SEVEN_BRIDGE),
    Daifugo(DAIFUGO),
    Yubokumin(YUBOKUMIN),
    BattleLineTactics(BATTLE_LINE_TACTICS),
)

_PLACES: Final = {loose_name(game.listing.id): place for place, game in enumerate(GAMES)}


@cache
def built_in_games() -> tuple[AnyDefinition, ...]:
    """`GAMES`, with the house rules that installed packages add. Raises `BrokenPlugin`."""
    return with_installed_rules(GAMES)


def all_games() -> tuple[AnyDefinition, ...]:
    """The built-in games, then those of plug-ins. Raises `BrokenPlugin`."""
    return built_in_games() + installed_games(GAMES)


def find_game(name: object) -> AnyDefinition:
    wanted = loose_name(name) if isinstance(name, str) else ""
    if wanted in _PLACES:
        return built_in_games()[_PLACES[wanted]]
    for game in installed_games(GAMES):
        if loose_name(game.listing.id) == wanted:
            return game
    problem = f"there is no game {quoted(name)}" if name else "is needed"
    known = ", ".join([game.listing.id for game in all_games()])
    raise InvalidArgument("game", f"{problem}; the games are {known}")
