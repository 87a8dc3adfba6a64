"""The set-up, and what a legal move does."""

from cardrules.core.cards import BY_SUIT
from cardrules.core.events import Events
from cardrules.core.players import NOBODY
from cardrules.games.yubokumin.flips import flip_from
from cardrules.games.yubokumin.moves import Placement
from cardrules.games.yubokumin.options import Rules
from cardrules.games.yubokumin.state import YubokuminState, next_with_cards
from cardrules.games.yubokumin.table import cell_at, empty_table


def deal(rules: Rules, events: Events) -> YubokuminState:
    if events is not None:
        events.append({"dealt": {"player": 0}})
    return YubokuminState(rules, rules.first_hands, empty_table(), 0)


def apply(before: YubokuminState, move: Placement, events: Events) -> YubokuminState:
    player, hands, table = before.turn, before.hands.copy(), before.table.copy()
    hands[player] -= 1 << move.card
    table.put(move.x, move.y, move.card)
    if events is not None:
        card = BY_SUIT.names[move.card]
        events.append({"cardPlaced": {"player": player, "card": card, "x": move.x, "y": move.y}})
    flip_from(table, cell_at(move.x, move.y), before.rules, events)
    state = YubokuminState(before.rules, hands, table, next_with_cards(hands, player + 1, player))
    if events is not None and state.to_act() == NOBODY:
        events.append({"gameEnded": {"winners": state.winners(), "scores": state.scores()}})
    return state
