"""A spot: one pile of a state, with all its cards. Each kind of field says which spots it has."""

from typing import Final

from cardrules.core.cards import Card
from cardrules.core.players import NOBODY

# In place of the one player who may look at a pile.
EVERYONE: Final = -2


class Spot:
    """`id` is the field's key, and for one of several piles, its numbers: `hands.2`.

    `seen_by` is a player, `EVERYONE` or `NOBODY`. It never changes for an id.
    """

    def __init__(
        self, id: str, cards: list[Card], seen_by: int = EVERYONE, owner: int = NOBODY
    ) -> None:
        self.id: Final = id
        self.cards: Final = cards
        self.seen_by: Final = seen_by
        self.owner: Final = owner
        # Its place in a list that is not by player, such as of melds or flags.
        self.number: int | None = None
        self.cell: tuple[int, int] | None = None
        self.group: str | None = None
        self.face_down = False
        # It holds whatever lies nowhere else, so a card that is between two piles seems to be here.
        self.is_the_rest = False

        # What a game's `Scenery` may add.
        self.label = ""
        self.group_label: str | None = None
        self.note: str | None = None
        self.played_by: list[int] | None = None


def hand_id(player: int) -> str:
    return f"hands.{player}"
