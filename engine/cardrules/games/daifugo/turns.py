"""Whose turn it is, and when the trick clears."""

from cardrules.core.binary import NOBODY
from cardrules.core.errors import Inconsistent
from cardrules.core.protocol import Events
from cardrules.games.daifugo.moves import DaifugoMove
from cardrules.games.daifugo.state import DaifugoState


def record_play(state: DaifugoState, play: DaifugoMove) -> None:
    """The play is now the one to beat, and those who had passed may play again."""
    state.trick = play
    state.trick_player = state.turn
    state.passed = 0


def record_pass(state: DaifugoState) -> None:
    state.passed |= 1 << state.turn


def move_on(state: DaifugoState, events: Events) -> None:
    """Asks the next player to beat the latest play. With nobody left to ask, the trick clears."""
    player = next_player(state, state.turn, _not_asked(state))
    if player == NOBODY:
        clear_trick(state, events)
    else:
        state.turn = player


def clear_trick(state: DaifugoState, events: Events) -> None:
    """Whoever played last leads, or else the next player still in."""
    last = state.trick_player
    state.turn = last if state.is_in(last) else next_player(state, last, 0)
    state.trick = None
    state.trick_player = NOBODY
    state.passed = 0
    if events is not None:
        events.append({"trickCleared": {"player": state.turn}})


def next_player(state: DaifugoState, after: int, left_out: int) -> int:
    """The next player still in, in the direction of play, who is not in the set `left_out`."""
    seating = state.seating
    seats = len(seating)
    seat = seating.index(after)
    for step in range(1, seats + 1):
        player = seating[(seat + step) % seats]
        if state.is_in(player) and not left_out >> player & 1:
            return player
    return NOBODY


def verify_turn(state: DaifugoState) -> None:
    turn = state.turn
    if not state.is_in(turn):
        raise Inconsistent(f"it is player {turn}'s turn, but they are out")
    if state.trick is None:
        if state.passed:
            raise Inconsistent("passed must be empty without a trick: the leader may not pass")
        return
    if _not_asked(state) >> turn & 1:
        reason = "made the latest play" if turn == state.trick_player else "have passed"
        raise Inconsistent(f"it is player {turn}'s turn, but they {reason}")
    for player in range(state.rules.players):
        if state.passed >> player & 1 and (player == state.trick_player or not state.is_in(player)):
            reason = "made the latest play" if state.is_in(player) else "is out"
            raise Inconsistent(f"passed lists player {player}, who {reason}")


def _not_asked(state: DaifugoState) -> int:
    return state.passed | 1 << state.trick_player
