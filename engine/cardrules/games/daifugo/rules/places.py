"""Who goes out, in which place, and with which title."""

from typing import Final

from cardrules.authoring.events import Events
from cardrules.core.bits import bit_count
from cardrules.core.errors import Inconsistent
from cardrules.core.players import NO_PLAYERS, includes, with_player, without_player
from cardrules.core.speech import Detail, Phrase, Term, Who
from cardrules.games.daifugo.rules import turns
from cardrules.games.daifugo.rules.moves import DaifugoMove
from cardrules.games.daifugo.rules.state import DaifugoState
from cardrules.games.daifugo.rules.wording import place_name

_DAIFUGO: Final = Term("TITLE_DAIFUGO", "Daifugō", "大富豪")
_FUGO: Final = Term("TITLE_FUGO", "Fugō", "富豪")
_HEIMIN: Final = Term("TITLE_HEIMIN", "Heimin", "平民")
_HINMIN: Final = Term("TITLE_HINMIN", "Hinmin", "貧民")
_DAIHINMIN: Final = Term("TITLE_DAIHINMIN", "Daihinmin", "大貧民")
_TITLES: Final = {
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
    for rule in state.rules.house.takes_finish:
        if rule.takes_finish(before, state, play, events):
            return
    _go_out(state, state.turn, events)


def place_emptied_hands(state: DaifugoState, events: Events) -> None:
    """After a move that a play demanded, in turn order from its player."""
    for player in turns.everyone_from(state, state.turn):
        if not (state.is_in(player) or has_place(state, player) or is_decided(state)):
            _go_out(state, player, events)


def has_place(state: DaifugoState, player: int) -> bool:
    return player in state.finished or player in _lowest_places(state)


def is_decided(state: DaifugoState) -> bool:
    """Whether a house rule has settled every place."""
    return _decided_order(state) is not None


def is_deal_over(state: DaifugoState) -> bool:
    return bit_count(state.still_in) < 2 or is_decided(state)


def final_order(state: DaifugoState) -> list[int]:
    """Everyone from first place down, once the deal is over."""
    left = [player for player in state.seating if state.is_in(player)]
    return _decided_order(state) or state.finished + left + _lowest_places(state)


def titles(order: list[int]) -> list[Term]:
    """By player."""
    return [_TITLES[len(order)][order.index(player)] for player in range(len(order))]


def place_reason(state: DaifugoState, player: int) -> Detail:
    """Why the player gets their place in the deal that is ending. The last rule has its way."""
    for rule in reversed(state.rules.house.place_reason):
        reason = rule.place_reason(state, player)
        if reason is not None:
            return reason
    if player in state.finished:
        return _WENT_OUT.about(place=place_name(state.finished.index(player)))
    return _LEFT_WITH_CARDS.about()


def verify_places(state: DaifugoState) -> None:
    """During play, those who hold cards are exactly those who have no place yet."""
    placed = NO_PLAYERS
    for player in state.finished + _lowest_places(state):
        if includes(placed, player):
            raise Inconsistent(f"finished, fallen and fouled list player {player} twice")
        placed = with_player(placed, player)
    for player in range(state.rules.players):
        if state.is_in(player) and includes(placed, player):
            raise Inconsistent(f"player {player} is in finished or fallen, but holds cards")
        if not state.is_in(player) and not includes(placed, player):
            raise Inconsistent(
                f"player {player} has no cards, but is not in finished, fallen or fouled"
            )
    if is_deal_over(state):
        raise Inconsistent("fewer than two players hold cards, so this deal is over")


def _go_out(state: DaifugoState, player: int, events: Events) -> None:
    # Another player's move can empty the hand of one who has passed.
    state.passed = without_player(state.passed, player)
    place = len(state.finished)
    state.finished = [*state.finished, player]
    if events is not None:
        events.append({"wentOut": {"player": player, "place": place}})
        if events.explains:
            events.say(_GOES_OUT.about(player=Who(player), place=place_name(place)))
    for rule in state.rules.house.on_finish:
        rule.on_finish(state, player, events)


def _lowest_places(state: DaifugoState) -> list[int]:
    players: list[int] = []
    for rule in state.rules.house.lowest_places:
        players += rule.lowest_places(state)
    return players


def _decided_order(state: DaifugoState) -> list[int] | None:
    for rule in state.rules.house.decided_order:
        order = rule.decided_order(state)
        if order is not None:
            return order
    return None
