"""What each legal move does.

Every deal ends: a turn either draws, from a stock that is refilled only `reshuffles` times, or
claims, which puts cards on the table for good.
"""

from typing import Final

from cardrules.authoring.events import Events
from cardrules.core.cards import BY_SUIT, Card, first_card, with_card, without, without_card
from cardrules.core.players import without_player
from cardrules.core.shuffle import shuffled
from cardrules.core.speech import Phrase, Who
from cardrules.games.seven_bridge.rules.deals import end_deal
from cardrules.games.seven_bridge.rules.hooks import HouseVerb
from cardrules.games.seven_bridge.rules.moves import DISCARD, DRAW, LAYOFF, MELD, SevenBridgeMove
from cardrules.games.seven_bridge.rules.offers import offering
from cardrules.games.seven_bridge.rules.spelling import Laid, kind_of, names_in_order
from cardrules.games.seven_bridge.rules.state import SevenBridgeState
from cardrules.games.seven_bridge.rules.terms import Phase

_RESHUFFLED: Final = Phrase(
    "The stock is empty, so the discards are shuffled into a new one.",
    "山札がなくなったため、捨て札を切り直して新しい山札にしました。",
)
_RESHUFFLED_LAST: Final = Phrase(
    "The stock is empty, so the discards are shuffled into a new one, for the last time this deal.",
    "山札がなくなったため、捨て札を切り直して、このラウンド最後の山札にしました。",
)
_DRAWS: Final = Phrase("{player} draws a card.", "{player}が山札から1枚引きました。")
_MELDS: Final = Phrase(
    "{player} melds a {kind}: {cards}.", "{player}が{kind}（{cards}）を場に出しました。"
)
_LAYS_OFF: Final = Phrase(
    "{player} lays off {card} on {cards}.", "{player}が{cards}に{card}を付けました。"
)
_DISCARDS: Final = Phrase("{player} discards {card}.", "{player}が{card}を捨てました。")


def apply(
    before: SevenBridgeState, move: SevenBridgeMove, secret: bytes, events: Events
) -> SevenBridgeState:
    state, verb = before.successor(), move.verb
    if events is not None:
        events.follow(state)
    if verb is DRAW:
        if draw_ends_the_deal(state):
            return end_deal(state, secret, events)
        _draw(state, secret, events)
    elif verb is DISCARD:
        _discard(state, first_card(move.cards), events)
    elif verb is MELD:
        _meld(state, move, events)
    elif verb is LAYOFF:
        _lay_off(state, move, events)
    elif isinstance(verb, HouseVerb):
        verb.carry_out(state, events)
    else:
        offering(state).answer(state, move, events)
    if not state.hands[state.turn]:
        return end_deal(state, secret, events)
    if verb is DISCARD:
        state.opened_this_turn = False
        offering(state).offer(state, state.turn, events)
    return state


def draw_ends_the_deal(state: SevenBridgeState) -> bool:
    return not state.stock and (not state.discards or state.reshuffles_left() == 0)


def _draw(state: SevenBridgeState, secret: bytes, events: Events) -> None:
    if not state.stock:
        _reshuffle(state, secret, events)
    player = state.turn
    state.drawn = state.stock[0]
    state.stock = state.stock[1:]
    state.hands[player] = with_card(state.hands[player], state.drawn)
    state.just_drew = True
    state.phase = Phase.PLAY
    if events is not None:
        events.tell("cardDrawn", _DRAWS, player=player)


def _reshuffle(state: SevenBridgeState, secret: bytes, events: Events) -> None:
    state.reshuffles_used += 1
    purpose = f"reshuffle {state.deal} {state.reshuffles_used}"
    state.stock = shuffled(sorted(state.discards), secret, purpose)
    state.discards = []
    if events is not None:
        events.shuffled(len(state.stock))
        left = state.reshuffles_left()
        phrase = _RESHUFFLED if left else _RESHUFFLED_LAST
        events.tell("reshuffled", phrase, stockSize=len(state.stock), reshufflesLeft=left)


def _meld(state: SevenBridgeState, move: SevenBridgeMove, events: Events) -> None:
    state.put_on_table(move.cards, move.stand_ins)
    if events is not None:
        player, names = state.turn, names_in_order(move.cards, move.stand_ins)
        kind, cards = kind_of(state.melds[-1]), Laid(move.cards, move.stand_ins)
        sentence = _MELDS.about(player=Who(player), kind=kind, cards=cards)
        events.tell("melded", sentence, player=player, cards=names, meld=len(state.melds) - 1)


def _lay_off(state: SevenBridgeState, move: SevenBridgeMove, events: Events) -> None:
    player, meld = state.turn, state.melds[move.meld]
    state.hands[player] = without(state.hands[player], move.cards)
    state.melds = state.melds.copy()
    state.melds[move.meld] = meld.extended(move.cards, move.stand_ins, state.rules.runs)
    if events is not None:
        name = names_in_order(move.cards, move.stand_ins)[0]
        card, cards = Laid(move.cards, move.stand_ins), Laid(meld.cards, meld.stand_ins)
        sentence = _LAYS_OFF.about(player=Who(player), card=card, cards=cards)
        events.tell("laidOff", sentence, player=player, card=name, meld=move.meld)


def _discard(state: SevenBridgeState, card: Card, events: Events) -> None:
    player = state.turn
    state.hands[player] = without_card(state.hands[player], card)
    state.discards = state.discards.copy()
    state.discards.append(card)
    state.yet_to_play = without_player(state.yet_to_play, player)
    if events is not None:
        events.tell("discarded", _DISCARDS, player=player, card=BY_SUIT.names[card])
