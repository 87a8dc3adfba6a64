"""A game of Yūbokumin at one moment, its bytes, and what makes it consistent."""

from typing import Final

from cardrules.core.binary import Reader, Writer
from cardrules.core.bits import bit_count
from cardrules.core.cards import BY_SUIT, JOKER
from cardrules.core.errors import Inconsistent
from cardrules.core.piles import CardCount
from cardrules.core.players import NOBODY
from cardrules.core.protocol import State
from cardrules.games.yubokumin.options import Rules
from cardrules.games.yubokumin.table import (
    CARD_BITS,
    DEAD,
    NEAR,
    Table,
    empty_table,
    x_of,
    y_of,
)


class YubokuminState(State):
    def __init__(self, rules: Rules, hands: list[int], table: Table, turn: int) -> None:
        self.rules: Final = rules
        self.hands: Final = hands
        self.table: Final = table
        # It rests on a player with no cards only when nobody has any.
        self.turn: Final = turn

    def to_act(self) -> int:
        return self.turn if self.hands[self.turn] else NOBODY

    def scores(self) -> list[int]:
        live = 0
        for tile in self.table.tiles.values():
            if tile < DEAD:
                live |= 1 << tile
        return [bit_count(live & cards) for cards in self.rules.scoring_cards]


def next_with_cards(hands: list[int], first: int, otherwise: int) -> int:
    """The nearest player from `first` on who has a card."""
    for seat in range(first, first + len(hands)):
        if hands[seat % len(hands)]:
            return seat % len(hands)
    return otherwise


def write_state(state: YubokuminState, out: Writer) -> None:
    for hand in state.hands:
        out.cards(hand)
    out.byte(state.turn)
    table = state.table
    out.signed(table.left)
    out.signed(table.top)
    out.byte(len(table.tiles))
    # The square is read row by row: how many cells to skip, then a tile.
    size, passed = state.rules.table_size, 0
    for cell in sorted(table.tiles):
        place = (y_of(cell) - table.top) * size + x_of(cell) - table.left
        out.number(place - passed)
        out.byte(table.tiles[cell])
        passed = place + 1


def read_state(rules: Rules, reader: Reader) -> YubokuminState:
    hands = [reader.cards() for _ in range(rules.players)]
    turn = reader.below(rules.players, "the turn")
    left, top = reader.signed(), reader.signed()
    table, size, place = empty_table(), rules.table_size, -1
    for _ in range(reader.byte()):
        place += reader.number() + 1
        tile = reader.byte()
        if tile & ~DEAD > JOKER:
            raise Inconsistent("a card on the table is out of range")
        table.put(left + place % size, top + place // size, tile)
    return YubokuminState(rules, hands, table, turn)


def verify(state: YubokuminState) -> None:
    count = CardCount(BY_SUIT)
    for hand in state.hands:
        count.add(hand)
    for tile in state.table.tiles.values():
        count.add(1 << (tile & CARD_BITS))
    strangers = BY_SUIT.lacking(state.rules.all_cards, count.cards)
    if strangers:
        raise Inconsistent(f"these rules have no place for {' '.join(BY_SUIT.names_of(strangers))}")
    if next_with_cards(state.hands, state.turn, state.turn) != state.turn:
        raise Inconsistent(f"player {state.turn} is to act, but has no cards")
    _verify_extent(state.table, state.rules.table_size)


def _verify_extent(table: Table, size: int) -> None:
    width, height = table.right - table.left + 1, table.bottom - table.top + 1
    if max(width, height) > size:
        raise Inconsistent(f"the cards span {width} by {height} cells, and table_size is {size}")
    if max(table.left, table.top) > NEAR or min(table.right, table.bottom) < -NEAR:
        raise Inconsistent(f"the table must come within {NEAR} cells of 0,0, in x and in y")
