"""The deal, and what each legal move does."""

from typing import Final

from cardrules.authoring.events import Events
from cardrules.core.cards import (
    BY_SUIT,
    NATURALS,
    NO_CARDS,
    Card,
    cards_in,
    joined,
    jokers,
    to_set,
    with_card,
    without_card,
)
from cardrules.core.players import NOBODY
from cardrules.core.shuffle import shuffled
from cardrules.core.speech import Phrase
from cardrules.games.battle_line.rules.moves import BattleLineMove, Verb
from cardrules.games.battle_line.rules.state import FLAGS, HAND_SIZE, BattleLineState
from cardrules.games.battle_line.words.listing import Rules
from cardrules.line.rules.claims import take, take_all_proven
from cardrules.line.rules.events import tell_dealt, tell_played, tell_player
from cardrules.line.rules.flags import open_line, other, side_at

_PASSES: Final = Phrase(
    "{player} has no place for a card, and passes.", "{player}は置ける場所がないのでパスしました。"
)
_DRAWS: Final = Phrase("{player} draws a card.", "{player}が山札から1枚引きました。")
_UNSHUFFLED: Final = cards_in(NATURALS)
_NEW_LINE: Final = open_line(FLAGS)


def deal(rules: Rules, secret: bytes, events: Events) -> BattleLineState:
    cards = shuffled(_UNSHUFFLED, secret, "deal 0")
    jokers_each = 1 if rules.jokers else 0
    dealt = 2 * (HAND_SIZE - jokers_each)
    hands = [joined(to_set(cards[player:dealt:2]), jokers(jokers_each)) for player in range(2)]
    if events is not None:
        tell_dealt(events)
    return BattleLineState(rules, hands, cards[dealt:], [NO_CARDS] * (2 * FLAGS), _NEW_LINE, 0)


def apply(before: BattleLineState, move: BattleLineMove, events: Events) -> BattleLineState:
    state = before.successor()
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
            tell_player(events, "passed", _PASSES, state.turn)
        take_all_proven(state, events)
        _end_turn(state, events, draws=False)
    return state


def _place(state: BattleLineState, card: Card, flag: int, events: Events) -> None:
    player, side = state.turn, side_at(flag, state.turn)
    state.hands[player] = without_card(state.hands[player], card)
    state.sides[side] = with_card(state.sides[side], card)
    if state.line.first_complete[flag] == NOBODY and state.is_complete(flag, player):
        state.line = state.line.completed_first_by(flag, player)
    if events is not None:
        tell_played(events, BY_SUIT, player, card, flag)


def _end_turn(state: BattleLineState, events: Events, draws: bool) -> None:
    if state.line.winner != NOBODY:
        return
    if draws and state.stock:
        state.drawn = state.stock[0]
        state.stock = state.stock[1:]
        state.hands[state.turn] = with_card(state.hands[state.turn], state.drawn)
        if events is not None:
            tell_player(events, "cardDrawn", _DRAWS, state.turn)
    state.played = False
    state.turn = other(state.turn)
