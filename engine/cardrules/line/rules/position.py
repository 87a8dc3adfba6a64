"""The parts of a position that the Battle Line games share."""

from collections.abc import Callable
from typing import Final

from cardrules.core.cards import NO_CARD, NO_CARDS, Card, CardSet, Deck, only, to_set
from cardrules.core.json_reader import Json, JsonReader
from cardrules.core.piles import PILE_FIELDS, CardPool, Pile, face_up, read_cards
from cardrules.core.players import NOBODY
from cardrules.line.rules.flags import Line, only_complete, side_at

LINE_FIELDS: Final = ("hands", "stock", "flags", "turn", "played", "received")
_FLAG_FIELDS: Final = ("sides", "owner", "firstComplete")


def flags_view(deck: Deck, sides: list[CardSet], line: Line) -> list[Json]:
    flags: list[Json] = []
    for flag in range(len(line.owners)):
        both = [face_up(deck, deck.members(sides[side_at(flag, player)])) for player in range(2)]
        shown: Json = {"sides": both}
        if not line.is_open(flag):
            shown["owner"] = line.owners[flag]
        if line.first_complete[flag] != NOBODY:
            shown["firstComplete"] = line.first_complete[flag]
        flags.append(shown)
    return flags


def drawn_set(drawn: Card) -> CardSet:
    return NO_CARDS if drawn == NO_CARD else only(drawn)


class ListedFlags:
    """The flags as a position gives them. `sides` goes by `side_at`."""

    def __init__(self, pool: CardPool, position: JsonReader, count: int) -> None:
        flags = position.children("flags", _FLAG_FIELDS)
        if len(flags) > count:
            raise position.error("flags", f"has {len(flags)} flags; the game has {count}")
        self.sides: Final = [NO_CARDS] * (2 * count)
        self._owners: Final = [NOBODY] * count
        self._first_complete: Final = [NOBODY] * count
        for flag, fields in enumerate(flags):
            sides = [to_set(pool.face_up(side)) for side in fields.children("sides", PILE_FIELDS)]
            if len(sides) > 2:
                raise fields.error("sides", f"has {len(sides)} sides; a flag has 2")
            for player, side in enumerate(sides):
                self.sides[side_at(flag, player)] = side
            self._owners[flag] = fields.player("owner", 2)
            self._first_complete[flag] = fields.player("firstComplete", 2)

    def line(self, is_complete: Callable[[int, int], bool]) -> Line:
        """Where only one side of a flag is complete, it need not be named as the first."""
        first_complete = [
            only_complete(is_complete(flag, 0), is_complete(flag, 1)) if first == NOBODY else first
            for flag, first in enumerate(self._first_complete)
        ]
        return Line(self._owners, first_complete)


def read_received(deck: Deck, position: JsonReader, hand: Pile) -> Card:
    """The card that the latest move drew into `hand`, or `NO_CARD`."""
    cards = read_cards(deck, position.texts("received"), f"{position.path}.received")
    if len(cards) > 1:
        raise position.error("received", "has more than the one card that a turn draws")
    # Against the cards listed, so that the answer does not hang on how hidden ones are dealt.
    if cards and cards[0] not in hand.cards:
        raise position.error("received", f"must be listed in {hand.path}, who moved last")
    return cards[0] if cards else NO_CARD
