"""The live card of the same letter and colour is an anchor too."""

from typing import Final

from cardrules.core.cards import BY_SUIT, with_card
from cardrules.core.errors import InvalidArgument
from cardrules.core.options import Switch
from cardrules.core.text import Text
from cardrules.games.yubokumin.rules.hooks import YubokuminRule
from cardrules.games.yubokumin.rules.terms import Rules
from cardrules.games.yubokumin.rules.tiles import LETTER_CARDS, LETTER_NAMES

OPTION: Final = Switch(
    "twin_letters",
    Text("Twin letters", "同色同文字"),
    Text(
        "A letter card also flips the cards between itself and the face-up card of the same "
        "letter and colour. Not for three players.",
        "同じ色で同じ文字の表向きの札とでも挟める。3人では使えない。",
    ),
)
_ON_THE_CARDS: Final = Text(
    "A letter card also pairs with the face-up card of its letter and colour: Q♠ with Q♣.",
    "文字札は、同じ色で同じ文字の表向きの札とでも挟めます。たとえばQ♠とQ♣です。",
)
_TWIN_SUITS: Final = {"S": "C", "C": "S", "H": "D", "D": "H"}


class TwinLetters(YubokuminRule):
    def adjust(self, rules: Rules) -> None:
        if rules.players == 3:
            raise InvalidArgument(OPTION.path, "cannot be used with three players")
        rules.anchors = rules.anchors.copy()
        for card in LETTER_CARDS:
            letter, suit = BY_SUIT.names[card][0], BY_SUIT.names[card][1]
            twin = BY_SUIT.find(letter + _TWIN_SUITS[suit])
            rules.anchors[card] = with_card(rules.anchors[card], twin)


TWIN_LETTERS: Final = TwinLetters(OPTION, cards=LETTER_NAMES, card_text=_ON_THE_CARDS)
