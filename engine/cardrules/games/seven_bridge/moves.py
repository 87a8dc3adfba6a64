"""Seven Bridge's moves, in notation and in typed form."""

from typing import Final

from cardrules.core.fields import Json
from cardrules.core.notation import TypedMove, Words
from cardrules.core.protocol import Move
from cardrules.games.seven_bridge.melds import names_in_order

DRAW: Final = 0
PON: Final = 1
CHI: Final = 2
PASS: Final = 3
MELD: Final = 4
LAYOFF: Final = 5
DISCARD: Final = 6
NIKONIKO: Final = 7
_VERBS: Final = ("draw", "pon", "chi", "pass", "meld", "layoff", "discard", "nikoniko")


class SevenBridgeMove(Move):
    """`cards` is the set that the move names from the hand; `meld` is where a lay-off goes."""

    def __init__(self, kind: int, cards: int = 0, meld: int = 0) -> None:
        self.kind: Final = kind
        self.cards: Final = cards
        self.meld: Final = meld

    def notation(self) -> str:
        text = " ".join([_VERBS[self.kind], *names_in_order(self.cards)])
        return f"{text} {self.meld}" if self.kind == LAYOFF else text

    def typed(self) -> Json:
        names = names_in_order(self.cards)
        if self.kind == LAYOFF:
            return {"layoff": {"card": names[0], "meld": self.meld}}
        if self.kind == DISCARD:
            return {"discard": {"card": names[0]}}
        return {_VERBS[self.kind]: {"cards": names} if names else {}}

    def card_set(self) -> int:
        return self.cards

    def code(self) -> int:
        return ((self.meld << 53) + self.cards << 3) + self.kind


def parse_move(words: Words) -> SevenBridgeMove:
    if words.verb not in _VERBS:
        raise words.unknown_verb()
    kind = _VERBS.index(words.verb)
    if kind == LAYOFF:
        return SevenBridgeMove(kind, 1 << words.card(), words.number())
    if kind == DISCARD:
        return SevenBridgeMove(kind, 1 << words.card())
    return SevenBridgeMove(kind, words.cards() if kind in (PON, CHI, MELD) else 0)


def read_move(typed: TypedMove) -> SevenBridgeMove:
    if typed.verb not in _VERBS:
        raise typed.unknown_verb()
    kind = _VERBS.index(typed.verb)
    if kind == LAYOFF:
        return SevenBridgeMove(kind, 1 << typed.card("card"), typed.number("meld"))
    if kind == DISCARD:
        return SevenBridgeMove(kind, 1 << typed.card("card"))
    return SevenBridgeMove(kind, typed.cards("cards") if kind in (PON, CHI, MELD) else 0)
