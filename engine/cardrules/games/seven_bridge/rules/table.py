"""The melds on the table as a field of the state, in views and positions."""

from typing import Any, cast

from cardrules.authoring.kinds import Kind
from cardrules.authoring.position import Position
from cardrules.authoring.spots import EVERYONE, Spot
from cardrules.core.cards import BY_SUIT, JOKER, NO_CARDS, Card, CardSet, Deck, spelled, to_set
from cardrules.core.json_reader import JsonReader
from cardrules.core.notation import LONGEST_MOVE, split_words
from cardrules.core.piles import CardCount, Sight, read_cards
from cardrules.core.text import quoted
from cardrules.games.seven_bridge.rules.melds import Meld, faces, meld_of
from cardrules.games.seven_bridge.rules.ranks import is_one_rank
from cardrules.games.seven_bridge.rules.spelling import names_in_order
from cardrules.games.seven_bridge.rules.terms import Rules


class Melds(Kind):
    def holds_cards(self) -> bool:
        return True

    def shown(self, value: Any, state: Any, sight: Sight) -> object:
        melds: list[Meld] = value
        return [
            {"owner": meld.owner, "cards": names_in_order(meld.cards, meld.stand_ins)}
            for meld in melds
        ]

    def read(self, position: Position, key: str, usual: Any) -> object:
        rules = cast("Rules", position.setup)
        melds: list[Meld] = []
        for given in position.given.children(key, ("owner", "cards")):
            listed, stand_ins = listed_cards(given, "cards")
            cards = to_set(position.pool.take(listed, f"{given.path}.cards"))
            if is_one_rank(faces(cards, stand_ins)):
                stand_ins = NO_CARDS
            owner = given.number("owner", 0, rules.players - 1)
            melds.append(meld_of(cards, stand_ins, owner, rules.runs))
        return melds

    def count(self, value: Any, count: CardCount) -> None:
        melds: list[Meld] = value
        for meld in melds:
            count.add(meld.cards)

    def spots(self, key: str, value: Any, state: Any, deck: Deck) -> list[Spot]:
        melds: list[Meld] = value
        spots: list[Spot] = []
        for number, meld in enumerate(melds):
            names = names_in_order(meld.cards, meld.stand_ins)
            cards = [deck.find(name.partition("=")[0]) for name in names]
            spots.append(meld_spot(number, cards, meld.owner))
        return spots


def meld_id(number: int) -> str:
    return f"melds.{number}"


def meld_spot(number: int, cards: list[Card], owner: int) -> Spot:
    spot = Spot(meld_id(number), cards, EVERYONE, owner)
    spot.number, spot.group = number, "melds"
    return spot


def listed_cards(fields: JsonReader, name: str) -> tuple[list[Card], CardSet]:
    """The cards in a position's list, where a joker may be such as `JK=5H`, and the stand-ins."""
    path = f"{fields.path}.{name}"
    cards: list[str] = []
    named: list[str] = []
    for text in fields.texts(name):
        if len(text) > LONGEST_MOVE or "=" not in spelled(text):
            cards.append(text)
            continue
        for word in split_words(text):
            card, equals, face = word.partition("=")
            if equals and (BY_SUIT.find(card) != JOKER or BY_SUIT.find(face) == JOKER):
                raise fields.error(name, f"{quoted(word)} is not a card, or a joker such as JK=5H")
            cards.append(card)
            if equals:
                named.append(face)
    stand_ins = read_cards(BY_SUIT, named, path)
    if len(set(stand_ins)) < len(stand_ins):
        raise fields.error(name, "has two jokers that stand for the same card")
    return read_cards(BY_SUIT, cards, path), to_set(stand_ins)
