"""What a package needs to add a house rule to Battle Line with tactics. See docs/house-rules.md."""

from cardrules.core.cards import CardSet
from cardrules.games.battle_line_tactics.rules.cards import DECK
from cardrules.games.battle_line_tactics.rules.hooks import TacticsRule as HouseRule
from cardrules.games.battle_line_tactics.rules.moves import Kind, TacticsMove
from cardrules.games.battle_line_tactics.rules.state import TacticsState

__all__ = ["HouseRule", "Kind", "TacticsMove", "TacticsState", "card_names"]


def card_names(cards: CardSet) -> list[str]:
    """The names of the cards in a set, such as a hand or `move.card_set()`."""
    return DECK.names_of(cards)
