"""A game of Yūbokumin at one moment, its bytes, and what makes it consistent."""

from typing import Final

from cardrules.core.binary import Reader, Writer
from cardrules.core.cards import BY_SUIT, JOKER, NO_CARDS, CardSet, common, only, size, with_card
from cardrules.core.errors import Inconsistent
from cardrules.core.piles import CardCount
from cardrules.core.players import NOBODY
from cardrules.core.protocol import State
from cardrules.games.yubokumin.grid import (
    NEAR,
    Grid,
    empty_grid,
    x_of,
    y_of,
)
from cardrules.games.yubokumin.rules import Rules
from cardrules.games.yubokumin.tiles import Tile, card_of, is_live


class YubokuminState(State):
    def __init__(self, rules: Rules, hands: list[CardSet], grid: Grid, turn: int) -> None:
        self.rules: Final = rules
        self.hands: Final = hands
        self.grid: Final = grid
        # It rests on a player with no cards only when nobody has any.
        self.turn: Final = turn

    def to_act(self) -> int:
        return self.turn if self.hands[self.turn] else NOBODY

    def scores(self) -> list[int]:
        live, scores = self.live_cards(), [0] * self.rules.players
        for team in self.rules.teams:
            points = 0
            for player in team:
                points += size(common(live, self.rules.own_cards[player]))
            for player in team:
                scores[player] = points
        return scores

    def teams(self) -> list[list[int]]:
        return self.rules.teams

    def end_reason(self) -> str:
        return "ALL_PLACED"

    def live_cards(self) -> CardSet:
        live = NO_CARDS
        for tile in self.grid.tiles.values():
            if is_live(tile):
                live = with_card(live, card_of(tile))
        return live


def next_with_cards(hands: list[CardSet], first: int, otherwise: int) -> int:
    """The nearest player from `first` on who has a card."""
    for seat in range(first, first + len(hands)):
        if hands[seat % len(hands)]:
            return seat % len(hands)
    return otherwise


def write_state(state: YubokuminState, out: Writer) -> None:
    for hand in state.hands:
        out.cards(hand)
    out.byte(state.turn)
    grid = state.grid
    out.signed(grid.left)
    out.signed(grid.top)
    out.byte(len(grid.tiles))
    # The square is read row by row: how many cells to skip, then a tile.
    side, passed = state.rules.table_size, 0
    for cell in sorted(grid.tiles):
        place = (y_of(cell) - grid.top) * side + x_of(cell) - grid.left
        out.number(place - passed)
        out.byte(grid.tiles[cell])
        passed = place + 1


def read_state(rules: Rules, reader: Reader) -> YubokuminState:
    hands = [reader.cards() for _ in range(rules.players)]
    turn = reader.below(rules.players, "the turn")
    left, top = reader.signed(), reader.signed()
    grid, side, place = empty_grid(), rules.table_size, -1
    for _ in range(reader.byte()):
        place += reader.number() + 1
        tile = Tile(reader.byte())
        if card_of(tile) > JOKER:
            raise Inconsistent("a card on the table is out of range")
        grid.put(left + place % side, top + place // side, tile)
    return YubokuminState(rules, hands, grid, turn)


def verify(state: YubokuminState) -> None:
    count = CardCount(BY_SUIT)
    for hand in state.hands:
        count.add(hand)
    for tile in state.grid.tiles.values():
        count.add(only(card_of(tile)))
    strangers = BY_SUIT.lacking(state.rules.all_cards, count.cards)
    if strangers:
        raise Inconsistent(f"these rules have no place for {' '.join(BY_SUIT.names_of(strangers))}")
    if next_with_cards(state.hands, state.turn, state.turn) != state.turn:
        raise Inconsistent(f"player {state.turn} is to act, but has no cards")
    _verify_extent(state.grid, state.rules.table_size)


def _verify_extent(grid: Grid, side: int) -> None:
    width, height = grid.right - grid.left + 1, grid.bottom - grid.top + 1
    if max(width, height) > side:
        raise Inconsistent(f"the cards span {width} by {height} cells, and table_size is {side}")
    if max(grid.left, grid.top) > NEAR or min(grid.right, grid.bottom) < -NEAR:
        raise Inconsistent(f"the table must come within {NEAR} cells of 0,0, in x and in y")
