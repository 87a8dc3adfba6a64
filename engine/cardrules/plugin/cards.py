"""A plug-in's cards, which go by their names."""

from collections.abc import Mapping, Sequence

from cardrules.core.cards import BY_SUIT, JOKER, NO_CARD, Card, Deck, spelled
from cardrules.core.errors import BrokenPlugin
from cardrules.core.json_reader import LONGEST_LIST
from cardrules.core.speech import Voice
from cardrules.core.text import Text

_RANKS = ("2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A")
# The 52 cards by suit, with the 2 lowest and the ace highest.
PLAYING_CARDS = tuple(rank + suit for suit in "SHDC" for rank in _RANKS)


def suit_of(card: str) -> str:
    """`S`, `H`, `D` or `C`, for one of `PLAYING_CARDS`."""
    return card[-1]


def rank_of(card: str) -> int:
    """From 2 to 10, then 11 for a jack up to 14 for an ace, for one of `PLAYING_CARDS`."""
    return _RANKS.index(card[:-1]) + 2


class _NamedDeck(Deck):
    words: Mapping[str, Text]

    def spoken(self, card: Card, voice: Voice) -> str:
        words = self.words.get(self.names[card])
        return self.symbols[card] if words is None else words.in_language(voice.language)


def deck_of(names: Sequence[str], words: Mapping[str, Text]) -> Deck:
    """Playing cards among the names keep their symbols and their other spellings."""
    if not 0 < len(set(names)) == len(names) <= LONGEST_LIST:
        raise BrokenPlugin(f"its cards must be from 1 to {LONGEST_LIST} different names")
    symbols, spellings = list(names), dict[str, Card]()
    for index, name in enumerate(names):
        if name != spelled(name) or not name.replace("_", "").isalnum() or name.isdigit():
            raise BrokenPlugin(f"its card {name!r} must be one word in capitals, and no number")
        standard = BY_SUIT.find(name)
        if standard not in (NO_CARD, JOKER) and BY_SUIT.names[standard] == name:
            symbols[index] = BY_SUIT.symbols[standard]
            for rank in {name[:-1], name[:-1].replace("10", "T")}:
                spellings[rank + suit_of(name)] = spellings[suit_of(name) + rank] = Card(index)
    examples = ", ".join(names[:: max(1, len(names) // 3)])
    deck = _NamedDeck(list(names), symbols, spellings, examples)
    deck.words = words
    return deck
