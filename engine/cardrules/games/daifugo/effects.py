"""What a play sets off."""

from typing import Final

from cardrules.core.protocol import Events
from cardrules.games.daifugo.moves import SET, DaifugoMove
from cardrules.games.daifugo.options import Rules
from cardrules.games.daifugo.state import DaifugoState

_REVOLUTIONARY_SET: Final = 4


def set_off(state: DaifugoState, play: DaifugoMove, events: Events) -> None:
    """The effects of the play that the player to act has just made, in their order."""
    if _is_revolution(state.rules, play):
        state.revolution = not state.revolution
        if events is not None:
            events.append({"revolution": {"player": state.turn, "inForce": state.revolution}})


def _is_revolution(rules: Rules, play: DaifugoMove) -> bool:
    return rules.revolution and play.shape == SET and play.size >= _REVOLUTIONARY_SET
