"""What the fields of a state need to know of their match."""

from typing import Final

from mypy_extensions import mypyc_attr

from cardrules.core.cards import NO_CARDS, CardSet, Deck
from cardrules.core.options import Settings


@mypyc_attr(allow_interpreted_subclasses=True)
class Setup:
    """The players, the options and the cards. `cards` are all that these options put in play."""

    def __init__(self, settings: Settings, deck: Deck, cards: CardSet) -> None:
        self.settings: Final = settings
        self.players: Final = settings.players
        self.card_deck: Final = deck
        self.cards = cards
        # Those that some pile must hold. Any other card may have left the game.
        self.required_cards = NO_CARDS
