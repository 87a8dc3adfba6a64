"""Each game's `Game`, for annotations: `game: DaifugoGame = cardrules.load(state)`.

It is never compiled, since it holds only types.
"""

from cardrules import types
from cardrules.game import Game

BattleLineGame = Game[
    types.BattleLinePosition,
    types.BattleLineEvent,
    types.BattleLineRules,
    types.BattleLineMove,
]
BattleLineTacticsGame = Game[
    types.BattleLineTacticsPosition,
    types.BattleLineTacticsEvent,
    types.BattleLineTacticsRules,
    types.BattleLineTacticsMove,
]
SevenBridgeGame = Game[
    types.SevenBridgePosition,
    types.SevenBridgeEvent,
    types.SevenBridgeRules,
    types.SevenBridgeMove,
]
DaifugoGame = Game[types.DaifugoPosition, types.DaifugoEvent, types.DaifugoRules, types.DaifugoMove]
YubokuminGame = Game[
    types.YubokuminPosition, types.YubokuminEvent, types.YubokuminRules, types.YubokuminMove
]
