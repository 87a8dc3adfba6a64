"""Battle Line's moves, in notation and in typed form."""

from typing import Final

from cardrules.core.cards import BY_SUIT, NO_CARD
from cardrules.core.fields import Json
from cardrules.core.notation import TypedMove, Words
from cardrules.core.protocol import Move

PLAY: Final = 0
CLAIM: Final = 1
PASS: Final = 2
END: Final = 3
_VERBS: Final = ("play", "claim", "pass", "end")


class BattleLineMove(Move):
    def __init__(self, kind: int, card: int = NO_CARD, flag: int = 0) -> None:
        self.kind: Final = kind
        self.card: Final = card
        self.flag: Final = flag

    def notation(self) -> str:
        if self.kind == PLAY:
            return f"play {BY_SUIT.names[self.card]} {self.flag}"
        return f"claim {self.flag}" if self.kind == CLAIM else _VERBS[self.kind]

    def typed(self) -> Json:
        if self.kind == PLAY:
            return {"play": {"card": BY_SUIT.names[self.card], "flag": self.flag}}
        return {_VERBS[self.kind]: {"flag": self.flag} if self.kind == CLAIM else {}}

    def card_set(self) -> int:
        return 1 << self.card if self.kind == PLAY else 0

    def code(self) -> int:
        return (self.flag * 64 + self.card + 1) * 4 + self.kind


def parse_move(words: Words) -> BattleLineMove:
    if words.verb == "play":
        return BattleLineMove(PLAY, words.card(), words.number())
    if words.verb == "claim":
        return BattleLineMove(CLAIM, flag=words.number())
    if words.verb in _VERBS:
        return BattleLineMove(_VERBS.index(words.verb))
    raise words.unknown_verb()


def read_move(typed: TypedMove) -> BattleLineMove:
    if typed.verb == "play":
        return BattleLineMove(PLAY, typed.card("card"), typed.number("flag"))
    if typed.verb == "claim":
        return BattleLineMove(CLAIM, flag=typed.number("flag"))
    if typed.verb in _VERBS:
        return BattleLineMove(_VERBS.index(typed.verb))
    raise typed.unknown_verb()
