"""What a plug-in's rules may do besides changing the board: shuffle, and tell what happened."""

from collections.abc import Sequence
from typing import Final, TypeVar

from cardrules.authoring.events import Events
from cardrules.core.errors import BrokenPlugin
from cardrules.core.json_reader import Json
from cardrules.core.shuffle import shuffled
from cardrules.core.speech import Detail, Phrase

T = TypeVar("T")


class Dealer:
    """Given to `deal` and `play`. It is their only source of chance."""

    def __init__(self, secret: bytes, events: Events) -> None:
        self._secret: Final = secret
        self._events: Final = events

    def shuffled(self, cards: Sequence[T], purpose: str) -> list[T]:
        """The cards, or any other things, in a random order.

        Give each shuffle of a match its own `purpose`, such as `deal 3`. Two shuffles with the
        same purpose put their cards in the same order.
        """
        if self._events is not None:
            self._events.shuffled(len(cards))
        return shuffled(list(cards), self._secret, purpose)

    def tell(self, kind: str, sentence: Phrase | Detail, **data: object) -> None:
        """Adds the event `{kind: data}`. Everyone sees it, so it must name no hidden card.

        A `Phrase` is filled from the data, with `player` and `players` read as players, and `card`
        and `cards` as cards. For anything else, give `phrase.about(...)`.
        """
        if self._events is not None:
            self._events.tell(kind, sentence, **_copied(kind, data))

    def tell_only(
        self, readers: Sequence[int], kind: str, sentence: Phrase | Detail, /, **data: object
    ) -> None:
        """Like `tell`, for the players in `readers` alone. Nobody else learns that it was told."""
        if self._events is not None:
            self._events.tell(kind, sentence, **_copied(kind, data))
            self._events.keep_for(list(readers))


def _copied(kind: str, data: Json) -> Json:
    """A copy, since the board goes on changing."""
    return {name: _plain(value, f"{name} in the event {kind}") for name, value in data.items()}


def _plain(value: object, place: str) -> object:
    if isinstance(value, (list, tuple)):
        return [_plain(item, place) for item in value]
    if isinstance(value, dict):
        return {key: _plain(item, place) for key, item in value.items()}
    if value is None or isinstance(value, (str, int, float)):
        return value
    raise BrokenPlugin(
        f"{place} is a {type(value).__name__}; an event holds texts, numbers, lists and dicts"
    )
