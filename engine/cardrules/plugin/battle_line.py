"""What a package needs to add a house rule to Battle Line. See docs/house-rules.md."""

from cardrules.core.cards import BY_SUIT, CardSet
from cardrules.games.battle_line.rules.hooks import BattleLineRule as HouseRule
from cardrules.games.battle_line.rules.moves import BattleLineMove, Verb
from cardrules.games.battle_line.rules.state import BattleLineState

__all__ = ["BattleLineMove", "BattleLineState", "HouseRule", "Verb", "card_names"]


def card_names(cards: CardSet) -> list[str]:
    """The names of the cards in a set, such as a hand or `move.card_set()`."""
    return BY_SUIT.names_of(cards)
