"""Who goes out, in which place, and with which title."""

from typing import Final

from cardrules.authoring.events import Events
from cardrules.core.bits import bit_count
from cardrules.core.cards import NO_CARDS, joined
from cardrules.core.errors import Inconsistent
from cardrules.core.players import NO_PLAYERS, includes, with_player, without_player
from cardrules.core.speech import Detail, Phrase, Term, Who
from cardrules.games.daifugo.rules import turns
from cardrules.games.daifugo.rules.hooks_generated import house
from cardrules.games.daifugo.rules.moves import DaifugoMove
from cardrules.games.daifugo.rules.state import DaifugoState
from cardrules.games.daifugo.rules.terms import Phase
from cardrules.games.daifugo.rules.wording import place_name

_DAIFUGO: Final = Term("TITLE_DAIFUGO", "Daifugō", "大富豪")
_FUGO: Final = Term("TITLE_FUGO", "Fugō", "富豪")
_HEIMIN: Final = Term("TITLE_HEIMIN", "Heimin", "平民")
_HINMIN: Final = Term("TITLE_HINMIN", "Hinmin", "貧民")
_DAIHINMIN: Final = Term("TITLE_DAIHINMIN", "Daihinmin", "大貧民")
_TITLES: Final = {
    2: [_FUGO, _HINMIN],
    3: [_FUGO, _HEIMIN, _HINMIN],
    4: [_DAIFUGO, _FUGO, _HINMIN, _DAIHINMIN],
    5: [_DAIFUGO, _FUGO, _HEIMIN, _HINMIN, _DAIHINMIN],
    6: [_DAIFUGO, _FUGO, _HEIMIN, _HEIMIN, _HINMIN, _DAIHINMIN],
}

_GOES_OUT: Final = Phrase(
    "{player} has no cards left, and goes out {place}.", "{player}が{place}で上がりました。"
)
_WENT_OUT: Final = Phrase("Went out {place}", "{place}で上がり")
_LEFT_WITH_CARDS: Final = Phrase("Left holding cards", "最後まで手札が残った")


def finish_by_play(
    before: DaifugoState, state: DaifugoState, play: DaifugoMove, events: Events
) -> None:
    """The play has emptied the hand of the player to act."""
    finish = state.rules.placing.finish
    if finish is None or not finish(before, state, play, events):
        _go_out(state, state.turn, events)


def place_emptied_hands(state: DaifugoState, events: Events) -> None:
    """After a move that a play asked for, in turn order from its player."""
    for player in turns.everyone_from(state, state.turn):
        if not (state.is_in(player) or has_place(state, player) or is_decided(state)):
            _go_out(state, player, events)


def set_hand_aside(state: DaifugoState, player: int) -> None:
    """Puts a player out of the deal, with their cards unseen. The caller gives them a place."""
    state.set_aside = joined(state.set_aside, state.hands[player])
    state.set_hand(player, NO_CARDS)
    state.passed = without_player(state.passed, player)
    state.mark_received(player, NO_CARDS)


def has_place(state: DaifugoState, player: int) -> bool:
    return player in state.finished or player in house(state).lowest_places(state)


def is_decided(state: DaifugoState) -> bool:
    """Whether a house rule has settled every place."""
    return _decided_order(state) is not None


def is_deal_over(state: DaifugoState) -> bool:
    return bit_count(state.still_in) < 2 or is_decided(state)


def final_order(state: DaifugoState) -> list[int]:
    """Everyone from first place down, once the deal is over."""
    if state.phase is Phase.OVER:
        return state.finished
    left = [player for player in state.seating if state.is_in(player)]
    order = _decided_order(state) or state.finished + left + house(state).lowest_places(state)
    reordered = state.rules.placing.final_order
    return order if reordered is None else reordered(state, order)


def titles(order: list[int]) -> list[Term]:
    """By player."""
    return [_TITLES[len(order)][order.index(player)] for player in range(len(order))]


def place_reason(state: DaifugoState, player: int) -> Detail:
    """Why the player gets their place in the deal that is ending."""
    usual = _LEFT_WITH_CARDS.about()
    if player in state.finished:
        usual = _WENT_OUT.about(place=place_name(state.finished.index(player)))
    return house(state).reason_for_place(state, player, usual)


def verify_places(state: DaifugoState) -> None:
    """During play, those who hold cards are exactly those who have no place yet."""
    placed = NO_PLAYERS
    for player in state.finished + house(state).lowest_places(state):
        if includes(placed, player):
            raise Inconsistent(f"finished, fallen and fouled list player {player} twice")
        placed = with_player(placed, player)
    for player in range(state.rules.players):
        if state.is_in(player) and includes(placed, player):
            raise Inconsistent(f"player {player} is in finished, fallen or fouled, but holds cards")
        if not state.is_in(player) and not includes(placed, player):
            raise Inconsistent(
                f"player {player} has no cards, but is not in finished, fallen or fouled"
            )
    if is_decided(state):
        raise Inconsistent("a house rule has decided every place, so this deal is over")
    if is_deal_over(state):
        raise Inconsistent("fewer than two players hold cards, so this deal is over")


def _go_out(state: DaifugoState, player: int, events: Events) -> None:
    # Another player's move can empty the hand of one who has passed.
    state.passed = without_player(state.passed, player)
    place = len(state.finished)
    state.finished = [*state.finished, player]
    if events is not None:
        said = _GOES_OUT.about(player=Who(player), place=place_name(place))
        events.tell("wentOut", said, player=player, place=place)
    house(state).on_finish(state, player, events)


def _decided_order(state: DaifugoState) -> list[int] | None:
    decided_order = state.rules.placing.decided_order
    return None if decided_order is None else decided_order(state)
