"""What a plug-in's rules may do besides changing the board: shuffle, and tell what happened."""

from collections.abc import Sequence
from copy import deepcopy

from cardrules.authoring.events import Events
from cardrules.core.cards import Deck
from cardrules.core.shuffle import shuffled
from cardrules.core.speech import ENGLISH, JAPANESE, Detail, Phrase, Term, Who, named


class Dealer:
    """Given to `deal` and `play`. It is their only source of chance."""

    def __init__(self, deck: Deck, secret: bytes, events: Events) -> None:
        self._deck = deck
        self._secret = secret
        self._events = events

    def shuffled(self, cards: Sequence[str], purpose: str) -> list[str]:
        """The cards in a random order. Each shuffle of a match has its own `purpose`: `deal 3`."""
        return shuffled(list(cards), self._secret, purpose)

    def tell(self, kind: str, sentence: Phrase | Detail, **data: object) -> None:
        """Adds the event `{kind: data}`. Everyone sees it, so it must name no hidden card.

        A `Phrase` is filled from the data, with `player` and `players` read as players, and `card`
        and `cards` as cards. For anything else, give `phrase.about(...)`.
        """
        events = self._events
        if events is None:
            return
        events.append({kind: {name: _plain(value) for name, value in data.items()}})
        if events.explains:
            if isinstance(sentence, Phrase):
                sentence = sentence.about(**{n: self._in_words(n, v) for n, v in data.items()})
            events.say(sentence)

    def _in_words(self, name: str, value: object) -> object:
        if name == "player" and isinstance(value, int):
            return Who(value)
        if name == "card" and isinstance(value, str):
            return spoken_cards(self._deck, [value])
        if name in ("players", "cards") and isinstance(value, list | tuple):
            return named(value) if name == "players" else spoken_cards(self._deck, value)
        return value


def spoken_cards(deck: Deck, cards: Sequence[str]) -> Detail:
    en, ja = (
        " ".join(deck.spoken(deck.find(card), voice) for card in cards)
        for voice in (ENGLISH, JAPANESE)
    )
    return Term(" ".join(cards), en, ja)


def _plain(value: object) -> object:
    """A copy, since the board goes on changing."""
    return deepcopy(list(value) if isinstance(value, tuple) else value)
