"""Everyone's view in one answer."""

from cardrules.referee.moment import Moment
from cardrules_service.api import parts
from cardrules_service.api.handlers.context import Context
from cardrules_service.api.move_lists import list_moves, metered_moves
from cardrules_service.wire.encoder import Plain

# In the units of `cost.Meter`.
_WORK_A_VIEW = 10
_WORK_AN_EXPLAINED_VIEW = 60
_WORK_A_SCENE = 60


def view(moment: Moment, reader: int | None, context: Context, reveal_all: bool = False) -> Plain:
    explaining = context.explaining
    context.meter.will_work(_WORK_A_VIEW if explaining is None else _WORK_AN_EXPLAINED_VIEW)
    position = parts.position(moment, reader, explaining, reveal_all)
    if context.scenes is not None:
        context.meter.will_work(_WORK_A_SCENE)
        if reader in moment.players_to_act:
            # The hints of a hand are found from its moves.
            metered_moves(moment, reader, context)
        position["scene"] = context.scenes.seen_by(reader, reveal_all)
    return position


def all_views(moment: Moment, context: Context) -> Plain:
    """The fields that `withViews` fills."""
    to_act = moment.players_to_act
    return {
        "views": [
            {
                "player": player,
                "position": view(moment, player, context),
                "legalMoves": list_moves(moment, player, context) if player in to_act else [],
            }
            for player in range(moment.players)
        ],
        "spectatorView": view(moment, None, context),
    }
