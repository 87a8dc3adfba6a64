"""A position while it is read: first all that it lists, and then the cards that it hides."""

from typing import Any, Final

from cardrules.authoring.setup import Setup
from cardrules.core.cards import Card
from cardrules.core.json_reader import JsonReader
from cardrules.core.piles import CardPool, Pile


class Position:
    """`given` is what the caller sent, and `state` has the fields that have been read so far."""

    def __init__(self, given: JsonReader, state: Any, setup: Setup, secret: bytes) -> None:
        self.given = given
        self.state: Final = state
        self.setup: Final = setup
        self.secret: Final = secret
        self.pool: Final = CardPool(setup.card_deck, setup.cards)
        # By the key of their field, the piles as they were listed.
        self.piles: Final[dict[str, list[Pile]]] = {}
        self._unlisted: list[Card] | None = None

    def unlisted(self) -> list[Card]:
        """The shuffled cards that no pile has yet. Ask only when every field has been read."""
        if self._unlisted is None:
            self._unlisted = self.pool.shuffled(self.secret)
        return self._unlisted
