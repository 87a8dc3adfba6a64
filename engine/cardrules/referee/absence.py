"""Players who are not there: the passive moves that the referee makes for them."""

from typing import Final

from cardrules.authoring.events import Events
from cardrules.core.errors import Inconsistent
from cardrules.core.players import NOBODY, PlayerSet, includes
from cardrules.core.protocol import Move, State
from cardrules.core.speech import Phrase
from cardrules.referee.match import Match

_RESIGNS: Final = Phrase("{player} resigns.", "{player}が投了しました。")
_TIMES_OUT: Final = Phrase("{player} runs out of time.", "{player}は時間切れになりました。")
# Far more than any deal has. Only a plug-in whose passive moves go round in a circle reaches it.
_MOST_PASSIVE_MOVES: Final = 10_000


def teams_left(state: State, resigned: PlayerSet) -> list[list[int]]:
    """The teams that still have a player, with only those players."""
    teams = [[p for p in team if not includes(resigned, p)] for team in state.teams()]
    return [team for team in teams if team]


def ended_by_resignation(state: State, resigned: PlayerSet) -> bool:
    return resigned != 0 and len(teams_left(state, resigned)) < 2


def resign(match: Match, state: State, resigned: PlayerSet, player: int, events: Events) -> State:
    """`resigned` already includes the player. If that ends the game, no card moves."""
    if events is not None:
        events.tell("resigned", _RESIGNS, player=player)
    if ended_by_resignation(state, resigned):
        return state
    state = match.definition.after_resigning(state, player, match.secret, events)
    return play_for_resigned(match, state, resigned, events)


def play_for_resigned(match: Match, state: State, resigned: PlayerSet, events: Events) -> State:
    """Makes passive moves until nobody who has resigned is to act."""
    for _ in range(_MOST_PASSIVE_MOVES):
        player = _resigned_to_act(state, resigned)
        if player == NOBODY:
            return state
        asked = asking(match, state, player)
        state = match.definition.apply(asked, _passive_move(match, asked), match.secret, events)
        match.definition.keep_received(asked, state)
    raise _endless(match)


def time_out(
    match: Match, state: State, resigned: PlayerSet, players: list[int], events: Events
) -> State:
    """Plays out the turn of each of the players, who are all to act."""
    for player in players:
        if player in state.all_to_act():
            if events is not None:
                events.tell("timedOut", _TIMES_OUT, player=player)
            state = _play_out_turn(match, state, player, events)
    return play_for_resigned(match, state, resigned, events)


def asking(match: Match, state: State, player: int) -> State:
    """The state as it is put to one of the players to act."""
    if player == state.to_act():
        return state
    asked: State = match.definition.as_player(state, player)
    return asked


def verify_resigned(state: State, resigned: PlayerSet) -> None:
    if not ended_by_resignation(state, resigned):
        if _resigned_to_act(state, resigned) != NOBODY:
            raise Inconsistent("a player who has resigned is to act")
    elif (state.to_act() == NOBODY and state.has_fixed_teams()) or (
        len(state.teams()) > 1 and not teams_left(state, resigned)
    ):
        raise Inconsistent("a player resigned after the game was over")


def _play_out_turn(match: Match, state: State, player: int, events: Events) -> State:
    definition = match.definition
    for made in range(_MOST_PASSIVE_MOVES):
        asked = asking(match, state, player)
        move = _passive_move(match, asked)
        after: State = definition.apply(asked, move, match.secret, events)
        if made:
            definition.keep_received(asked, after)
        if player not in after.all_to_act() or not definition.turn_goes_on(asked, move, after):
            return after
        state = after
    raise _endless(match)


def _passive_move(match: Match, asked: State) -> Move:
    if match.on_passive_move is not None:
        match.on_passive_move()
    move: Move = match.definition.passive_move(asked)
    return move


def _resigned_to_act(state: State, resigned: PlayerSet) -> int:
    for player in state.all_to_act():
        if includes(resigned, player):
            return player
    return NOBODY


def _endless(match: Match) -> RuntimeError:
    return RuntimeError(f"the passive moves of {match.definition.listing.id} never end")
