"""A plug-in's moves as the referee sees them: made from its actions, or read from a caller."""

from collections.abc import Sequence
from typing import Any, Final

from cardrules.core.cards import NO_CARD, CardSet, to_set
from cardrules.core.errors import BrokenPlugin
from cardrules.core.json_reader import Json
from cardrules.core.notation import LARGEST_NUMBER, MoveReader, TypedMove, Words, split_words
from cardrules.core.players import MOST_PLAYERS, NOBODY
from cardrules.core.protocol import Move
from cardrules.core.text import quoted
from cardrules.plugin.action import Action
from cardrules.plugin.cards import NamedDeck

_PLAYER_MARK: Final = "@"


class ActionMove(Move):
    """An action with its cards in the order of the deck."""

    def __init__(self, action: Action, deck: NamedDeck | None) -> None:
        self.action: Final = action
        # None in a move that was pickled, which the referee reads again before any use.
        self._deck: Final = deck
        # The board and the player for whom it was listed, so that it need not be checked again.
        self.legal_on: object = None
        self.legal_for = NOBODY

    def notation(self) -> str:
        action = self.action
        words = [action.verb, *action.cards]
        if action.suit is not None:
            words.append(action.suit)
        if action.number is not None:
            words.append(str(action.number))
        if action.player is not None:
            words.append(_PLAYER_MARK + str(action.player))
        return " ".join(words)

    def typed(self) -> Json:
        action = self.action
        parts: Json = {
            "cards": list(action.cards) or None,
            "suit": action.suit,
            "number": action.number,
            "player": action.player,
        }
        return {action.verb: {name: part for name, part in parts.items() if part is not None}}

    def card_set(self) -> CardSet:
        deck = self._deck
        assert deck is not None
        return to_set([deck.numbers[name] for name in self.action.cards])

    def code(self) -> int:
        return int.from_bytes(self.notation().encode(), "big")

    def __reduce__(self) -> tuple[object, ...]:
        return ActionMove, (self.action, None)


class Notation:
    """How one game's moves are written. Its `move_examples` say which verbs take a suit."""

    def __init__(self, deck: NamedDeck, examples: str, suits: Sequence[str]) -> None:
        self._deck: Final = deck
        self._suits: Final = tuple([suit for suit in suits if deck.find(suit) == NO_CARD])
        self.verbs: Final = {example.split()[0] for example in examples.split(",")}
        self._verbs_with_suit: Final = {
            example.split()[0]
            for example in examples.split(",")
            if set(split_words(example)[1:]) & set(self._suits)
        }

    def move_for(self, action: Action) -> ActionMove:
        """Raises `BrokenPlugin` for an action that could not be written down and read again."""
        given: Any = action
        if given.number is not None or given.suit is not None or given.player is not None:
            self._check_parts(given.verb, given.number, given.suit, given.player)
        if type(action) is not Action or not self._is_in_order(given.cards):
            cards = self._in_order(given.cards)
            action = Action(action.verb, cards, action.number, action.suit, action.player)
        return ActionMove(action, self._deck)

    def parse(self, words: Words) -> ActionMove:
        self._check_verb(words)
        deck = self._deck
        cards = []
        number: int | None = None
        suit: str | None = None
        player: int | None = None
        while word := words.peek():
            if suit is None and word in self._suits and words.verb in self._verbs_with_suit:
                suit = words.word()
            elif player is None and _is_player(word):
                player = int(words.word()[1:])
            elif number is not None:
                break
            elif deck.find(word) == NO_CARD and word.lstrip("+-").isdigit():
                number = words.number()
            else:
                cards.append(words.card())
        names = tuple(deck.names_of(deck.set_of(cards)))
        return ActionMove(Action(words.verb, names, number, suit, player), deck)

    def read(self, typed: TypedMove) -> ActionMove:
        self._check_verb(typed)
        cards = self._deck.names_of(typed.cards("cards")) if typed.has("cards") else []
        number = typed.number("number") if typed.has("number") else None
        takes_suit = typed.verb in self._verbs_with_suit
        suit = typed.word("suit") if takes_suit and typed.has("suit") else None
        player = typed.number("player") if typed.has("player") else None
        if suit is not None and suit not in self._suits:
            raise typed.unexpected(suit)
        return ActionMove(Action(typed.verb, tuple(cards), number, suit, player), self._deck)

    def _check_verb(self, reader: MoveReader) -> None:
        if reader.verb not in self.verbs:
            raise reader.unknown_verb()

    def _is_in_order(self, cards: object) -> bool:
        if not isinstance(cards, tuple):
            return False
        numbers, latest = self._deck.numbers, NO_CARD
        for name in cards:
            card = numbers.get(name, NO_CARD)
            if card <= latest:
                return False
            latest = card
        return True

    def _in_order(self, names: Any) -> tuple[str, ...]:
        deck = self._deck
        if isinstance(names, str):
            raise BrokenPlugin("the cards of an Action are a tuple: write (card,) for one card")
        for name in names:
            if name in self._suits:
                raise BrokenPlugin(f"{name!r} is a suit, not a card: write Action(suit={name!r})")
        cards = sorted([deck.card_named(name) for name in names])
        if any(cards.count(card) > deck.copies(card) for card in cards):
            raise BrokenPlugin("an Action names a card more often than the game has it")
        return tuple([deck.names[card] for card in cards])

    def _check_parts(self, verb: str, number: object, suit: object, player: object) -> None:
        if number is not None and not (isinstance(number, int) and abs(number) <= LARGEST_NUMBER):
            raise BrokenPlugin(f"an Action's number has up to nine digits, unlike {quoted(number)}")
        if player is not None and player not in range(MOST_PLAYERS):
            raise BrokenPlugin(f"an Action's player is a player's number, unlike {quoted(player)}")
        if suit is not None and suit not in self._suits:
            known = ", ".join(self._suits)
            raise BrokenPlugin(f"an Action's suit is one of `suits` ({known}), not {quoted(suit)}")
        if suit is not None and verb not in self._verbs_with_suit:
            raise BrokenPlugin(f"`move_examples` must show {verb} with a suit: {verb} {suit}")


def _is_player(word: str) -> bool:
    return len(word) == 2 and word[0] == _PLAYER_MARK and word[1] in "0123456789"
