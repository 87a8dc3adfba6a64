"""A game of Yūbokumin at one moment, and what makes it consistent."""

from cardrules.core.cards import NO_CARDS, CardSet, common, size, with_card
from cardrules.core.errors import Inconsistent
from cardrules.core.players import NOBODY
from cardrules.games.yubokumin.rules.board_generated import YubokuminAttributes
from cardrules.games.yubokumin.rules.grid import (
    NEAR,
    Grid,
)
from cardrules.games.yubokumin.rules.tiles import card_of, is_live


class YubokuminState(YubokuminAttributes):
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
        return self.rules.hooks.deal_points(self, scores)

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


def verify(state: YubokuminState) -> None:
    if next_with_cards(state.hands, state.turn, state.turn) != state.turn:
        raise Inconsistent(f"player {state.turn} is to act, but has no cards")
    _verify_extent(state.grid, state.rules.table_size)


def _verify_extent(grid: Grid, side: int) -> None:
    width, height = grid.right - grid.left + 1, grid.bottom - grid.top + 1
    if max(width, height) > side:
        raise Inconsistent(f"the cards span {width} by {height} cells, and table_size is {side}")
    if max(grid.left, grid.top) > NEAR or min(grid.right, grid.bottom) < -NEAR:
        raise Inconsistent(f"the table must come within {NEAR} cells of 0,0, in x and in y")
