"""A card is turned up at the deal, as if the player before the starter had thrown it."""

from typing import Final

from cardrules.authoring.events import Events
from cardrules.core.cards import BY_SUIT
from cardrules.core.options import Switch
from cardrules.core.speech import Phrase
from cardrules.core.text import Text
from cardrules.games.seven_bridge.rules import groups
from cardrules.games.seven_bridge.rules.offers import offer
from cardrules.games.seven_bridge.rules.spelling import one_card
from cardrules.games.seven_bridge.rules.state import SevenBridgeState

OPTION: Final[Switch] = Switch(
    "first_discard",
    Text("First discard", "最初の捨て札"),
    Text(
        "A card is turned up at the deal, as if the player before the starter had thrown it.",
        "配った後に山札を1枚めくり、最初の手番の直前の人が捨てたものとして扱う。",
    ),
    group=groups.CLAIMS,
)

_TURNED_UP: Final = Phrase(
    "{card} is turned up as the first discard.", "最初の捨て札として{card}がめくられました。"
)


def turn_up(state: SevenBridgeState, events: Events) -> None:
    """Goes on from a deal that has just been dealt."""
    if not state.rules.has(OPTION):
        return
    card = state.stock[0]
    state.stock, state.discards = state.stock[1:], [card]
    if events is not None:
        events.append({"turnedUp": {"card": BY_SUIT.names[card]}})
        if events.explains:
            events.say(_TURNED_UP.about(card=one_card(card)))
    offer(state, state.rules.before(state.deal.starter), events)
