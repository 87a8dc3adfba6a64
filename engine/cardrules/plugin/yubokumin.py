"""What a package needs to add a house rule to Yūbokumin. See docs/house-rules.md."""

from cardrules.core.cards import BY_SUIT, CardSet
from cardrules.games.yubokumin.rules.hooks import YubokuminRule as HouseRule
from cardrules.games.yubokumin.rules.moves import Placement
from cardrules.games.yubokumin.rules.state import YubokuminState

__all__ = ["HouseRule", "Placement", "YubokuminState", "card_names"]


def card_names(cards: CardSet) -> list[str]:
    """The names of the cards in a set, such as a hand or `move.card_set()`."""
    return BY_SUIT.names_of(cards)
