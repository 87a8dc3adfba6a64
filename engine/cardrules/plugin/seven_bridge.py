"""What a package needs to add a house rule to Seven Bridge. See docs/house-rules.md."""

from cardrules.core.cards import BY_SUIT, CardSet
from cardrules.games.seven_bridge.rules.hooks import Multiplier
from cardrules.games.seven_bridge.rules.hooks import SevenBridgeRule as HouseRule
from cardrules.games.seven_bridge.rules.moves import (
    CHI,
    DISCARD,
    DRAW,
    LAYOFF,
    MELD,
    PASS,
    PON,
    SevenBridgeMove,
)
from cardrules.games.seven_bridge.rules.state import SevenBridgeState

__all__ = [
    "CHI",
    "DISCARD",
    "DRAW",
    "LAYOFF",
    "MELD",
    "PASS",
    "PON",
    "HouseRule",
    "Multiplier",
    "SevenBridgeMove",
    "SevenBridgeState",
    "card_names",
]


def card_names(cards: CardSet) -> list[str]:
    """The names of the cards in a set, such as a hand or `move.card_set()`."""
    return BY_SUIT.names_of(cards)
