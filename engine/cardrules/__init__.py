"""The referee for card games. docs/python.md describes this API."""

from pkgutil import extend_path

from cardrules.core.errors import BrokenPlugin, CardRulesError, InvalidArgument
from cardrules.core.labelled_move import LabelledMove
from cardrules.core.protocol import Move
from cardrules.core.violation import IllegalMove, Violation
from cardrules.game import Game, load
from cardrules.referee import moment as _moment
from cardrules.replaying import Replay, Step, replay
from cardrules.search.choosing import Candidate, suggest_move, weigh_moves
from cardrules.starting import list_games, new_game
from cardrules.typed_games import (
    BattleLineGame,
    BattleLineTacticsGame,
    DaifugoGame,
    SevenBridgeGame,
    YubokuminGame,
)

# protoc puts Python stubs in `cardrules.v1`. Without this, the engine would hide them.
__path__ = extend_path(__path__, __name__)

# Whether mypyc has compiled the engine. Both builds play the same games.
COMPILED = not _moment.__file__.endswith((".py", ".pyc"))

__all__ = [
    "COMPILED",
    "BattleLineGame",
    "BattleLineTacticsGame",
    "BrokenPlugin",
    "Candidate",
    "CardRulesError",
    "DaifugoGame",
    "Game",
    "IllegalMove",
    "InvalidArgument",
    "LabelledMove",
    "Move",
    "Replay",
    "SevenBridgeGame",
    "Step",
    "Violation",
    "YubokuminGame",
    "list_games",
    "load",
    "new_game",
    "replay",
    "suggest_move",
    "weigh_moves",
]
