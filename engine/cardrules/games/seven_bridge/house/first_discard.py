"""A card is turned up at the deal, as if the player before the starter had thrown it."""

from typing import Final

from cardrules.authoring.events import Events
from cardrules.core.cards import BY_SUIT
from cardrules.core.options import Switch
from cardrules.core.speech import Phrase
from cardrules.core.text import Text
from cardrules.games.seven_bridge.rules.hooks import SevenBridgeRule
from cardrules.games.seven_bridge.rules.offers import offering
from cardrules.games.seven_bridge.rules.state import SevenBridgeState
from cardrules.games.seven_bridge.rules.terms import CLAIM_OPTIONS

OPTION: Final = Switch(
    "first_discard",
    Text("First discard", "最初の捨て札"),
    Text(
        "A card is turned up at the deal, as if the player before the starter had thrown it.",
        "配った後に山札を1枚めくり、最初の手番の直前の人が捨てたものとして扱う。",
    ),
    group=CLAIM_OPTIONS,
)

_TURNED_UP: Final = Phrase(
    "{card} is turned up as the first discard.", "最初の捨て札として{card}がめくられました。"
)


class FirstDiscard(SevenBridgeRule):
    def after_deal(self, state: SevenBridgeState, events: Events) -> None:
        card = state.stock[0]
        state.stock, state.discards = state.stock[1:], [card]
        if events is not None:
            events.tell("turnedUp", _TURNED_UP, card=BY_SUIT.names[card])
        offering(state).offer(state, state.rules.before(state.starter), events)


FIRST_DISCARD: Final = FirstDiscard(OPTION)
