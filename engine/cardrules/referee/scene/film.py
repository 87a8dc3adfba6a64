"""Where the cards lie at each event of a call, taken down while the call is done again."""

from collections.abc import Callable
from typing import Final

from cardrules.authoring.events import EventLog
from cardrules.authoring.layout import Layout
from cardrules.authoring.spots import Spot
from cardrules.core.cards import Deck
from cardrules.core.errors import BrokenPlugin
from cardrules.core.json_reader import Json
from cardrules.core.speech import Detail, Phrase


class Frame:
    """The piles after the event with the index `event`, and what led to them from the last."""

    def __init__(self, spots: list[Spot], event: int) -> None:
        self.spots: Final = {spot.id: spot for spot in spots}
        self.size: Final[int] = sum([len(spot.cards) for spot in spots])
        self.event: Final = event
        # Whether some cards were shuffled on the way, and whether that was all of them.
        self.is_shuffled = False
        self.is_redealt = False

    def changed_since(self, earlier: "Frame") -> list[str]:
        """The ids of the piles that differ."""
        ids: list[str] = []
        for id, spot in self.spots.items():
            old = earlier.spots.get(id)
            if old is None or old.cards != spot.cards or old.face_down != spot.face_down:
                ids.append(id)
        return ids + [id for id in earlier.spots if id not in self.spots]

    def has_fewer_left_over_than(self, earlier: "Frame") -> bool:
        for spot in self.spots.values():
            if spot.is_the_rest and len(spot.cards) < len(earlier.spots[spot.id].cards):
                return True
        return False


class Film(EventLog):
    """It keeps a frame for each event before which cards have moved."""

    def __init__(self, deck: Deck, layout: Layout, board: object) -> None:
        super().__init__(deck)
        self._layout: Final = layout
        self._board = board
        self._most_shuffled = 0
        self.frames: Final = [Frame(layout.spots(board), 0)]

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
            frame = Frame(self._layout.spots(board), max(0, len(self.told) - 1))
        except (BrokenPlugin, TypeError):
            return
        latest = self.frames[-1]
        if frame.size != latest.size or not frame.changed_since(latest):
            return
        frame.is_shuffled = self._most_shuffled > 0
        frame.is_redealt = self._most_shuffled >= frame.size
        self._most_shuffled = 0
        while len(self.frames) > 1 and self._was_halfway(self.frames[-1], frame):
            halfway = self.frames.pop()
            frame.is_shuffled = frame.is_shuffled or halfway.is_shuffled
            frame.is_redealt = halfway.is_redealt
        self.frames.append(frame)

    def _was_halfway(self, latest: Frame, frame: Frame) -> bool:
        return not frame.is_redealt and frame.has_fewer_left_over_than(latest)
