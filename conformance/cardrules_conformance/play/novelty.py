"""How rare a move is in a run, by what it plays, what it sets off, and the state of the table."""

from collections import Counter
from collections.abc import Hashable

from cardrules_conformance.common import Json
from cardrules_conformance.games.faces import Faces


class Novelty:
    def __init__(self) -> None:
        self._seen: Counter[Hashable] = Counter()

    def of(self, features: list[Hashable]) -> float:
        """1 if a feature is new, 1/2 if the rarest was seen once, and so on."""
        return 1 / (1 + min(map(self._seen.__getitem__, features)))

    def note(self, features: list[Hashable]) -> None:
        self._seen.update(features)


def marks_of(position: Json) -> list[Hashable]:
    """What stands out in a position: a phase, a switch that is on, a list that is not empty."""
    marks: list[Hashable] = []
    for name, value in position.items():
        if isinstance(value, str) and name == "phase":
            marks.append(value)
        elif value and not _is_always_there(value):
            marks.append(name)
    return marks


def _is_always_there(value: object) -> bool:
    return type(value) is int or (isinstance(value, dict) and "hidden" in value)


def features_of(
    faces: Faces, marks: list[Hashable], move: str, events: list[Json]
) -> list[Hashable]:
    kind, cards = faces.kind_of(move), move.split()[1:]
    ranks = [faces.rank[card] for card in cards if card in faces.rank]
    happenings = tuple(_happening(event, faces) for event in events)
    features: list[Hashable] = [happenings, (kind, len(set(ranks)), *ranks[:1])]
    features += [(kind, mark) for mark in marks]
    for happening in dict.fromkeys(happenings):
        features += [(happening, each) for each in (kind, *ranks[:1], *marks)]
    return features


def _happening(event: Json, faces: Faces) -> Hashable:
    """The event's name, with its switches, its named values and its special card."""
    [(name, fields)] = event.items()
    told = [v for v in fields.values() if isinstance(v, (bool, str)) and v not in faces.rank]
    return (name, *told)
