"""The deal, what each legal move does, and what is due after it."""

from typing import Final

from cardrules.authoring.events import Events
from cardrules.core.cards import Card, cards_in
from cardrules.core.players import NOBODY, with_player
from cardrules.core.shuffle import shuffled
from cardrules.games.battle_line_tactics.rules.cards import (
    ALL_TACTICS,
    ALL_TROOPS,
    DECK,
    DECK_NAMES,
    LEADERS,
    TROOP,
    Back,
    MixedCards,
    back_of,
    is_one_of,
    is_troop,
    mixed,
    tactics_in,
)
from cardrules.games.battle_line_tactics.rules.events import (
    DRAWS_FROM,
    PASSES,
    RETURNS_TO,
    sentence_for,
    tell_target,
)
from cardrules.games.battle_line_tactics.rules.moves import Kind, TacticsMove, whose_card
from cardrules.games.battle_line_tactics.rules.state import TacticsState
from cardrules.games.battle_line_tactics.rules.terms import (
    HAND_SIZE,
    LAST_PASS,
    SCOUT_DRAWS,
    Phase,
    Rules,
)
from cardrules.line.rules.claims import take, take_all_proven
from cardrules.line.rules.events import DEALT
from cardrules.line.rules.flags import only_complete, other, side_at

_UNSHUFFLED_TROOPS: Final = cards_in(ALL_TROOPS)
_UNSHUFFLED_TACTICS: Final = tactics_in(ALL_TACTICS)


def deal(rules: Rules, secret: bytes, events: Events) -> TacticsState:
    state, troops = TacticsState(rules), shuffled(_UNSHUFFLED_TROOPS, secret, "deal 0")
    state.hands = [mixed(troops[player : 2 * HAND_SIZE : 2]) for player in range(2)]
    state.stock = troops[2 * HAND_SIZE :]
    if rules.tactics:
        state.tactics_stock = shuffled(_UNSHUFFLED_TACTICS, secret, "tactics 0")
    state.tactics_played = [0, 0]
    if events is not None:
        events.tell("dealt", DEALT, player=0)
    return state


def apply(before: TacticsState, move: TacticsMove, events: Events) -> TacticsState:
    state = TacticsState(before.rules, before)
    if events is not None:
        events.follow(state)
    if move.plays_a_card():
        _play(state, move, events)
        _after_card(state, move.kind is Kind.SCOUT, events)
    elif move.kind is Kind.DRAW:
        _draw(state, move.deck, events)
    elif move.kind is Kind.RETURN:
        _put_back(state, move.card, events)
    elif move.kind is Kind.CLAIM:
        take(state, move.flag, events)
    elif move.kind is Kind.PASS:
        _pass(state, events)
    else:
        _next_turn(state, events)
    return state


def _play(state: TacticsState, move: TacticsMove, events: Events) -> None:
    player, card = state.turn, move.card
    _set_hand(state, state.hand().minus(card))
    if not is_troop(card):
        state.tactics_played = state.tactics_played.copy()
        state.tactics_played[player] += 1
        if is_one_of(card, LEADERS):
            state.leader_played_by = with_player(state.leader_played_by, player)
    if move.kind is Kind.PLACE:
        _set_side(state, move.flag, player, state.side_cards(move.flag, player).plus(card))
        if events is not None:
            name = DECK.names[card]
            events.tell("cardPlayed", sentence_for(card), player=player, card=name, flag=move.flag)
        return
    state.discards = state.discards.plus(card)
    if events is not None:
        events.tell("tacticUsed", sentence_for(card), player=player, card=DECK.names[card])
    if move.kind is not Kind.SCOUT:
        _move_target(state, move, events)


def _move_target(state: TacticsState, move: TacticsMove, events: Events) -> None:
    player, owner, target = state.turn, whose_card(move.card, state.turn), move.target
    source = state.flag_with(target, owner)
    _set_side(state, source, owner, state.side_cards(source, owner).minus(target))
    if move.kind is Kind.MOVE:
        _set_side(state, move.flag, player, state.side_cards(move.flag, player).plus(target))
    else:
        state.discards = state.discards.plus(target)
    if events is not None:
        tell_target(events, player, move, source)


def _after_card(state: TacticsState, scouts: bool, events: Events) -> None:
    state.passes = 0
    state.rules.claims.after_card(state, events)
    if state.phase is Phase.OVER:
        return
    if scouts:
        state.phase = Phase.SCOUT
        state.scout_draws = min(SCOUT_DRAWS, state.cards_to_draw())
    elif state.can_draw():
        state.phase = Phase.DRAW
    else:
        _finish_without_a_draw(state, events)


def _draw(state: TacticsState, back: Back, events: Events) -> None:
    state.drawn = state.stock_of(back)[0]
    _set_stock(state, back, state.stock_of(back)[1:])
    _set_hand(state, state.hand().plus(state.drawn))
    if events is not None:
        events.tell("cardDrawn", DRAWS_FROM[back], player=state.turn, deck=DECK_NAMES[back])
    if state.phase is Phase.DRAW:
        _next_turn(state, events)
        return
    state.scout_draws -= 1
    if not state.scout_draws:
        _after_scouting(state, events)


def _put_back(state: TacticsState, card: Card, events: Events) -> None:
    back = back_of(card)
    _set_hand(state, state.hand().minus(card))
    _set_stock(state, back, [card, *state.stock_of(back)])
    if events is not None:
        events.tell("cardReturned", RETURNS_TO[back], player=state.turn, deck=DECK_NAMES[back])
    _after_scouting(state, events)


def _pass(state: TacticsState, events: Events) -> None:
    if events is not None:
        events.tell("passed", PASSES, player=state.turn)
    state.passes += 1
    take_all_proven(state, events)
    if state.phase is Phase.OVER or state.passes == LAST_PASS:
        state.phase = Phase.OVER
    elif state.can_draw():
        state.phase = Phase.DRAW
    else:
        _next_turn(state, events)


def _after_scouting(state: TacticsState, events: Events) -> None:
    if state.cards_to_return() > 0:
        state.phase = Phase.RETURN
    else:
        _finish_without_a_draw(state, events)


def _finish_without_a_draw(state: TacticsState, events: Events) -> None:
    if state.rules.claims.waits_for_end():
        state.phase = Phase.END
    else:
        _next_turn(state, events)


def _next_turn(state: TacticsState, events: Events) -> None:
    state.turn = other(state.turn)
    state.phase = Phase.PLAY
    state.rules.claims.at_start_of_turn(state, events)


def _set_hand(state: TacticsState, cards: MixedCards) -> None:
    state.hands = state.hands.copy()
    state.hands[state.turn] = cards


def _set_stock(state: TacticsState, back: Back, cards: list[Card]) -> None:
    if back == TROOP:
        state.stock = cards
    else:
        state.tactics_stock = cards


def _set_side(state: TacticsState, flag: int, player: int, cards: MixedCards) -> None:
    """Also works out anew who completed their side of the flag first."""
    state.sides = state.sides.copy()
    state.sides[side_at(flag, player)] = cards
    complete_0, complete_1 = state.is_complete(flag, 0), state.is_complete(flag, 1)
    if not (complete_0 and complete_1):
        state.line = state.line.completed_first_by(flag, only_complete(complete_0, complete_1))
    elif state.line.first_complete[flag] == NOBODY:
        # MUD has left and completed both at once. As ever, the last to act loses a tie.
        state.line = state.line.completed_first_by(flag, other(state.turn))
