"""What makes a state consistent. The turn, the places and the tax each verify their own part."""

from typing import Final

from cardrules.core.binary import NOBODY
from cardrules.core.cards import JOKER
from cardrules.core.errors import Inconsistent
from cardrules.core.piles import CardCount
from cardrules.games.daifugo.cards import DECK
from cardrules.games.daifugo.combinations import is_combination
from cardrules.games.daifugo.places import verify_places
from cardrules.games.daifugo.state import PLAYING, TAXING, DaifugoState
from cardrules.games.daifugo.tax import verify_tax
from cardrules.games.daifugo.turns import verify_turn

# Far more than a deal gives, to leave room for handicaps; 1,000 deals of it still fit an int32.
SCORE_LIMIT_A_DEAL: Final = 1_000_000


def verify(state: DaifugoState) -> None:
    _verify_match(state)
    _verify_cards(state)
    if state.phase == PLAYING:
        verify_places(state)
        verify_turn(state)
    elif state.phase == TAXING:
        if state.trick is not None or state.passed or state.finished or state.fallen != NOBODY:
            raise Inconsistent("during the tax, trick, passed, finished and fallen must be empty")
        verify_tax(state)
    else:
        _require_everyone(state, state.finished, "when the game is over, finished")
        if state.deal != state.rules.deals - 1:
            raise Inconsistent(f"the game is over only in its last deal, {state.rules.deals - 1}")


def _verify_match(state: DaifugoState) -> None:
    if state.deal >= state.rules.deals:
        raise Inconsistent(f"there is no deal {state.deal} in a match of {state.rules.deals}")
    limit = (state.deal + 1) * SCORE_LIMIT_A_DEAL
    for score in state.earlier_scores:
        if not -limit <= score <= limit:
            raise Inconsistent(f"scores must be from {-limit} to {limit} in deal {state.deal}")
    _require_everyone(state, state.seating, "seating")
    if state.previous_order:
        _require_everyone(state, state.previous_order, "previousOrder")


def _verify_cards(state: DaifugoState) -> None:
    count = CardCount(DECK)
    for player, hand in enumerate(state.hands):
        count.add(hand)
        if state.received[player] and DECK.lacking(hand, state.received[player]):
            raise Inconsistent(f"player {player} does not hold the cards received")
    count.add(state.set_aside)
    if state.trick is not None:
        count.add(state.trick.cards)
        if not state.trick.cards or not is_combination(state.rules, state.trick):
            raise Inconsistent("the trick is no single, set or sequence under these rules")
    if count.cards >> JOKER > state.rules.deck >> JOKER:
        raise Inconsistent(f"these rules do not have {count.cards >> JOKER} jokers")


def _require_everyone(state: DaifugoState, listed: list[int], what: str) -> None:
    seen = 0
    for player in listed:
        seen |= 1 << player
    players = state.rules.players
    if len(listed) != players or seen != (1 << players) - 1:
        raise Inconsistent(f"{what} must list each of the {players} players once")
