"""Yūbokumin's one kind of move, in notation and in typed form."""

from typing import Final

from cardrules.core.cards import BY_SUIT, Card, CardSet, only
from cardrules.core.json_reader import Json
from cardrules.core.notation import TypedMove, Words
from cardrules.core.protocol import Move


class Placement(Move):
    def __init__(self, card: Card, x: int, y: int) -> None:
        self.card: Final = card
        self.x: Final = x
        self.y: Final = y

    def notation(self) -> str:
        return f"place {BY_SUIT.names[self.card]} {self.x},{self.y}"

    def typed(self) -> Json:
        return {"place": {"card": BY_SUIT.names[self.card], "x": self.x, "y": self.y}}

    def card_set(self) -> CardSet:
        return only(self.card)

    def code(self) -> int:
        # Cantor's pairing: one number for any x and y, and a small one near 0,0.
        x = self.x << 1 if self.x >= 0 else ~(self.x << 1)
        y = self.y << 1 if self.y >= 0 else ~(self.y << 1)
        return (((x + y) * (x + y + 1) >> 1) + y << 6) + self.card


def parse_move(words: Words) -> Placement:
    if words.verb != "place":
        raise words.unknown_verb()
    return Placement(words.card(), words.number(), words.number())


def read_move(typed: TypedMove) -> Placement:
    if typed.verb != "place":
        raise typed.unknown_verb()
    return Placement(typed.card("card"), typed.number("x"), typed.number("y"))
