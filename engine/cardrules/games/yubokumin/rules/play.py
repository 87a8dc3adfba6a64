"""The set-up, and what a legal move does."""

from typing import Final

from cardrules.authoring.events import Events
from cardrules.core.cards import BY_SUIT, without_card
from cardrules.core.speech import Phrase
from cardrules.games.yubokumin.rules.flips import flips_of
from cardrules.games.yubokumin.rules.grid import cell_at
from cardrules.games.yubokumin.rules.moves import Placement
from cardrules.games.yubokumin.rules.state import YubokuminState, next_with_cards
from cardrules.games.yubokumin.rules.terms import Rules
from cardrules.games.yubokumin.rules.tiles import live

_BEGINS: Final = Phrase(
    "Everyone takes their cards, and {player} starts.",
    "全員が自分の札を取りました。{player}から始めます。",
)
_PLACES: Final = Phrase("{player} places {card}.", "{player}が{card}を置きました。")


def deal(rules: Rules, events: Events) -> YubokuminState:
    state = YubokuminState(rules)
    state.hands = rules.first_hands
    if events is not None:
        events.tell("dealt", _BEGINS, player=0)
    return state


def apply(before: YubokuminState, move: Placement, events: Events) -> YubokuminState:
    rules, player = before.rules, before.turn
    state = YubokuminState(rules, before)
    state.hands, state.grid = before.hands.copy(), before.grid.copy()
    state.hands[player] = without_card(state.hands[player], move.card)
    state.grid.put(move.x, move.y, live(move.card))
    state.turn = next_with_cards(state.hands, player + 1, player)
    if events is not None:
        events.follow(state)
        card = BY_SUIT.names[move.card]
        events.tell("cardPlaced", _PLACES, player=player, card=card, x=move.x, y=move.y)
    flips = flips_of(state.grid, move.card, cell_at(move.x, move.y), rules.anchors)
    if flips:
        rules.flipping.carry_out(state.grid, flips, rules.anchors, events)
    return state
