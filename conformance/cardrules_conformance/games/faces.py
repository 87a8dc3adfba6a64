"""What the kit needs to know of any deck: which cards are alike, and which are neighbours."""

import random
import re
from functools import cache

from cardrules_conformance.engine import card_names

RANKS = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")
_PLAYING_CARD = re.compile(r"(?P<rank>10|[2-9AJQK])(?P<suit>[SHDC])")
_TROOP = re.compile(r"(?P<suit>[A-Z])(?P<rank>[0-9]+)")


class Faces:
    """Ranks count from 0. A card with no rank, such as a joker or a tactic, is special."""

    def __init__(self, names: list[str]) -> None:
        self.rank: dict[str, int] = {}
        self.suit: dict[str, str] = {}
        for name in names:
            if found := _PLAYING_CARD.fullmatch(name):
                self.rank[name], self.suit[name] = RANKS.index(found["rank"]), found["suit"]
            elif found := _TROOP.fullmatch(name):
                self.rank[name], self.suit[name] = int(found["rank"]) - 1, found["suit"]
        self.special = [name for name in names if name not in self.rank]
        self.ranks = max(self.rank.values(), default=0) + 1
        self.suits = sorted(set(self.suit.values()))
        self._named = {(self.rank[name], self.suit[name]): name for name in self.rank}

    def card(self, rank: int, suit: str) -> str:
        """Ranks go round, so that runs over the ends, which most games forbid, come up too."""
        return self._named[rank % self.ranks, suit]

    def card_in(self, word: str) -> str | None:
        """The card that a word of a move plays: the joker, for `JK=5H`."""
        card = word.partition("=")[0]
        return card if card in self.rank or card in self.special else None

    def kind_of(self, move: str) -> tuple[object, ...]:
        """A move's verb, its length, and its special cards."""
        verb, *words = move.split()
        special = [word.partition("=")[0] for word in words if word not in self.rank]
        return (verb, len(words), *[card for card in special if card in self.special])

    def distance(self, card: str, other: str) -> int:
        if card not in self.rank or other not in self.rank:
            return 2
        return abs(self.rank[card] - self.rank[other]) + (self.suit[card] != self.suit[other])

    def beside(self, card: str, rng: random.Random) -> str:
        """A card of the same rank, or the next one of the same suit."""
        rank, suit = self.rank[card], self.suit[card]
        face = rng.choice([(rank - 1, suit), (rank + 1, suit), (rank, rng.choice(self.suits))])
        return self._named.get(face, card)

    def shuffled(self, rng: random.Random) -> list[str]:
        """All the cards but the special ones."""
        return rng.sample(list(self.rank), len(self.rank))

    def some_rank(self, rng: random.Random) -> int:
        """Often one near where the ranks wrap."""
        return rng.randint(-3, 2) if rng.random() < 0.4 else rng.randrange(self.ranks)

    def theme(self, count: int, rng: random.Random) -> list[str]:
        """At least about `count` cards, of so few ranks or suits that they combine and tie."""
        suits = rng.sample(self.suits, min(len(self.suits), rng.choice((1, 2, 2, 3, 4, 4))))
        width = min(self.ranks, count // len(suits) + rng.randint(1, 2))
        first = self.some_rank(rng) - rng.randrange(width)
        ranks = range(first, first + width)
        chosen = rng.sample(range(self.ranks), width) if rng.random() < 0.15 else ranks
        cards = [self.card(rank, suit) for rank in chosen for suit in suits]
        order = rng.choice(("by rank", "by suit", "mixed"))
        if order == "by suit":
            cards.sort(key=self.suit.__getitem__)
        swaps = 2 * len(cards) if order == "mixed" else rng.randint(0, len(cards) // 3)
        for _ in range(swaps):
            one, other = rng.randrange(len(cards)), rng.randrange(len(cards))
            cards[one], cards[other] = cards[other], cards[one]
        return cards


@cache
def faces_of(game: str) -> Faces:
    return Faces(card_names(game))
