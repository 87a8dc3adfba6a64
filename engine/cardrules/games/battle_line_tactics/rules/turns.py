"""The course of a turn: when flags are taken, what is due next, and when the game ends."""

from typing import Final

from cardrules.authoring.events import Events
from cardrules.core.speech import Phrase
from cardrules.games.battle_line_tactics.rules.state import (
    HAND_SIZE,
    LAST_PASS,
    SCOUT_DRAWS,
    Phase,
    TacticsState,
)
from cardrules.line.rules.claims import take_all_proven
from cardrules.line.rules.events import tell_player
from cardrules.line.rules.flags import other

_PASSES: Final = Phrase(
    "{player} cannot play a troop, and passes.", "{player}は部隊カードを置けないのでパスしました。"
)


def after_card(state: TacticsState, scouts: bool, events: Events) -> None:
    state.passes = 0
    state.rules.claims.after_card(state, events)
    if state.phase is Phase.OVER:
        return
    if scouts:
        state.phase = Phase.SCOUT
        state.scout_draws = min(SCOUT_DRAWS, state.cards_to_draw())
    elif state.can_draw():
        state.phase = Phase.DRAW
    else:
        _finish_without_a_draw(state, events)


def pass_turn(state: TacticsState, events: Events) -> None:
    if events is not None:
        tell_player(events, "passed", _PASSES, state.turn)
    state.passes += 1
    take_all_proven(state, events)
    if state.phase is Phase.OVER or state.passes == LAST_PASS:
        state.phase = Phase.OVER
    elif state.can_draw():
        state.phase = Phase.DRAW
    else:
        next_turn(state, events)


def after_draw(state: TacticsState, events: Events) -> None:
    if state.phase is Phase.DRAW:
        next_turn(state, events)
        return
    state.scout_draws -= 1
    if not state.scout_draws:
        after_scouting(state, events)


def after_scouting(state: TacticsState, events: Events) -> None:
    if state.hand_size() > HAND_SIZE:
        state.phase = Phase.RETURN
    else:
        _finish_without_a_draw(state, events)


def next_turn(state: TacticsState, events: Events) -> None:
    state.turn = other(state.turn)
    state.phase = Phase.PLAY
    state.rules.claims.at_start_of_turn(state, events)


def _finish_without_a_draw(state: TacticsState, events: Events) -> None:
    if state.rules.claims.waits_for_end():
        state.phase = Phase.END
    else:
        next_turn(state, events)
