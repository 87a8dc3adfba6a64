"""The referee for card games. docs/python.md describes this API."""

from pkgutil import extend_path

from cardrules import game as _game
from cardrules.core.errors import CardRulesError, IllegalMove, InvalidArgument
from cardrules.core.protocol import Move
from cardrules.core.violation import Violation
from cardrules.game import Game, load
from cardrules.search.choosing import suggest_move
from cardrules.start import new_game

# protoc puts Python stubs in `cardrules.v1`. Without this, the engine would hide them.
__path__ = extend_path(__path__, __name__)

# Whether mypyc has compiled the engine. Both builds play the same games.
COMPILED = not _game.__file__.endswith((".py", ".pyc"))

__all__ = [
    "COMPILED",
    "CardRulesError",
    "Game",
    "IllegalMove",
    "InvalidArgument",
    "Move",
    "Violation",
    "load",
    "new_game",
    "suggest_move",
]
