"""The parts of a position that the Battle Line games share."""

from typing import Final

from cardrules.core.cards import NO_CARD, Deck, to_set
from cardrules.core.fields import Fields, Json
from cardrules.core.piles import PILE_FIELDS, CardPool, Pile, face_up, read_cards
from cardrules.core.players import NOBODY

LINE_FIELDS: Final = ("hands", "stock", "flags", "turn", "played", "received")
_FLAG_FIELDS: Final = ("sides", "owner", "firstComplete")


def flags_view(
    deck: Deck, sides: list[int], owners: list[int], first_complete: list[int]
) -> list[Json]:
    flags: list[Json] = []
    for flag in range(len(owners)):
        both = sides[2 * flag : 2 * flag + 2]
        shown: Json = {"sides": [face_up(deck, deck.members(side)) for side in both]}
        if owners[flag] != NOBODY:
            shown["owner"] = owners[flag]
        if first_complete[flag] != NOBODY:
            shown["firstComplete"] = first_complete[flag]
        flags.append(shown)
    return flags


class ListedFlags:
    """The flags as a position gives them. `sides` has player 0's and then player 1's, by flag."""

    def __init__(self, pool: CardPool, position: Fields, count: int) -> None:
        flags = position.children("flags", _FLAG_FIELDS)
        if len(flags) > count:
            raise position.error("flags", f"has {len(flags)} flags; the game has {count}")
        self.sides: Final = [0] * (2 * count)
        self.owners: Final = [NOBODY] * count
        self.first_complete: Final = [NOBODY] * count
        for flag, fields in enumerate(flags):
            sides = [to_set(pool.face_up(side)) for side in fields.children("sides", PILE_FIELDS)]
            if len(sides) > 2:
                raise fields.error("sides", f"has {len(sides)} sides; a flag has 2")
            self.sides[2 * flag : 2 * flag + len(sides)] = sides
            self.owners[flag] = fields.player("owner", 2)
            self.first_complete[flag] = fields.player("firstComplete", 2)


def read_received(deck: Deck, position: Fields, hand: Pile) -> int:
    """The card that the latest move drew into `hand`, or `NO_CARD`."""
    cards = read_cards(deck, position.texts("received"), f"{position.path}.received")
    if len(cards) > 1:
        raise position.error("received", "has more than the one card that a turn draws")
    # Against the cards listed, so that the answer does not hang on how hidden ones are dealt.
    if cards and cards[0] not in hand.cards:
        raise position.error("received", f"must be listed in {hand.path}, who moved last")
    return cards[0] if cards else NO_CARD
