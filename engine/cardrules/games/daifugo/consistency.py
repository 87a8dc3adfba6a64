"""What makes a state consistent. Each module verifies its own part."""

from cardrules.core.cards import JOKER, size
from cardrules.core.errors import Inconsistent
from cardrules.core.piles import CardCount
from cardrules.core.players import NOBODY
from cardrules.games.daifugo import effect_moves, tax
from cardrules.games.daifugo.cards import DECK
from cardrules.games.daifugo.combinations import is_combination
from cardrules.games.daifugo.house_options import MOST_POINTS
from cardrules.games.daifugo.locks import verify_locks
from cardrules.games.daifugo.places import verify_places
from cardrules.games.daifugo.state import EFFECT, OVER, TAXING, DaifugoState
from cardrules.games.daifugo.turns import verify_turn


def verify(state: DaifugoState) -> None:
    _verify_match(state)
    _verify_cards(state)
    _verify_house_fields(state)
    if state.phase == OVER:
        _verify_end(state)
    elif state.phase == TAXING:
        _verify_tax(state)
    else:
        _verify_play(state)


def _verify_play(state: DaifugoState) -> None:
    verify_places(state)
    verify_turn(state)
    verify_locks(state)
    if state.phase == EFFECT:
        effect_moves.verify_due(state)
    if state.rules.seven_pass or state.rules.ten_discard:
        effect_moves.verify_choices_are_few(state, [size(hand) for hand in state.hands])


def _verify_tax(state: DaifugoState) -> None:
    if state.trick is not None or state.passed or state.finished or state.fallen != NOBODY:
        raise Inconsistent("during the tax, trick, passed, finished and fallen must be empty")
    if state.fouled or state.must_lead or state.reversed:
        raise Inconsistent("during the tax, fouled, mustLead and reversed cannot be set")
    held = tax.hand_sizes_after(state)
    tax.verify_giver(state)
    if state.rules.seven_pass or state.rules.ten_discard:
        effect_moves.verify_choices_are_few(state, held)


def _verify_end(state: DaifugoState) -> None:
    _require_everyone(state, state.finished, "when the game is over, finished")
    if len(set(state.fouled)) < len(state.fouled):
        raise Inconsistent("fouled lists a player twice")
    if state.deal != state.rules.deals - 1:
        raise Inconsistent(f"the game is over only in its last deal, {state.rules.deals - 1}")


def _verify_house_fields(state: DaifugoState) -> None:
    rules = state.rules
    _require_option(state.must_lead, "mustLead", rules.may_pass_on_lead, "may_pass_on_lead")
    _require_option(state.locked_suits != 0, "lockedSuits", rules.suit_lock, "suit_lock")
    _require_option(state.rank_locked, "rankLocked", rules.rank_lock, "rank_lock")
    _require_option(state.reversed, "reversed", rules.nine_reverse, "nine_reverse")
    _require_option(state.jack_back, "jackBack", rules.jack_back, "jack_back")
    _require_option(state.skipped != 0, "skipped", rules.five_skip, "five_skip")
    _require_option(len(state.fouled) > 0, "fouled", rules.foul_finish, "foul_finish")
    if state.trick is None and (
        state.locked_suits or state.rank_locked or state.jack_back or state.skipped
    ):
        raise Inconsistent("lockedSuits, rankLocked, jackBack and skipped need a trick")


def _require_option(is_set: bool, field: str, is_on: bool, option: str) -> None:
    if is_set and not is_on:
        raise Inconsistent(f"{field} needs the option {option}")


def _verify_match(state: DaifugoState) -> None:
    if state.deal >= state.rules.deals:
        raise Inconsistent(f"there is no deal {state.deal} in a match of {state.rules.deals}")
    limit = (state.deal + 1) * MOST_POINTS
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
