"""Where the cards lie at each event of a call, taken down while the call is done again."""

from collections.abc import Callable
from typing import Final

from cardrules.authoring.events import EventLog
from cardrules.authoring.layout import Layout
from cardrules.authoring.spots import Spot
from cardrules.core.cards import Card, Deck
from cardrules.core.errors import BrokenPlugin
from cardrules.core.json_reader import Json
from cardrules.core.players import NOBODY
from cardrules.core.speech import Detail, Phrase

# The pile of the cards that no field has: those that a position has left out of the game.
OUT: Final = "@out"


class Frame:
    """The piles after the event with the index `event`, and what led to them from the last."""

    def __init__(self, layout: Layout, board: object, event: int) -> None:
        self.by_field: Final = [layout.spots_of(field, board) for field in layout.piled]
        self.event: Final = event
        self.spots: Final[dict[str, Spot]] = {}
        self.size = 0
        # The piles whose cards lie there only because they lie in no other.
        self.left_over: Final[list[Spot]] = []
        for spots in self.by_field:
            for spot in spots:
                self._add(spot)
        if self.size < len(layout.all_cards()):
            held = [card for spot in self.spots.values() for card in spot.cards]
            out = Spot(OUT, less(layout.all_cards(), held), NOBODY)
            out.is_the_rest = True
            self._add(out)
        # The ids of the piles that differ.
        self.changed: list[str] = []
        # Whether some cards were shuffled on the way, and whether that was all of them.
        self.is_shuffled = False
        self.is_redealt = False

    def compare_with(self, earlier: "Frame") -> None:
        ids: list[str] = []
        for id, spot in self.spots.items():
            old = earlier.spots.get(id)
            if old is None or old.cards != spot.cards or old.face_down != spot.face_down:
                ids.append(id)
        self.changed = ids + [id for id in earlier.spots if id not in self.spots]

    def _add(self, spot: Spot) -> None:
        self.spots[spot.id] = spot
        self.size += len(spot.cards)
        if spot.is_the_rest:
            self.left_over.append(spot)


class Film(EventLog):
    """It keeps a frame for each event before which cards have moved."""

    def __init__(self, deck: Deck, layout: Layout, board: object) -> None:
        super().__init__(deck)
        self._layout: Final = layout
        self._board = board
        self._most_shuffled = 0
        self.frames: Final = [Frame(layout, board, 0)]

    def tell(
        self, kind: str, sentence: Phrase | Detail | Callable[[], Detail], /, **data: object
    ) -> None:
        self.append({kind: data})

    def append(self, event: Json) -> None:
        self.told.append(event)
        self.settle(self._board)

    def say(self, sentence: Detail) -> None:
        pass

    def follow(self, board: object, is_redealt: bool = False) -> None:
        self._board = board
        if is_redealt:
            self._most_shuffled = self.frames[0].size

    def shuffled(self, count: int) -> None:
        self._most_shuffled = max(self._most_shuffled, count)

    def settle(self, board: object) -> None:
        """A moment at which a move is halfway through carrying a card is passed over."""
        self._board = board
        try:
            frame = Frame(self._layout, board, max(0, len(self.told) - 1))
        except (BrokenPlugin, TypeError):
            return
        latest = self.frames[-1]
        frame.compare_with(latest)
        if frame.size != latest.size or not frame.changed:
            return
        frame.is_shuffled = self._most_shuffled > 0
        frame.is_redealt = self._most_shuffled >= frame.size
        self._most_shuffled = 0
        while len(self.frames) > 1 and _was_halfway(self.frames[-1], frame):
            halfway = self.frames.pop()
            frame.is_shuffled = frame.is_shuffled or halfway.is_shuffled
            frame.is_redealt = halfway.is_redealt
            frame.compare_with(self.frames[-1])
        self.frames.append(frame)


def _was_halfway(latest: Frame, frame: Frame) -> bool:
    """Cards that seemed to be left over were only on their way from one pile to another."""
    for old in latest.left_over:
        new = frame.spots.get(old.id)
        if new is None or len(new.cards) < len(old.cards):
            return not frame.is_redealt
    return False


def less(cards: list[Card], others: list[Card]) -> list[Card]:
    rest = cards.copy()
    for card in others:
        if card in rest:
            rest.remove(card)
    return rest
