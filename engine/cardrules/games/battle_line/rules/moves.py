"""Battle Line's moves, in notation and in typed form."""

from enum import Enum
from typing import Final

from cardrules.core.cards import BY_SUIT, NO_CARD, NO_CARDS, Card, CardSet, only
from cardrules.core.json_reader import Json
from cardrules.core.notation import MoveReader, TypedMove, Words
from cardrules.core.protocol import Move


class Verb(Enum):
    PLAY = "play"
    CLAIM = "claim"
    PASS = "pass"
    END = "end"


class BattleLineMove(Move):
    def __init__(self, verb: Verb, card: Card = NO_CARD, flag: int = 0) -> None:
        self.verb: Final = verb
        self.card: Final = card
        self.flag: Final = flag

    def notation(self) -> str:
        if self.verb is Verb.PLAY:
            return f"play {BY_SUIT.names[self.card]} {self.flag}"
        return f"claim {self.flag}" if self.verb is Verb.CLAIM else self.verb.value

    def typed(self) -> Json:
        if self.verb is Verb.PLAY:
            return {"play": {"card": BY_SUIT.names[self.card], "flag": self.flag}}
        return {self.verb.value: {"flag": self.flag} if self.verb is Verb.CLAIM else {}}

    def card_set(self) -> CardSet:
        return only(self.card) if self.verb is Verb.PLAY else NO_CARDS

    def code(self) -> int:
        # A play and a claim differ by the card.
        kind = 1 if self.verb is Verb.PASS else 2 if self.verb is Verb.END else 0
        return (self.flag * 64 + self.card + 1) * 4 + kind


PASS: Final = BattleLineMove(Verb.PASS)
END: Final = BattleLineMove(Verb.END)


def parse_move(words: Words) -> BattleLineMove:
    if words.verb == "play":
        return BattleLineMove(Verb.PLAY, words.card(), words.number())
    if words.verb == "claim":
        return BattleLineMove(Verb.CLAIM, flag=words.number())
    return _bare_move(words)


def read_move(typed: TypedMove) -> BattleLineMove:
    if typed.verb == "play":
        return BattleLineMove(Verb.PLAY, typed.card("card"), typed.number("flag"))
    if typed.verb == "claim":
        return BattleLineMove(Verb.CLAIM, flag=typed.number("flag"))
    return _bare_move(typed)


def _bare_move(reader: MoveReader) -> BattleLineMove:
    if reader.verb not in ("pass", "end"):
        raise reader.unknown_verb()
    return PASS if reader.verb == "pass" else END
