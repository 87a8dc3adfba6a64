"""Who goes out, and in which place."""

from typing import Final

from cardrules.core.binary import NOBODY
from cardrules.core.errors import Inconsistent
from cardrules.core.protocol import Events
from cardrules.games.daifugo.state import DaifugoState

_TITLES: Final = {
    3: ["FUGO", "HEIMIN", "HINMIN"],
    4: ["DAIFUGO", "FUGO", "HINMIN", "DAIHINMIN"],
    5: ["DAIFUGO", "FUGO", "HEIMIN", "HINMIN", "DAIHINMIN"],
    6: ["DAIFUGO", "FUGO", "HEIMIN", "HEIMIN", "HINMIN", "DAIHINMIN"],
}


def go_out(state: DaifugoState, player: int, events: Events) -> None:
    """The player's hand has just been emptied."""
    place = len(state.finished)
    state.finished = [*state.finished, player]
    if events is not None:
        events.append({"wentOut": {"player": player, "place": place}})
    if place == 0 and state.rules.miyako_ochi and state.previous_order:
        _topple(state, state.previous_order[0], events)


def is_deal_over(state: DaifugoState) -> bool:
    return len(_still_in(state)) < 2


def final_order(state: DaifugoState) -> list[int]:
    """Everyone from first place down, once the deal is over."""
    return state.finished + _still_in(state) + ([] if state.fallen == NOBODY else [state.fallen])


def titles(order: list[int]) -> list[str]:
    """By player."""
    return [f"TITLE_{_TITLES[len(order)][order.index(player)]}" for player in range(len(order))]


def verify_places(state: DaifugoState) -> None:
    """During play, those who hold cards are exactly those who have no place yet."""
    placed = 0
    for player in state.finished:
        if placed >> player & 1:
            raise Inconsistent(f"finished lists player {player} twice")
        placed |= 1 << player
    if state.fallen != NOBODY:
        _verify_fall(state)
        placed |= 1 << state.fallen
    holders = 0
    for player in range(state.rules.players):
        if state.is_in(player):
            holders += 1
            if placed >> player & 1:
                raise Inconsistent(f"player {player} is in finished or fallen, but holds cards")
        elif not placed >> player & 1:
            raise Inconsistent(f"player {player} has no cards, but is not in finished or fallen")
    if holders < 2:
        raise Inconsistent("fewer than two players hold cards, so this deal is over")


def _topple(state: DaifugoState, daifugo: int, events: Events) -> None:
    if not state.is_in(daifugo):
        return
    state.fallen = daifugo
    state.set_aside += state.hands[daifugo]
    state.hands[daifugo] = 0
    if events is not None:
        events.append({"fell": {"player": daifugo}})


def _still_in(state: DaifugoState) -> list[int]:
    return [player for player in state.seating if state.is_in(player)]


def _verify_fall(state: DaifugoState) -> None:
    if not state.rules.miyako_ochi:
        raise Inconsistent("a player is fallen only with the option miyako_ochi")
    if state.previous_order and state.previous_order[0] != state.fallen:
        raise Inconsistent("only the first player of previousOrder can be fallen")
    if not state.finished or state.fallen in state.finished:
        raise Inconsistent("a player is fallen only when another has finished first")
