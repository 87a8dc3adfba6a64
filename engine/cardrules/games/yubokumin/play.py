"""The set-up, and what a legal move does."""

from typing import Final

from cardrules.authoring.events import Events
from cardrules.core.cards import BY_SUIT, Cards, only, without_card
from cardrules.core.speech import Phrase, Who
from cardrules.games.yubokumin.flips import carry_out, flips_of
from cardrules.games.yubokumin.grid import cell_at, empty_grid
from cardrules.games.yubokumin.house import chain
from cardrules.games.yubokumin.moves import Placement
from cardrules.games.yubokumin.rules import Rules
from cardrules.games.yubokumin.state import YubokuminState, next_with_cards
from cardrules.games.yubokumin.tiles import live

_BEGINS: Final = Phrase(
    "Everyone takes their cards, and {player} starts.",
    "全員が自分の札を取りました。{player}から始めます。",
)
_PLACES: Final = Phrase("{player} places {card}.", "{player}が{card}を置きました。")


def deal(rules: Rules, events: Events) -> YubokuminState:
    if events is not None:
        events.append({"dealt": {"player": 0}})
        if events.explains:
            events.say(_BEGINS.about(player=Who(0)))
    return YubokuminState(rules, rules.first_hands, empty_grid(), 0)


def apply(before: YubokuminState, move: Placement, events: Events) -> YubokuminState:
    rules, player, hands, grid = before.rules, before.turn, before.hands.copy(), before.grid.copy()
    hands[player] = without_card(hands[player], move.card)
    grid.put(move.x, move.y, live(move.card))
    if events is not None:
        card = BY_SUIT.names[move.card]
        events.append({"cardPlaced": {"player": player, "card": card, "x": move.x, "y": move.y}})
        if events.explains:
            events.say(_PLACES.about(player=Who(player), card=Cards(BY_SUIT, only(move.card))))
    first = flips_of(grid, move.card, cell_at(move.x, move.y), rules.anchors)
    for flip in first:
        carry_out(grid, flip, False, events)
    if rules.chain and first:
        chain.follow(grid, first, rules.anchors, events)
    return YubokuminState(rules, hands, grid, next_with_cards(hands, player + 1, player))
