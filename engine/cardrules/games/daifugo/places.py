"""Who goes out, and in which place."""

from typing import Final

from cardrules.core.errors import Inconsistent
from cardrules.core.events import Events
from cardrules.core.players import NOBODY
from cardrules.games.daifugo import turns
from cardrules.games.daifugo.state import DaifugoState

_TITLES: Final = {
    3: ["FUGO", "HEIMIN", "HINMIN"],
    4: ["DAIFUGO", "FUGO", "HINMIN", "DAIHINMIN"],
    5: ["DAIFUGO", "FUGO", "HEIMIN", "HINMIN", "DAIHINMIN"],
    6: ["DAIFUGO", "FUGO", "HEIMIN", "HEIMIN", "HINMIN", "DAIHINMIN"],
}


def go_out(state: DaifugoState, player: int, is_foul: bool, events: Events) -> None:
    """The player's hand has just been emptied."""
    # A bomb can empty the hand of a player who has passed.
    state.passed &= ~(1 << player)
    if is_foul:
        state.fouled = [*state.fouled, player]
        if events is not None:
            events.append({"fouled": {"player": player}})
        return
    place = len(state.finished)
    state.finished = [*state.finished, player]
    if events is not None:
        events.append({"wentOut": {"player": player, "place": place}})
    if _is_gekokujo(state):
        if events is not None:
            events.append({"gekokujo": {"player": player}})
    elif place == 0 and state.rules.miyako_ochi and state.previous_order:
        _topple(state, state.previous_order[0], events)


def place_emptied_hands(state: DaifugoState, events: Events) -> None:
    """After a gift, a discard or a bomb, in turn order from its player."""
    for player in turns.everyone_from(state, state.turn):
        if not (state.is_in(player) or _has_place(state, player) or _is_gekokujo(state)):
            go_out(state, player, False, events)


def is_deal_over(state: DaifugoState) -> bool:
    placed = len(state.finished) + len(state.fouled) + (0 if state.fallen == NOBODY else 1)
    return placed >= state.rules.players - 1 or _is_gekokujo(state)


def final_order(state: DaifugoState) -> list[int]:
    """Everyone from first place down, once the deal is over."""
    if _is_gekokujo(state):
        return state.previous_order[::-1]
    left = [player for player in state.seating if state.is_in(player)]
    return state.finished + left + _lowest_places(state)


def titles(order: list[int]) -> list[str]:
    """By player."""
    return [f"TITLE_{_TITLES[len(order)][order.index(player)]}" for player in range(len(order))]


def verify_places(state: DaifugoState) -> None:
    """During play, those who hold cards are exactly those who have no place yet."""
    if state.fallen != NOBODY:
        _verify_fall(state)
    placed = 0
    for player in state.finished + _lowest_places(state):
        if placed >> player & 1:
            raise Inconsistent(f"finished, fallen and fouled list player {player} twice")
        placed |= 1 << player
    for player in range(state.rules.players):
        if state.is_in(player):
            if placed >> player & 1:
                field = "fouled" if player in state.fouled else "finished or fallen"
                raise Inconsistent(f"player {player} is in {field}, but holds cards")
        elif not placed >> player & 1:
            raise Inconsistent(
                f"player {player} has no cards, but is not in finished, fallen or fouled"
            )
    if _is_gekokujo(state):
        raise Inconsistent("last deal's loser went out first, so under gekokujo this deal is over")
    if is_deal_over(state):
        raise Inconsistent("fewer than two players hold cards, so this deal is over")


def _lowest_places(state: DaifugoState) -> list[int]:
    """The fallen player, then those who fouled, the earliest last."""
    return ([] if state.fallen == NOBODY else [state.fallen]) + state.fouled[::-1]


def _has_place(state: DaifugoState, player: int) -> bool:
    return player in state.finished or player in state.fouled or player == state.fallen


def _is_gekokujo(state: DaifugoState) -> bool:
    if not (state.rules.gekokujo and state.finished and state.previous_order):
        return False
    return state.finished[0] == state.previous_order[-1]


def _topple(state: DaifugoState, daifugo: int, events: Events) -> None:
    if _has_place(state, daifugo):
        return
    state.fallen = daifugo
    state.set_aside += state.hands[daifugo]
    state.hands[daifugo] = 0
    state.passed &= ~(1 << daifugo)
    state.receive(daifugo, 0)
    if events is not None:
        events.append({"fell": {"player": daifugo}})


def _verify_fall(state: DaifugoState) -> None:
    if not state.rules.miyako_ochi:
        raise Inconsistent("a player is fallen only with the option miyako_ochi")
    if state.previous_order and state.previous_order[0] != state.fallen:
        raise Inconsistent("only the first player of previousOrder can be fallen")
    if not state.finished or state.fallen in state.finished:
        raise Inconsistent("a player is fallen only when another has finished first")
