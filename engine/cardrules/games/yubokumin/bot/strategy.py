"""What the search knows of Yūbokumin: a late flip cannot be undone, so flipping cards are kept."""

from typing import Final

from cardrules.authoring.strategy import NEVER, Dice, Ending, Search, Strategy
from cardrules.core.cards import (
    JOKER,
    NO_CARDS,
    Card,
    CardSet,
    common,
    different_cards,
    first_card,
    has,
    joined,
    naturals,
    outside,
    size,
    to_set,
    without,
)
from cardrules.core.protocol import Move
from cardrules.games.yubokumin.rules.flips import flips_of
from cardrules.games.yubokumin.rules.grid import Cell, cell_at, x_of, y_of
from cardrules.games.yubokumin.rules.moves import Placement
from cardrules.games.yubokumin.rules.state import YubokuminState
from cardrules.games.yubokumin.rules.tiles import LETTER_CARDS, card_of, is_live

_LETTERS: Final = to_set(LETTER_CARDS)
# A live card, where a win is 1.
_POINT: Final = 0.05
# In live cards, what it is worth to keep a flipping card while number cards are left.
_KEPT_FOR_THE_END: Final = 6.0
# A joker needs no anchor, so it is the surest last move.
_JOKER_KEPT: Final = 2.0
# A card has dozens of cells, so no budget proves an ending of more cards than this.
_MOST_CARDS_PROVED: Final = 3


class YubokuminStrategy(Strategy[YubokuminState, Placement]):
    def __init__(self, search: Search, start: YubokuminState) -> None:
        super().__init__(search)
        self.move_cost = 3
        self.width = 16
        self.trust = 2.0
        # Nothing is hidden.
        self.guesses = 1
        rules = start.rules
        # By player, the cards that score for them.
        self._sides: Final = [NO_CARDS] * rules.players
        for team in rules.teams:
            for player in team:
                for partner in team:
                    self._sides[player] = joined(self._sides[player], rules.own_cards[partner])
        # With more rivals, to hurt one of them is worth less.
        self._rival_weight: Final = 1 / (len(rules.teams) - 1)

    def appeals(self, state: YubokuminState, moves: list[Placement]) -> list[float]:
        numbers = _number_cards(state)
        flippers = _different_flippers(state)
        appeals: list[float] = []
        for move in moves:
            if move.card in flippers:
                merit = self._merit(state, move.card, cell_at(move.x, move.y))
                appeals.append(_POINT * (merit - _KEPT_FOR_THE_END if numbers else merit))
            else:
                # Of cards that are alike, one stands for all.
                appeals.append(0.0 if numbers and move.card == first_card(numbers) else NEVER)
        return appeals

    def playout_move(self, state: YubokuminState, dice: Dice) -> Move:
        cells = state.grid.open_cells(state.rules.table_size)
        numbers = _number_cards(state)
        best_cell = cells[dice.below(len(cells))]
        if numbers:
            return Placement(first_card(numbers), x_of(best_cell), y_of(best_cell))
        cards = _different_flippers(state)
        self.search.budget -= len(cards) * len(cells) // 5
        best_card = cards[0]
        most = self._merit(state, best_card, best_cell)
        for card in cards:
            for cell in cells:
                merit = self._merit(state, card, cell)
                if merit > most:
                    best_card, best_cell, most = card, cell, merit
        return Placement(best_card, x_of(best_cell), y_of(best_cell))

    def value(self, state: YubokuminState) -> float:
        return self.search.share_of_win(state) + _POINT * self.search.lead(state)

    def endings(self, start: YubokuminState) -> list[Ending[YubokuminState, Placement]]:
        if sum([size(hand) for hand in start.hands]) > _MOST_CARDS_PROVED:
            return []
        return [Ending(self, len(start.rules.teams) == 2)]

    def _merit(self, state: YubokuminState, card: Card, cell: Cell) -> float:
        """How many live cards the card's own flips gain over the rivals."""
        grid, side = state.grid, self._sides[state.turn]
        merit = -_JOKER_KEPT if card == JOKER else 0.0
        for flip in flips_of(grid, card, cell, state.rules.anchors):
            for turned in flip.cells:
                tile = grid.tiles[turned]
                if card_of(tile) != JOKER:
                    worth = 1.0 if has(side, card_of(tile)) else -self._rival_weight
                    merit += -worth if is_live(tile) else worth
        return merit


def _number_cards(state: YubokuminState) -> CardSet:
    return outside(naturals(state.hands[state.turn]), _LETTERS)


def _different_flippers(state: YubokuminState) -> list[Card]:
    """The joker, and of letter cards that have the same live anchors in one suit, the first."""
    live = state.live_cards()
    cards: list[Card] = []
    anchors = state.rules.anchors
    for card in different_cards(without(state.hands[state.turn], _number_cards(state))):
        last = cards[-1] if cards else JOKER
        if not has(anchors[card], last) or common(anchors[card], live) != common(
            anchors[last], live
        ):
            cards.append(card)
    return cards
