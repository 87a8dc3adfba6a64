"""Whose turn it is, and when the trick clears."""

from cardrules.core.errors import Inconsistent
from cardrules.core.events import Events
from cardrules.core.players import NOBODY
from cardrules.games.daifugo.moves import DaifugoMove
from cardrules.games.daifugo.state import EFFECT, DaifugoState


def record_play(state: DaifugoState, play: DaifugoMove) -> None:
    """The play is now the one to beat, and everyone who is not locked out may answer it."""
    state.trick = play
    state.trick_player = state.turn
    state.skipped = 0
    state.must_lead = False
    if not state.rules.pass_locks_out:
        state.passed = 0


def record_pass(state: DaifugoState, events: Events) -> None:
    state.passed |= 1 << state.turn
    if events is not None:
        events.append({"passed": {"player": state.turn}})


def skip(state: DaifugoState, count: int, events: Events) -> None:
    """Leaves out the next so many of the other players who would be asked."""
    for _ in range(count):
        player = next_player(state, state.turn, _not_asked(state) | 1 << state.turn)
        if player == NOBODY:
            return
        state.skipped |= 1 << player
        if events is not None:
            events.append({"skipped": {"player": player}})


def move_on(state: DaifugoState, events: Events) -> None:
    """Asks the next player. With nobody left to ask, the trick clears, or the lead is forced."""
    player = next_player(state, state.turn, _not_asked(state))
    if player != NOBODY:
        state.turn = player
    elif state.trick is None:
        _force_lead(state, events)
    else:
        _clear_trick(state, events)


def cut_trick(state: DaifugoState, option: str, events: Events) -> None:
    if events is not None:
        events.append({"trickCut": {"player": state.turn, "option": option}})
    _clear_trick(state, events)


def next_player(state: DaifugoState, after: int, left_out: int) -> int:
    """The next player still in, in the direction of play, who is not in the set `left_out`."""
    seating = state.seating
    seats = len(seating)
    seat = seating.index(after)
    step = seats - 1 if state.reversed else 1
    for _ in range(seats):
        seat = (seat + step) % seats
        player = seating[seat]
        if state.is_in(player) and not left_out >> player & 1:
            return player
    return NOBODY


def everyone_from(state: DaifugoState, first: int) -> list[int]:
    """In the direction of play, whether still in or not."""
    around = state.seating[::-1] if state.reversed else state.seating
    seat = around.index(first)
    return around[seat:] + around[:seat]


def verify_turn(state: DaifugoState) -> None:
    turn = state.turn
    if not state.is_in(turn):
        raise Inconsistent(f"it is player {turn}'s turn, but they are out")
    if state.trick is None and state.passed and not may_pass(state):
        raise Inconsistent("passed must be empty without a trick: the leader may not pass")
    if state.trick is not None and state.must_lead:
        raise Inconsistent("mustLead cannot be set with a trick on the table")
    if (state.passed | state.skipped) >> turn & 1:
        reason = "have passed" if state.passed >> turn & 1 else "are skipped"
        raise Inconsistent(f"it is player {turn}'s turn, but they {reason}")
    if state.phase != EFFECT and _not_asked(state) >> turn & 1:
        raise Inconsistent(f"it is player {turn}'s turn, but they made the latest play")
    never_asked = NOBODY if state.rules.everyone_must_pass else state.trick_player
    _verify_left_out(state, state.passed, "passed", never_asked)
    _verify_left_out(state, state.skipped, "skipped", state.trick_player)


def may_pass(state: DaifugoState) -> bool:
    return state.trick is not None or (state.rules.may_pass_on_lead and not state.must_lead)


def _not_asked(state: DaifugoState) -> int:
    if state.trick is None or state.rules.everyone_must_pass:
        return state.passed | state.skipped
    return state.passed | state.skipped | 1 << state.trick_player


def _force_lead(state: DaifugoState, events: Events) -> None:
    """The passes have gone once round the table, so the next player made the first of them."""
    state.turn = next_player(state, state.turn, 0)
    state.passed = 0
    state.must_lead = True
    if events is not None:
        events.append({"leadForced": {"player": state.turn}})


def _clear_trick(state: DaifugoState, events: Events) -> None:
    """Whoever played last leads, or else the next player still in."""
    last = state.trick_player
    state.turn = last if state.is_in(last) else next_player(state, last, 0)
    state.forget_trick()
    if events is not None:
        events.append({"trickCleared": {"player": state.turn}})


def _verify_left_out(state: DaifugoState, players: int, field: str, exempt: int) -> None:
    for player in range(state.rules.players):
        if players >> player & 1 and (player == exempt or not state.is_in(player)):
            reason = "made the latest play" if state.is_in(player) else "is out"
            raise Inconsistent(f"{field} lists player {player}, who {reason}")
