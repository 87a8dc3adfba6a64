"""The parts of a scene, in the shape of their messages. Readers who see the same share a part."""

from copy import deepcopy
from typing import Final

from cardrules.core.json_reader import Json

PILE: Final[tuple[str, ...]] = (
    "id",
    "label",
    "cards",
    "hidden",
    "owner",
    "layout",
    "x",
    "y",
    "group",
    "groupLabel",
    "playedBy",
    "received",
    "faceDown",
    "note",
)
MOTION: Final[tuple[str, ...]] = ("from", "to", "cards", "hidden", "event", "conceals")
HAND_CARD: Final[tuple[str, ...]] = ("card", "playable", "reason")
BADGE: Final[tuple[str, ...]] = ("id", "label", "text", "player", "pile")
FACE: Final[tuple[str, ...]] = ("card", "name", "mark", "color", "text")


class Row:
    """One message. Its lists are tuples, so that `values` can be a key. None is left out."""

    def __init__(self, names: tuple[str, ...], values: tuple[object, ...]) -> None:
        self._names: Final = names
        self.values: Final = values

    def plain(self) -> Json:
        message: Json = {}
        for at, value in enumerate(self.values):
            if value is not None:
                message[self._names[at]] = list(value) if isinstance(value, tuple) else value
        return message


class Scene:
    """`lists` has the repeated fields of the message `Scene`, by their names."""

    def __init__(self, lists: dict[str, list[Row]], deal_result: Json | None) -> None:
        self.lists: Final = lists
        self.deal_result: Final = deal_result

    def plain(self) -> Json:
        scene: Json = {name: [row.plain() for row in rows] for name, rows in self.lists.items()}
        if self.deal_result is not None:
            scene["dealResult"] = deepcopy(self.deal_result)
        return scene
