"""The live card of the same letter and colour is an anchor too."""

from typing import Final

from cardrules.core.cards import BY_SUIT, Card, CardSet, to_set, with_card
from cardrules.core.errors import InvalidArgument
from cardrules.core.listing import SpecialCard
from cardrules.core.options import Settings, Switch
from cardrules.core.text import Text
from cardrules.games.yubokumin.tiles import LETTER_CARDS

OPTION: Final = Switch(
    "twin_letters",
    Text("Twin letters", "同色同文字"),
    Text(
        "The live card of the same letter and colour is an anchor too. Not for three players.",
        "同じ色で同じ文字の表向きの札とでも挟める。3人では使えない。",
    ),
)
SPECIAL_CARD: Final = SpecialCard(
    BY_SUIT.names_of(to_set(LETTER_CARDS)),
    OPTION.label,
    Text(
        "A letter card also pairs with the face-up card of its letter and colour: Q♠ with Q♣.",
        "文字札は、同じ色で同じ文字の表向きの札とでも挟めます。たとえばQ♠とQ♣です。",
    ),
    OPTION.name,
)

_TWIN_SUITS: Final = {"S": "C", "C": "S", "H": "D", "D": "H"}


def _twin(letter_card: Card) -> Card:
    name = BY_SUIT.names[letter_card]
    return BY_SUIT.find(name[0] + _TWIN_SUITS[name[1]])


def anchors_under(settings: Settings, usual: list[CardSet]) -> list[CardSet]:
    """By card, its anchors."""
    if not settings.switch(OPTION):
        return usual
    if settings.players == 3:
        raise InvalidArgument(OPTION.path, "cannot be used with three players")
    anchors = usual.copy()
    for card in LETTER_CARDS:
        anchors[card] = with_card(anchors[card], _twin(card))
    return anchors
