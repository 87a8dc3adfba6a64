"""Seven Bridge's moves, in notation and in typed form."""

from typing import Final

from cardrules.core.cards import (
    BY_SUIT,
    JOKER,
    NO_CARD,
    NO_CARDS,
    Card,
    CardSet,
    has,
    only,
    with_card,
)
from cardrules.core.json_reader import Json
from cardrules.core.notation import MoveReader, TypedMove, Words
from cardrules.core.protocol import Move
from cardrules.core.text import quoted
from cardrules.core.violation import IllegalMove
from cardrules.games.seven_bridge.rules import refusals
from cardrules.games.seven_bridge.rules.spelling import names_in_order

EXAMPLES: Final = "draw, pon AS AH, chi 3H 5H, pass, meld 2H 3H 4H, layoff 5H 0, discard 9C"


class Verb:
    """A kind of move. Compare verbs with `is`. Each has its own `number`, below 8."""

    def __init__(self, word: str, number: int) -> None:
        self.word: Final = word
        self.number: Final = number


DRAW: Final = Verb("draw", 0)
PON: Final = Verb("pon", 1)
CHI: Final = Verb("chi", 2)
PASS: Final = Verb("pass", 3)
MELD: Final = Verb("meld", 4)
LAYOFF: Final = Verb("layoff", 5)
DISCARD: Final = Verb("discard", 6)
BASIC_VERBS: Final = [DRAW, PON, CHI, PASS, MELD, LAYOFF, DISCARD]


class SevenBridgeMove(Move):
    """`cards` come from the hand, its jokers stand for `stand_ins`, and a lay-off is on `meld`."""

    def __init__(self, verb: Verb, cards: CardSet, stand_ins: CardSet, meld: int = 0) -> None:
        self.verb: Final = verb
        self.cards: Final = cards
        self.stand_ins: Final = stand_ins
        self.meld: Final = meld

    def notation(self) -> str:
        text = " ".join([self.verb.word, *names_in_order(self.cards, self.stand_ins)])
        return f"{text} {self.meld}" if self.verb is LAYOFF else text

    def typed(self) -> Json:
        names = names_in_order(self.cards, self.stand_ins)
        if self.verb is LAYOFF:
            return {"layoff": {"card": names[0], "meld": self.meld}}
        if self.verb is DISCARD:
            return {"discard": {"card": names[0]}}
        return {self.verb.word: {"cards": names} if names else {}}

    def card_set(self) -> CardSet:
        return self.cards

    def code(self) -> int:
        # The parts lie side by side, and the rarest is highest, so that most codes are small.
        code = ((self.meld << 54) + self.cards << 3) + self.verb.number
        return code + (self.stand_ins << 96) if self.stand_ins else code


DRAW_MOVE: Final = SevenBridgeMove(DRAW, NO_CARDS, NO_CARDS)
PASS_MOVE: Final = SevenBridgeMove(PASS, NO_CARDS, NO_CARDS)
# By card.
DISCARD_MOVES: Final = [
    SevenBridgeMove(DISCARD, only(Card(card)), NO_CARDS) for card in range(len(BY_SUIT.names))
]


def parse_move(words: Words, verbs: dict[str, Verb]) -> SevenBridgeMove:
    verb = _verb(words, verbs)
    if verb is LAYOFF:
        card, stand_in = _read_cards(words, [words.word()])
        if _a_card_follows(words):
            raise IllegalMove(refusals.SECOND_LAY_OFF.about(word=quoted(words.peek())))
        return SevenBridgeMove(verb, card, stand_in, words.number())
    if verb is DISCARD:
        discard = DISCARD_MOVES[words.card()]
        if _a_card_follows(words):
            second = quoted(words.peek())
            raise IllegalMove(refusals.SECOND_DISCARD.about(word=second, examples=words.examples))
        return discard
    cards, stand_ins = _read_cards(words, words.rest() if _makes_a_meld(verb) else [])
    return SevenBridgeMove(verb, cards, stand_ins)


def read_move(typed: TypedMove, verbs: dict[str, Verb]) -> SevenBridgeMove:
    verb = _verb(typed, verbs)
    if verb is LAYOFF:
        card, stand_in = _read_cards(typed, [typed.word("card")])
        return SevenBridgeMove(verb, card, stand_in, typed.number("meld"))
    if verb is DISCARD:
        return DISCARD_MOVES[typed.card("card")]
    cards, stand_ins = _read_cards(typed, typed.words("cards") if _makes_a_meld(verb) else [])
    return SevenBridgeMove(verb, cards, stand_ins)


def _verb(reader: MoveReader, verbs: dict[str, Verb]) -> Verb:
    verb = verbs.get(reader.verb)
    if verb is None:
        raise reader.unknown_verb()
    return verb


def _makes_a_meld(verb: Verb) -> bool:
    return verb is MELD or verb is PON or verb is CHI


def _a_card_follows(words: Words) -> bool:
    word = words.peek()
    return word != "" and not word.isdigit() and BY_SUIT.find(word) != NO_CARD


def _read_cards(reader: MoveReader, words: list[str]) -> tuple[CardSet, CardSet]:
    """The cards, and what is named as in `JK=5H`."""
    cards: list[Card] = []
    stand_ins = NO_CARDS
    for word in words:
        name, equals, face_name = word.partition("=")
        if equals and BY_SUIT.find(name) == JOKER:
            face = reader.to_card(face_name or word)
            if face == JOKER or has(stand_ins, face):
                raise reader.unexpected(word)
            cards.append(JOKER)
            stand_ins = with_card(stand_ins, face)
        else:
            cards.append(reader.to_card(word))
    return BY_SUIT.set_of(cards), stand_ins
