"""What makes a state consistent. Each module and each house rule verifies its own part."""

from cardrules.core.cards import joker_count
from cardrules.core.carry_over import LARGEST_CARRIED_SCORE
from cardrules.core.errors import Inconsistent
from cardrules.core.piles import CardCount
from cardrules.core.players import everyone, player_set
from cardrules.games.daifugo.rules import effects, tax
from cardrules.games.daifugo.rules.cards import DECK
from cardrules.games.daifugo.rules.combinations import is_combination
from cardrules.games.daifugo.rules.places import verify_places
from cardrules.games.daifugo.rules.state import DaifugoState, Phase
from cardrules.games.daifugo.rules.terms import MOST_POINTS
from cardrules.games.daifugo.rules.turns import verify_turn


def verify(state: DaifugoState) -> None:
    _verify_match(state)
    _verify_cards(state)
    state.rules.layout.verify(state, state.trick is not None, state.phase is Phase.TAX)
    if state.phase is Phase.OVER:
        _verify_end(state)
    elif state.phase is Phase.TAX:
        _verify_tax(state)
    else:
        _verify_play(state)


def _verify_play(state: DaifugoState) -> None:
    for rule in state.rules.house.verify_play:
        rule.verify_play(state)
    verify_places(state)
    verify_turn(state)
    if state.phase is Phase.EFFECT:
        effects.verify_due(state)


def _verify_tax(state: DaifugoState) -> None:
    if state.trick is not None or state.passed or state.finished:
        raise Inconsistent("during the tax, trick, passed, finished and fallen must be empty")
    tax.hand_sizes_after(state)
    for rule in state.rules.house.verify_tax:
        rule.verify_tax(state)


def _verify_end(state: DaifugoState) -> None:
    _require_everyone(state, state.finished, "when the game is over, finished")
    if state.deal != state.rules.deals - 1:
        raise Inconsistent(f"the game is over only in its last deal, {state.rules.deals - 1}")


def _verify_match(state: DaifugoState) -> None:
    if state.deal >= state.rules.deals:
        raise Inconsistent(f"there is no deal {state.deal} in a match of {state.rules.deals}")
    limit = LARGEST_CARRIED_SCORE + (state.deal + 1) * MOST_POINTS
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
        if state.rules.house.held_for:
            count.add(state.held_for(player))
        if state.received[player] and DECK.lacking(hand, state.received[player]):
            raise Inconsistent(f"player {player} does not hold the cards received")
    count.add(state.set_aside)
    if state.trick is not None:
        count.add(state.trick.cards)
        if not state.trick.cards or not is_combination(state.rules, state.trick):
            raise Inconsistent("the trick is no single, set or sequence under these rules")
    if joker_count(count.cards) > joker_count(state.rules.deck):
        raise Inconsistent(f"these rules do not have {joker_count(count.cards)} jokers")


def _require_everyone(state: DaifugoState, listed: list[int], what: str) -> None:
    players = state.rules.players
    if len(listed) != players or player_set(listed) != everyone(players):
        raise Inconsistent(f"{what} must list each of the {players} players once")
