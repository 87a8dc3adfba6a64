"""The deal, and what each legal move does."""

from typing import Final

from cardrules.authoring.events import Events
from cardrules.core.cards import (
    BY_SUIT,
    NATURALS,
    Card,
    cards_in,
    joined,
    size,
    to_set,
    with_card,
    without_card,
)
from cardrules.core.players import NOBODY
from cardrules.core.shuffle import shuffled
from cardrules.core.speech import Phrase
from cardrules.games.battle_line.rules.moves import BattleLineMove, Verb
from cardrules.games.battle_line.rules.state import BattleLineState
from cardrules.games.battle_line.rules.terms import HAND_SIZE, Rules
from cardrules.line.rules.claims import take, take_all_proven
from cardrules.line.rules.events import DEALT, PLAYS_AT_FLAG
from cardrules.line.rules.flags import other, side_at

_PASSES: Final = Phrase(
    "{player} has no place for a card, and passes.", "{player}は置ける場所がないのでパスしました。"
)
_DRAWS: Final = Phrase("{player} draws a card.", "{player}が山札から1枚引きました。")
_UNSHUFFLED: Final = cards_in(NATURALS)


def deal(rules: Rules, secret: bytes, events: Events) -> BattleLineState:
    state, given = BattleLineState(rules), rules.dealing.given_to_each()
    cards = shuffled(_UNSHUFFLED, secret, "deal 0")
    dealt = 2 * (HAND_SIZE - size(given))
    state.hands = [joined(to_set(cards[player:dealt:2]), given) for player in range(2)]
    state.stock = cards[dealt:]
    if events is not None:
        events.tell("dealt", DEALT, player=0)
    return state


def apply(before: BattleLineState, move: BattleLineMove, events: Events) -> BattleLineState:
    state = BattleLineState(before.rules, before)
    if events is not None:
        events.follow(state)
    if move.verb is Verb.PLAY:
        _place(state, move.card, move.flag, events)
        state.rules.claims.after_card(state, events)
        if state.rules.claims.waits_for_end():
            state.played = True
        else:
            _end_turn(state, events, draws=True)
    elif move.verb is Verb.CLAIM:
        take(state, move.flag, events)
    elif move.verb is Verb.END:
        _end_turn(state, events, draws=True)
    else:
        if events is not None:
            events.tell("passed", _PASSES, player=state.turn)
        take_all_proven(state, events)
        _end_turn(state, events, draws=False)
    return state


def _place(state: BattleLineState, card: Card, flag: int, events: Events) -> None:
    player, side = state.turn, side_at(flag, state.turn)
    state.hands, state.sides = state.hands.copy(), state.sides.copy()
    state.hands[player] = without_card(state.hands[player], card)
    state.sides[side] = with_card(state.sides[side], card)
    if state.line.first_complete[flag] == NOBODY and state.is_complete(flag, player):
        state.line = state.line.completed_first_by(flag, player)
    if events is not None:
        events.tell("cardPlayed", PLAYS_AT_FLAG, player=player, card=BY_SUIT.names[card], flag=flag)


def _end_turn(state: BattleLineState, events: Events, draws: bool) -> None:
    if state.line.winner != NOBODY:
        return
    if draws and state.stock:
        state.drawn = state.stock[0]
        state.stock = state.stock[1:]
        state.hands = state.hands.copy()
        state.hands[state.turn] = with_card(state.hands[state.turn], state.drawn)
        if events is not None:
            events.tell("cardDrawn", _DRAWS, player=state.turn)
    state.played = False
    state.turn = other(state.turn)
    state.rules.claims.at_start_of_turn(state, events)
