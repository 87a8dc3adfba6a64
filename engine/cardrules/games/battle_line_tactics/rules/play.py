"""The deal, and what each legal move does to the cards."""

from typing import Final

from cardrules.authoring.events import Events
from cardrules.core.cards import NO_CARDS, Card, cards_in, to_set
from cardrules.core.players import NOBODY
from cardrules.core.shuffle import shuffled
from cardrules.games.battle_line_tactics.rules import turns
from cardrules.games.battle_line_tactics.rules.cards import (
    ALL_TACTICS,
    ALL_TROOPS,
    NO_TACTICS,
    Back,
    back_of,
    is_troop,
    tactics_in,
)
from cardrules.games.battle_line_tactics.rules.events import (
    tell_drawn,
    tell_placed,
    tell_returned,
    tell_target,
    tell_used,
)
from cardrules.games.battle_line_tactics.rules.legal_moves import whose_card
from cardrules.games.battle_line_tactics.rules.limits import NONE_PLAYED
from cardrules.games.battle_line_tactics.rules.moves import Kind, TacticsMove
from cardrules.games.battle_line_tactics.rules.state import (
    DISCARDS,
    FLAGS,
    HAND_SIZE,
    PLACES,
    TacticsState,
    hand_of,
)
from cardrules.games.battle_line_tactics.words.listing import Rules
from cardrules.line.rules.claims import take
from cardrules.line.rules.events import tell_dealt
from cardrules.line.rules.flags import flag_of, only_complete, open_line, other, side_at

_UNSHUFFLED_TROOPS: Final = cards_in(ALL_TROOPS)
_UNSHUFFLED_TACTICS: Final = tactics_in(ALL_TACTICS)
_NEW_LINE: Final = open_line(FLAGS)


def deal(rules: Rules, secret: bytes, events: Events) -> TacticsState:
    order = shuffled(_UNSHUFFLED_TROOPS, secret, "deal 0")
    tactics = shuffled(_UNSHUFFLED_TACTICS, secret, "tactics 0") if rules.tactics else []
    troops = [NO_CARDS] * PLACES
    for player in range(2):
        troops[hand_of(player)] = to_set(order[player : 2 * HAND_SIZE : 2])
    if events is not None:
        tell_dealt(events)
    stocks = [order[2 * HAND_SIZE :], tactics]
    return TacticsState(rules, troops, [NO_TACTICS] * PLACES, stocks, _NEW_LINE, NONE_PLAYED)


def apply(before: TacticsState, move: TacticsMove, events: Events) -> TacticsState:
    state = before.successor()
    if move.plays_a_card():
        _play(state, move, events)
        turns.after_card(state, move.kind is Kind.SCOUT, events)
    elif move.kind is Kind.DRAW:
        _draw(state, move.deck, events)
        turns.after_draw(state, events)
    elif move.kind is Kind.RETURN:
        _put_back(state, move.card, events)
        turns.after_scouting(state, events)
    elif move.kind is Kind.CLAIM:
        take(state, move.flag, events)
    elif move.kind is Kind.PASS:
        turns.pass_turn(state, events)
    else:
        turns.next_turn(state, events)
    return state


def _play(state: TacticsState, move: TacticsMove, events: Events) -> None:
    player, card = state.turn, move.card
    state.remove(hand_of(player), card)
    if not is_troop(card):
        state.tactics_played = state.tactics_played.after(player, card)
    if move.kind is Kind.PLACE:
        _put_at_flag(state, move.flag, card)
        if events is not None:
            tell_placed(events, player, card, move.flag)
        return
    state.put(DISCARDS, card)
    if events is not None:
        tell_used(events, player, card)
    if move.kind is not Kind.SCOUT:
        _move_target(state, move, events)


def _move_target(state: TacticsState, move: TacticsMove, events: Events) -> None:
    side = state.side_with(move.target, whose_card(move.card, state.turn))
    state.remove(side, move.target)
    _reckon_first_complete(state, flag_of(side))
    if move.kind is Kind.MOVE:
        _put_at_flag(state, move.flag, move.target)
    else:
        state.put(DISCARDS, move.target)
    if events is not None:
        tell_target(events, state.turn, move, side)


def _put_at_flag(state: TacticsState, flag: int, card: Card) -> None:
    state.put(side_at(flag, state.turn), card)
    _reckon_first_complete(state, flag)


def _reckon_first_complete(state: TacticsState, flag: int) -> None:
    complete_0, complete_1 = state.is_complete(flag, 0), state.is_complete(flag, 1)
    if not (complete_0 and complete_1):
        state.line = state.line.completed_first_by(flag, only_complete(complete_0, complete_1))
    elif state.line.first_complete[flag] == NOBODY:
        # MUD has left and completed both at once. As ever, the last to act loses a tie.
        state.line = state.line.completed_first_by(flag, other(state.turn))


def _draw(state: TacticsState, deck: Back, events: Events) -> None:
    state.drawn = state.stocks[deck][0]
    _replace_stock(state, deck, state.stocks[deck][1:])
    state.put(hand_of(state.turn), state.drawn)
    if events is not None:
        tell_drawn(events, state.turn, deck)


def _put_back(state: TacticsState, card: Card, events: Events) -> None:
    deck = back_of(card)
    state.remove(hand_of(state.turn), card)
    _replace_stock(state, deck, [card, *state.stocks[deck]])
    if events is not None:
        tell_returned(events, state.turn, deck)


def _replace_stock(state: TacticsState, deck: Back, stock: list[Card]) -> None:
    state.stocks = state.stocks.copy()
    state.stocks[deck] = stock
