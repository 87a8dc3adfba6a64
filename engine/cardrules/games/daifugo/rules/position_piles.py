"""The piles of a position while it is read: first all that is listed, then what is hidden."""

from typing import Final

from cardrules.core.cards import JOKER, Card, CardSet, to_set
from cardrules.core.json_reader import JsonReader
from cardrules.core.piles import PILE_FIELDS, CardPool, Pile, deal_hidden
from cardrules.games.daifugo.rules.cards import DECK


class PositionPiles:
    def __init__(self, position: JsonReader, deck: CardSet, secret: bytes) -> None:
        self.secret: Final = secret
        self.pool: Final = CardPool(DECK, deck)
        self.hands: Final = self.pool.hands(position)
        self.set_aside = self.pool.pile(position.child("setAside", PILE_FIELDS))
        # Those of house rules, by the name of their field.
        self.others: Final[dict[str, list[Pile]]] = {}
        # The cards listed nowhere, shuffled once everything has been listed.
        self.unlisted: list[Card] = []

    def draw_naturals(self, pile: Pile, count: int) -> Pile:
        """The pile, with up to `count` of its hidden cards drawn now, and none of them a joker."""
        drawn = [card for card in self.unlisted if card != JOKER][: max(0, min(count, pile.hidden))]
        for card in drawn:
            self.unlisted.remove(card)
        return Pile(pile.path, pile.cards + drawn, pile.hidden - len(drawn))

    def whole(self, pile: Pile) -> CardSet:
        """The pile's cards, with the hidden ones drawn."""
        return to_set(deal_hidden(pile, self.unlisted))


def naturals_listed(pile: Pile) -> int:
    return len(pile.cards) - pile.cards.count(JOKER)
