"""Every game that the engine knows."""

from typing import Any, Final

from cardrules.core.errors import InvalidArgument
from cardrules.core.protocol import Definition
from cardrules.core.text import loose_name, quoted
from cardrules.games.battle_line.definition import BattleLine
from cardrules.games.battle_line_tactics.definition import BattleLineTactics
from cardrules.games.daifugo.definition import Daifugo
from cardrules.games.seven_bridge.definition import SevenBridge
from cardrules.games.yubokumin.definition import Yubokumin

AnyDefinition = Definition[Any, Any, Any]

GAMES: Final[tuple[AnyDefinition, ...]] = (
    BattleLine(),
    SevenBridge(),
    Daifugo(),
    Yubokumin(),
    BattleLineTactics(),
)

_BY_LOOSE_NAME: Final = {loose_name(game.listing.id): game for game in GAMES}


def find_game(name: object) -> AnyDefinition:
    game = _BY_LOOSE_NAME.get(loose_name(name)) if isinstance(name, str) else None
    if game is None:
        problem = f"there is no game {quoted(name)}" if name else "is needed"
        known = ", ".join([game.listing.id for game in GAMES])
        raise InvalidArgument("game", f"{problem}; the games are {known}")
    return game
