"""The course of a turn: when flags are taken, what is due next, and when the game ends."""

from typing import Final

from cardrules.authoring.events import Events
from cardrules.core.players import NOBODY
from cardrules.core.speech import Phrase
from cardrules.games.battle_line_tactics.rules.proofs import FlagContest, provable_flags
from cardrules.games.battle_line_tactics.rules.state import (
    HAND_SIZE,
    LAST_PASS,
    SCOUT_DRAWS,
    Phase,
    TacticsState,
)
from cardrules.line.rules.flags import other
from cardrules.line.words.explanations import tell_player, why_taken

_PASSES: Final = Phrase(
    "{player} cannot play a troop, and passes.", "{player}は部隊カードを置けないのでパスしました。"
)


def after_card(state: TacticsState, scouts: bool, events: Events) -> None:
    state.passes = 0
    if not state.rules.manual_claims and not state.rules.claim_before_play:
        _take_all_proven(state, events)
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
    _take_all_proven(state, events)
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
    if state.rules.claim_before_play and not state.rules.manual_claims:
        _take_all_proven(state, events)


def take(state: TacticsState, flag: int, events: Events) -> None:
    state.line = state.line.taken(flag, state.turn)
    state.passes = 0
    if state.line.winner != NOBODY:
        state.phase = Phase.OVER
        state.scout_draws = 0
    if events is not None:
        events.append({"flagTaken": {"player": state.turn, "flag": flag}})
        if events.explains:
            events.say(why_taken(FlagContest(state, flag), state.turn))


def _finish_without_a_draw(state: TacticsState, events: Events) -> None:
    if state.rules.needs_end:
        state.phase = Phase.END
    else:
        next_turn(state, events)


def _take_all_proven(state: TacticsState, events: Events) -> None:
    for flag in provable_flags(state):
        take(state, flag, events)
