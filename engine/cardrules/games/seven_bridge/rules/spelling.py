"""How the cards of a meld are written and spoken: in the order in which they lie on the table."""

from typing import Final

from cardrules.core.cards import (
    BY_SUIT,
    JOKER,
    NO_CARDS,
    Card,
    Cards,
    CardSet,
    cards_in,
    common,
    first_card,
    has,
    joker_count,
    only,
    size,
)
from cardrules.core.speech import Detail, Term, Voice
from cardrules.games.seven_bridge.rules.melds import Meld, faces, is_lone_seven
from cardrules.games.seven_bridge.rules.ranks import (
    ACES,
    KINGS,
    QUEENS,
    TWOS,
    is_one_suit,
    row_starts,
)
from cardrules.games.seven_bridge.rules.runs import is_unbroken

_SET: Final = Term("SET", "set", "同じ数字の組")
_RUN: Final = Term("RUN", "run", "連番")
_LONE_SEVEN: Final = Term("LONE_SEVEN", "lone 7", "単独の7")


def kind_of(meld: Meld) -> Term:
    if is_lone_seven(meld.cards):
        return _LONE_SEVEN
    return _SET if meld.is_set else _RUN


def _in_order(cards: CardSet) -> list[Card]:
    """By number, but a row through the ace from its first card, and a high ace last."""
    listed = cards_in(cards)
    if not common(cards, ACES) or not is_one_suit(cards):
        return listed
    if is_unbroken(cards) and row_starts(cards):
        first = listed.index(first_card(row_starts(cards)))
        return listed[first:] + listed[:first]
    ace_is_high = (common(cards, QUEENS) or common(cards, KINGS)) and not common(cards, TWOS)
    return listed[1:] + listed[:1] if ace_is_high else listed


def names_in_order(cards: CardSet, stand_ins: CardSet) -> list[str]:
    names = BY_SUIT.names
    if not joker_count(cards):
        return [names[card] for card in _in_order(cards)]
    written: list[str] = []
    for face in _in_order(faces(cards, stand_ins)):
        if has(cards, face):
            written.append(names[face])
        if has(stand_ins, face):
            written.append(f"{names[JOKER]}={names[face]}")
    return written + [names[JOKER]] * (joker_count(cards) - size(stand_ins))


class Laid(Detail):
    """Cards for a meld, in a sentence: `4♥ Joker (5♥) 6♥`."""

    def __init__(self, cards: CardSet, stand_ins: CardSet = NO_CARDS) -> None:
        self._cards: Final = cards
        self._stand_ins: Final = stand_ins

    def for_program(self) -> str:
        if self._stand_ins:
            return " ".join(names_in_order(self._cards, self._stand_ins))
        return Cards(BY_SUIT, self._cards).for_program()

    def spoken(self, voice: Voice) -> str:
        if not voice.plain and not self._stand_ins:
            return Cards(BY_SUIT, self._cards).spoken(voice)
        names = names_in_order(self._cards, self._stand_ins)
        return " ".join([_spoken_name(name, voice) for name in names])


def _spoken_name(name: str, voice: Voice) -> str:
    words = [BY_SUIT.spoken(BY_SUIT.find(part), voice) for part in name.split("=")]
    if len(words) == 1:
        return words[0]
    return voice.choose(f"{words[0]} (as {words[1]})", f"{words[0]}（{words[1]}）")


def one_card(card: Card) -> Cards:
    return Cards(BY_SUIT, only(card))
