"""A plug-in's moves: as its rules see them, and as the referee does."""

from dataclasses import dataclass, replace

from cardrules.core.cards import NO_CARD, CardSet, Deck
from cardrules.core.json_reader import Json
from cardrules.core.notation import TypedMove, Words
from cardrules.core.protocol import Move


@dataclass(frozen=True)
class Action:
    """A move: `Action("play", ("QS",))` is written `play QS`, `Action("bid", number=3)` `bid 3`.

    The verb is one word in lower case. The order of the cards means nothing.
    """

    verb: str
    cards: tuple[str, ...] = ()
    number: int | None = None


class ActionMove(Move):
    """An action with its cards in the order of the deck."""

    def __init__(self, action: Action, cards: CardSet) -> None:
        self.action = action
        self._cards = cards

    def notation(self) -> str:
        number = [] if self.action.number is None else [str(self.action.number)]
        return " ".join([self.action.verb, *self.action.cards, *number])

    def typed(self) -> Json:
        fields: Json = {"cards": list(self.action.cards)} if self.action.cards else {}
        if self.action.number is not None:
            fields["number"] = self.action.number
        return {self.action.verb: fields}

    def card_set(self) -> CardSet:
        return self._cards

    def code(self) -> int:
        return int.from_bytes(self.notation().encode(), "big")

    def __reduce__(self) -> tuple[object, ...]:
        return ActionMove, (self.action, self._cards)


def to_move(deck: Deck, action: Action) -> ActionMove:
    cards = deck.set_of([deck.find(name) for name in action.cards])
    if len(action.cards) > 1:
        action = replace(action, cards=tuple(deck.names_of(cards)))
    return ActionMove(action, cards)


def parse_action(deck: Deck, words: Words) -> Action:
    cards: list[str] = []
    while words.peek() and (deck.find(words.peek()) != NO_CARD or not _is_number(words.peek())):
        cards.append(deck.names[words.card()])
    return Action(words.verb, tuple(cards), words.number() if words.peek() else None)


def read_action(deck: Deck, typed: TypedMove) -> Action:
    cards = deck.names_of(typed.cards("cards")) if typed.has("cards") else []
    return Action(typed.verb, tuple(cards), typed.number("number") if typed.has("number") else None)


def _is_number(word: str) -> bool:
    return word.lstrip("+-").isdigit()
