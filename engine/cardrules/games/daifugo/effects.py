"""What a play sets off without a further move. `effect_moves` has those that ask for one."""

from typing import Final

from cardrules.core.events import Events
from cardrules.games.daifugo import turns
from cardrules.games.daifugo.cards import EIGHT, FIVE, JACK, NINE, SIX
from cardrules.games.daifugo.moves import SEQUENCE, SET, DaifugoMove
from cardrules.games.daifugo.options import Rules
from cardrules.games.daifugo.state import DaifugoState

_REVOLUTIONARY_SET: Final = 4


def count_of(rules: Rules, play: DaifugoMove, rank: int) -> int:
    """How many cards of the play have the effect of this rank."""
    if play.shape != SEQUENCE:
        return play.size if play.rank == rank else 0
    return 1 if rules.effects_in_sequences and play.rank <= rank < play.rank + play.size else 0


def revolt(state: DaifugoState, play: DaifugoMove, events: Events) -> None:
    if _is_revolution(state.rules, play):
        state.revolution = not state.revolution
        if events is not None:
            events.append({"revolution": {"player": state.turn, "inForce": state.revolution}})


def set_off(state: DaifugoState, play: DaifugoMove, events: Events) -> None:
    """The effects that follow any gift, discard and bomb, in their order."""
    rules, player = state.rules, state.turn
    if rules.nine_reverse and count_of(rules, play, NINE):
        state.reversed = not state.reversed
        if events is not None:
            events.append({"directionTurned": {"player": player, "inForce": state.reversed}})
    if rules.jack_back and count_of(rules, play, JACK):
        state.jack_back = not state.jack_back
        if events is not None:
            events.append({"jackBack": {"player": player, "inForce": state.jack_back}})
    if rules.five_skip:
        turns.skip(state, count_of(rules, play, FIVE), events)


def cutting_option(rules: Rules, play: DaifugoMove) -> str:
    """The option under which the play clears the trick. Empty if the trick goes on."""
    if is_eight_cut(rules, play):
        return "eight_cut"
    if rules.ambulance and count_of(rules, play, NINE) == 2:
        return "ambulance"
    if rules.rokurokubi and count_of(rules, play, SIX) == 2:
        return "rokurokubi"
    return ""


def is_eight_cut(rules: Rules, play: DaifugoMove) -> bool:
    return rules.eight_cut and count_of(rules, play, EIGHT) > 0


def _is_revolution(rules: Rules, play: DaifugoMove) -> bool:
    if play.shape == SEQUENCE:
        return 0 < rules.sequence_revolution <= play.size
    return rules.revolution and play.shape == SET and play.size >= _REVOLUTIONARY_SET
