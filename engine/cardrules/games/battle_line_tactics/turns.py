"""The course of a turn: when flags are taken, what is due next, and when the game ends."""

from cardrules.core.events import Events
from cardrules.games.battle_line_tactics.proofs import can_prove, off_the_table
from cardrules.games.battle_line_tactics.state import (
    DRAWING,
    ENDING,
    FLAGS,
    HAND_SIZE,
    LAST_PASS,
    OVER,
    PLAYING,
    RETURNING,
    SCOUT_DRAWS,
    SCOUTING,
    TacticsState,
)
from cardrules.line.flags import has_won


def after_card(state: TacticsState, scouts: bool, events: Events) -> None:
    state.passes = 0
    if not state.rules.manual_claims and not state.rules.claim_before_play:
        _take_all_proven(state, events)
    if state.phase == OVER:
        return
    if scouts:
        state.phase = SCOUTING
        state.scout_draws = min(SCOUT_DRAWS, state.cards_to_draw())
    elif state.can_draw():
        state.phase = DRAWING
    else:
        _finish_without_a_draw(state, events)


def pass_turn(state: TacticsState, events: Events) -> None:
    if events is not None:
        events.append({"passed": {"player": state.turn}})
    state.passes += 1
    _take_all_proven(state, events)
    if state.phase == OVER or state.passes == LAST_PASS:
        state.phase = OVER
    elif state.can_draw():
        state.phase = DRAWING
    else:
        next_turn(state, events)


def after_draw(state: TacticsState, events: Events) -> None:
    if state.phase == DRAWING:
        next_turn(state, events)
        return
    state.scout_draws -= 1
    if not state.scout_draws:
        after_scouting(state, events)


def after_scouting(state: TacticsState, events: Events) -> None:
    if state.hand_size() > HAND_SIZE:
        state.phase = RETURNING
    else:
        _finish_without_a_draw(state, events)


def next_turn(state: TacticsState, events: Events) -> None:
    state.turn = 1 - state.turn
    state.phase = PLAYING
    if state.rules.claim_before_play and not state.rules.manual_claims:
        _take_all_proven(state, events)


def take(state: TacticsState, flag: int, events: Events) -> None:
    state.owners[flag] = state.turn
    state.passes = 0
    if has_won(state.owners, state.turn):
        state.phase = OVER
        state.scout_draws = 0
    if events is not None:
        events.append({"flagTaken": {"player": state.turn, "flag": flag}})


def _finish_without_a_draw(state: TacticsState, events: Events) -> None:
    if state.rules.needs_end:
        state.phase = ENDING
    else:
        next_turn(state, events)


def _take_all_proven(state: TacticsState, events: Events) -> None:
    available = off_the_table(state)
    for flag in range(FLAGS):
        if can_prove(state, flag, available):
            take(state, flag, events)
