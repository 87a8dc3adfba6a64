"""Whose turn it is, and when the trick clears."""

from typing import Final

from cardrules.authoring.events import Events
from cardrules.authoring.fields import Lifetime
from cardrules.core.errors import Inconsistent
from cardrules.core.options import Option
from cardrules.core.players import NO_PLAYERS, NOBODY, PlayerSet, includes, with_player
from cardrules.core.speech import Phrase, Who
from cardrules.games.daifugo.rules.hooks_generated import house
from cardrules.games.daifugo.rules.moves import DaifugoMove
from cardrules.games.daifugo.rules.state import DaifugoState
from cardrules.games.daifugo.rules.terms import Phase
from cardrules.games.daifugo.rules.wording import Played

_PASSES: Final = Phrase("{player} passes.", "{player}はパスしました。")
_CUTS: Final = Phrase(
    "{rule}: {player} ends the trick with {cards}.", "{rule}：{player}が{cards}で場を流します。"
)
_CLEARS: Final = Phrase(
    "The trick clears, and {player} leads for making its last play.",
    "場が流れ、最後に出した{player}が親になります。",
)
_CLEARS_TO_NEXT: Final = Phrase(
    "The trick clears, and {player} leads, as the last to play is out.",
    "場が流れ、最後に出した人はもういないので、次の{player}が親になります。",
)


def record_play(state: DaifugoState, play: DaifugoMove) -> None:
    """The play is now the one to beat, and the others may answer it."""
    state.trick = play
    state.trick_player = state.turn
    if state.rule_values:
        state.rules.layout.end(state, Lifetime.LEAD)
        state.rules.layout.end(state, Lifetime.PLAY)
    if not state.rules.passes_outlast_a_play:
        state.passed = NO_PLAYERS


def record_pass(state: DaifugoState, events: Events) -> None:
    state.passed = with_player(state.passed, state.turn)
    if events is not None:
        events.tell("passed", _PASSES, player=state.turn)


def may_pass(state: DaifugoState) -> bool:
    return state.trick is not None or house(state).may_pass_on_lead(state, False)


def move_on(state: DaifugoState, events: Events) -> None:
    """Asks the next player. With nobody left to ask, the trick clears."""
    player = next_player(state, state.turn, not_asked(state))
    if player != NOBODY:
        state.turn = player
        return
    house(state).on_all_passed(state, events)
    if state.trick is not None:
        clear_trick(state, events)


def tell_cut(state: DaifugoState, option: Option, events: Events) -> None:
    if events is not None:
        player = state.trick_player
        said = _CUTS.about(rule=option.label, player=Who(player), cards=Played(state.to_beat()))
        events.tell("trickCut", said, player=player, option=option.name)


def clear_trick(state: DaifugoState, events: Events) -> None:
    """Whoever played last leads, or else the next player still in."""
    last = state.trick_player
    state.turn = last if state.is_in(last) else next_player(state, last, NO_PLAYERS)
    state.trick = None
    state.trick_player = NOBODY
    state.passed = NO_PLAYERS
    forget_trick(state)
    if events is not None:
        phrase = _CLEARS if state.turn == last else _CLEARS_TO_NEXT
        events.tell("trickCleared", phrase, player=state.turn)


def forget_trick(state: DaifugoState) -> None:
    """Clears the house rules' fields that last no longer than a trick."""
    if state.rule_values:
        state.rules.layout.end(state, Lifetime.PLAY)
        state.rules.layout.end(state, Lifetime.TRICK)


def not_asked(state: DaifugoState) -> PlayerSet:
    players = state.passed
    if state.trick is not None and not state.rules.last_player_is_asked:
        players = with_player(players, state.trick_player)
    return house(state).not_asked(state, players)


def next_player(state: DaifugoState, after: int, left_out: PlayerSet) -> int:
    """The next player still in, in the direction of play, who is not left out."""
    candidates = PlayerSet(state.still_in & ~left_out)
    before_them, is_past = NOBODY, False
    for player in _around(state):
        if includes(candidates, player):
            if is_past:
                return player
            if before_them == NOBODY:
                before_them = player
        is_past = is_past or player == after
    return before_them


def everyone_from(state: DaifugoState, first: int) -> list[int]:
    """In the direction of play, whether still in or not."""
    around = _around(state)
    seat = around.index(first)
    return around[seat:] + around[:seat]


def verify_turn(state: DaifugoState) -> None:
    turn, rules = state.turn, state.rules
    if not state.is_in(turn):
        raise Inconsistent(f"it is player {turn}'s turn, but they are out")
    # Whether the leader may pass can turn on their hand, which a view hides.
    if state.trick is None and state.passed and not house(state).may_pass_on_lead_rules:
        raise Inconsistent("passed must be empty without a trick: the leader may not pass")
    if includes(state.passed, turn):
        raise Inconsistent(f"it is player {turn}'s turn, but they have passed")
    if state.phase is not Phase.EFFECT and includes(not_asked(state), turn):
        raise Inconsistent(
            f"it is player {turn}'s turn, but they made the latest play or are skipped"
        )
    never_asked = NOBODY if rules.last_player_is_asked else state.trick_player
    verify_left_out(state, state.passed, "passed", never_asked)


def verify_left_out(state: DaifugoState, players: PlayerSet, field: str, exempt: int) -> None:
    """Only those who would be asked can pass, or be left out otherwise."""
    for player in range(state.rules.players):
        if includes(players, player) and (player == exempt or not state.is_in(player)):
            reason = "made the latest play" if state.is_in(player) else "is out"
            raise Inconsistent(f"{field} lists player {player}, who {reason}")


def _around(state: DaifugoState) -> list[int]:
    """The players in the direction of play."""
    is_reversed = state.rules.is_play_reversed
    return state.seating[::-1] if is_reversed is not None and is_reversed(state) else state.seating
