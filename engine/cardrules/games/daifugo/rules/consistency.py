"""What makes a state consistent. Each module and each house rule verifies its own part."""

from cardrules.authoring.fields import Field, Lifetime
from cardrules.core.cards import NO_CARDS
from cardrules.core.errors import Inconsistent
from cardrules.core.piles import CardCount
from cardrules.core.players import everyone, player_set
from cardrules.games.daifugo.rules import follow_ups, tax
from cardrules.games.daifugo.rules.cards import DECK
from cardrules.games.daifugo.rules.combinations import is_combination
from cardrules.games.daifugo.rules.follow_ups import COUNTERED_BY
from cardrules.games.daifugo.rules.places import verify_places
from cardrules.games.daifugo.rules.state import DaifugoState
from cardrules.games.daifugo.rules.terms import Phase
from cardrules.games.daifugo.rules.turns import verify_turn


def verify(state: DaifugoState) -> None:
    _verify_match(state)
    _verify_cards(state)
    if state.rule_values:
        for field in state.rules.layout.on:
            if field.owners and field.is_set(state):
                _verify_lifetime(state, field)
        if COUNTERED_BY.is_set(state) and not (
            state.phase is Phase.EFFECT and follow_ups.waiting_counter(state) is not None
        ):
            raise Inconsistent("counteredBy is for PHASE_EFFECT, and must name a counter's option")
    if state.phase is Phase.OVER:
        _verify_end(state)
    elif state.phase is Phase.TAX:
        _verify_tax(state)
    else:
        _verify_play(state)


def _verify_play(state: DaifugoState) -> None:
    verify_places(state)
    verify_turn(state)
    if state.phase is Phase.EFFECT:
        if state.trick_player != state.turn:
            raise Inconsistent("in PHASE_EFFECT, the trick must be turn's play")
        follow_ups.due(state)


def _verify_lifetime(state: DaifugoState, field: Field) -> None:
    """Of a house rule's field that is set."""
    lifetime, is_taxing = field.lifetime, state.phase is Phase.TAX
    if (lifetime is Lifetime.PLAY or lifetime is Lifetime.TRICK) and state.trick is None:
        raise Inconsistent(f"{field.key} needs a trick")
    if lifetime is Lifetime.LEAD and state.trick is not None:
        raise Inconsistent(f"{field.key} cannot be set with a trick on the table")
    if lifetime is Lifetime.TAX and not is_taxing:
        raise Inconsistent(f"{field.key} can be set only during the tax")
    if (lifetime is Lifetime.LEAD or lifetime is Lifetime.DEAL) and is_taxing:
        raise Inconsistent(f"during the tax, {field.key} cannot be set")


def _verify_tax(state: DaifugoState) -> None:
    if state.trick is not None or state.passed or state.finished:
        raise Inconsistent("during the tax, trick, passed, finished and fallen must be empty")
    tax.verify_payable(state)


def _verify_end(state: DaifugoState) -> None:
    _require_everyone(state, state.finished, "when the game is over, finished")
    if state.deal != state.rules.deals - 1:
        raise Inconsistent(f"the game is over only in its last deal, {state.rules.deals - 1}")


def _verify_match(state: DaifugoState) -> None:
    _require_everyone(state, state.seating, "seating")
    if state.previous_order:
        _require_everyone(state, state.previous_order, "previousOrder")


def _verify_cards(state: DaifugoState) -> None:
    for player, hand in enumerate(state.hands):
        if state.received[player] and DECK.lacking(hand, state.received[player]):
            raise Inconsistent(f"player {player} does not hold the cards received")
    play = state.trick
    if play is not None and not (play.cards and is_combination(state.rules, play)):
        raise Inconsistent("the trick is no single, set or sequence under these rules")
    if state.rules.tax.held_for is not None:
        count = CardCount(DECK)
        held = [state.held_for(player) for player in range(state.rules.players)]
        for pile in [
            *state.hands,
            *held,
            state.set_aside,
            NO_CARDS if play is None else play.cards,
        ]:
            count.add(pile)
        count.require(NO_CARDS, state.rules.deck)


def _require_everyone(state: DaifugoState, listed: list[int], what: str) -> None:
    players = state.rules.players
    if len(listed) != players or player_set(listed) != everyone(players):
        raise Inconsistent(f"{what} must list each of the {players} players once")
