"""What each legal move does.

Every deal ends: a turn either draws, from a stock that is refilled only `reshuffles` times, or
claims, which puts cards on the table for good.
"""

from cardrules.core.bits import indexes, lowest
from cardrules.core.cards import BY_SUIT
from cardrules.core.events import Events
from cardrules.core.players import NOBODY
from cardrules.core.shuffle import shuffled
from cardrules.games.seven_bridge.claims import first_to_ask, next_to_ask
from cardrules.games.seven_bridge.deals import end_deal
from cardrules.games.seven_bridge.melds import names_in_order
from cardrules.games.seven_bridge.moves import (
    DISCARD,
    DRAW,
    LAYOFF,
    MELD,
    NIKONIKO,
    PASS,
    PON,
    SevenBridgeMove,
)
from cardrules.games.seven_bridge.state import CLAIM, PLAY, TAKE, SevenBridgeState


def apply(
    before: SevenBridgeState, move: SevenBridgeMove, secret: bytes, events: Events
) -> SevenBridgeState:
    state = before.successor()
    player, kind = state.turn, move.kind
    state.hands[player] -= move.cards
    if kind == DRAW:
        if not state.stock:
            if not state.discards or state.reshuffles_used == state.rules.reshuffles:
                return end_deal(state, secret, events)
            _reshuffle(state, secret, events)
        _draw(state, events)
    elif kind == DISCARD:
        _discard(state, lowest(move.cards), events)
    elif kind == PASS:
        _pass(state, events)
    elif kind == MELD:
        _meld(state, move.cards, events)
    elif kind == LAYOFF:
        _lay_off(state, move, events)
    elif kind == NIKONIKO:
        _show_four_pairs(state, events)
    else:
        _claim(state, move, events)
    if not state.hands[player]:
        return end_deal(state, secret, events)
    if kind == DISCARD:
        state.opened_this_turn = False
        _offer(state, player, first_to_ask(state, player), events)
    return state


def _reshuffle(state: SevenBridgeState, secret: bytes, events: Events) -> None:
    state.reshuffles_used += 1
    purpose = f"reshuffle {state.deal.number} {state.reshuffles_used}"
    state.stock = shuffled(sorted(state.discards), secret, purpose)
    state.discards = []
    if events is not None:
        left = state.rules.reshuffles - state.reshuffles_used
        events.append({"reshuffled": {"stockSize": len(state.stock), "reshufflesLeft": left}})


def _draw(state: SevenBridgeState, events: Events) -> None:
    state.drawn = state.stock[0]
    state.stock = state.stock[1:]
    state.hands[state.turn] += 1 << state.drawn
    state.just_drew = True
    state.phase = PLAY
    if events is not None:
        events.append({"cardDrawn": {"player": state.turn}})


def _claim(state: SevenBridgeState, move: SevenBridgeMove, events: Events) -> None:
    card = state.discards[-1]
    meld = move.cards + (1 << card)
    if events is not None:
        discarder = state.discarder if state.phase == CLAIM else state.rules.before(state.turn)
        claim = {
            "player": state.turn,
            "call": "CALL_PON" if move.kind == PON else "CALL_CHI",
            "discarder": discarder,
            "card": BY_SUIT.names[card],
            "cards": names_in_order(meld),
            "meld": len(state.table.melds),
        }
        events.append({"claimed": claim})
    state.discards = state.discards[:-1]
    state.discarder = NOBODY
    state.phase = PLAY
    _put_on_table(state, meld)


def _pass(state: SevenBridgeState, events: Events) -> None:
    if events is not None:
        events.append({"passed": {"player": state.turn}})
    _offer(state, state.discarder, next_to_ask(state), events)


def _offer(state: SevenBridgeState, discarder: int, asked: int, events: Events) -> None:
    """Offers the latest discard to `asked`, or with nobody to ask begins the next player's turn."""
    if asked == NOBODY:
        state.phase = TAKE
        state.turn = state.rules.after(discarder)
        state.discarder = NOBODY
        return
    state.phase = CLAIM
    state.turn = asked
    state.discarder = discarder
    if events is not None:
        events.append({"asked": {"player": asked, "card": BY_SUIT.names[state.discards[-1]]}})


def _meld(state: SevenBridgeState, cards: int, events: Events) -> None:
    if events is not None:
        names, index = names_in_order(cards), len(state.table.melds)
        events.append({"melded": {"player": state.turn, "cards": names, "meld": index}})
    _put_on_table(state, cards)


def _put_on_table(state: SevenBridgeState, meld: int) -> None:
    if not state.table.has_meld_of(state.turn):
        state.opened_this_turn = True
    state.table = state.table.with_meld(meld, state.turn)


def _lay_off(state: SevenBridgeState, move: SevenBridgeMove, events: Events) -> None:
    state.table = state.table.with_lay_off(move.cards, move.meld)
    if events is not None:
        name = BY_SUIT.names[lowest(move.cards)]
        events.append({"laidOff": {"player": state.turn, "card": name, "meld": move.meld}})


def _discard(state: SevenBridgeState, card: int, events: Events) -> None:
    state.discards = state.discards.copy()
    state.discards.append(card)
    state.yet_to_play &= ~(1 << state.turn)
    if events is not None:
        events.append({"discarded": {"player": state.turn, "card": BY_SUIT.names[card]}})


def _show_four_pairs(state: SevenBridgeState, events: Events) -> None:
    """Pairs are not melds, so they go face up on the discards."""
    hand = state.hands[state.turn]
    state.discards = state.discards + indexes(hand)
    state.hands[state.turn] = 0
    if events is not None:
        events.append({"nikoNiko": {"player": state.turn, "cards": BY_SUIT.names_of(hand)}})
