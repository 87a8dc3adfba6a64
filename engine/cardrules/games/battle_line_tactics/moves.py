"""The moves, in notation and in typed form."""

from typing import Final

from cardrules.core.cards import NO_CARD
from cardrules.core.errors import IllegalMove
from cardrules.core.fields import Json
from cardrules.core.notation import TypedMove, Words
from cardrules.core.protocol import Move
from cardrules.core.text import quoted
from cardrules.games.battle_line_tactics import refusals
from cardrules.games.battle_line_tactics.cards import (
    DECK,
    DECK_NAMES,
    DESERTER,
    REDEPLOY,
    SCOUT,
    TACTIC,
    TRAITOR,
    TROOP,
)

# Four kinds play a card: to a flag, to look ahead, and to move or discard a target.
PLACE: Final = 0
LOOK_AHEAD: Final = 1
MOVE: Final = 2
DISCARD: Final = 3
RETURN: Final = 4
DRAW: Final = 5
CLAIM: Final = 6
PASS: Final = 7
END: Final = 8
VERBS: Final = ("play", "play", "play", "play", "return", "draw", "claim", "pass", "end")
_DECK_WORDS: Final = {
    "TROOP": TROOP,
    "TROOPS": TROOP,
    "部隊": TROOP,
    "TACTIC": TACTIC,
    "TACTICS": TACTIC,
    "戦術": TACTIC,
}


class TacticsMove(Move):
    def __init__(
        self, kind: int, card: int = NO_CARD, target: int = NO_CARD, flag: int = 0, deck: int = 0
    ) -> None:
        self.kind: Final = kind
        self.card: Final = card
        self.target: Final = target
        self.flag: Final = flag
        self.deck: Final = deck

    def notation(self) -> str:
        text = VERBS[self.kind]
        if self.card != NO_CARD:
            text += " " + DECK.names[self.card]
        if self.target != NO_CARD:
            text += " " + DECK.names[self.target]
        if self._names_a_flag():
            return f"{text} {self.flag}"
        if self.kind == DRAW:
            return "draw troop" if self.deck == TROOP else "draw tactic"
        return text + " discard" if self.kind == DISCARD and self.card == REDEPLOY else text

    def typed(self) -> Json:
        fields: Json = {}
        if self.card != NO_CARD:
            fields["card"] = DECK.names[self.card]
        if self.target != NO_CARD:
            fields["target"] = DECK.names[self.target]
        if self._names_a_flag():
            fields["flag"] = self.flag
        if self.kind == DRAW:
            fields["deck"] = DECK_NAMES[self.deck]
        return {VERBS[self.kind]: fields}

    def card_set(self) -> int:
        """The target counts, so that a tap on it narrows the list of moves."""
        cards = 0 if self.card == NO_CARD else 1 << self.card
        return cards if self.target == NO_CARD else cards | 1 << self.target

    def code(self) -> int:
        cards = (self.flag * 128 + self.target + 1) * 128 + self.card + 1
        return (cards * 2 + self.deck) * 16 + self.kind

    def _names_a_flag(self) -> bool:
        return self.kind in (PLACE, MOVE, CLAIM)


def parse_move(words: Words) -> TacticsMove:
    if words.verb == "play":
        return _parse_play(words)
    if words.verb == "draw":
        return _draw(words.word())
    if words.verb == "return":
        return TacticsMove(RETURN, words.card())
    if words.verb == "claim":
        return TacticsMove(CLAIM, flag=words.number())
    if words.verb in VERBS:
        return TacticsMove(VERBS.index(words.verb))
    raise words.unknown_verb()


def read_move(typed: TypedMove) -> TacticsMove:
    if typed.verb == "play":
        return _read_play(typed)
    if typed.verb == "draw":
        return _draw(typed.word("deck"))
    if typed.verb == "return":
        return TacticsMove(RETURN, typed.card("card"))
    if typed.verb == "claim":
        return TacticsMove(CLAIM, flag=typed.number("flag"))
    if typed.verb in VERBS:
        return TacticsMove(VERBS.index(typed.verb))
    raise typed.unknown_verb()


def _parse_play(words: Words) -> TacticsMove:
    card = words.card()
    if card < SCOUT:
        return TacticsMove(PLACE, card, flag=words.number())
    if card == SCOUT:
        return TacticsMove(LOOK_AHEAD, card)
    target = words.card()
    if card == REDEPLOY and words.peek() == "DISCARD":
        words.word()
    elif card != DESERTER:
        return TacticsMove(MOVE, card, target, words.number())
    return TacticsMove(DISCARD, card, target)


def _read_play(typed: TypedMove) -> TacticsMove:
    card = typed.card("card")
    if card == SCOUT:
        return TacticsMove(LOOK_AHEAD, card)
    if (card < SCOUT or card == TRAITOR) and not typed.has("flag"):
        raise typed.unfinished()
    if card < SCOUT:
        return TacticsMove(PLACE, card, flag=typed.number("flag"))
    target = typed.card("target")
    if card == DESERTER or not typed.has("flag"):
        return TacticsMove(DISCARD, card, target)
    return TacticsMove(MOVE, card, target, typed.number("flag"))


def _draw(word: str) -> TacticsMove:
    deck = _DECK_WORDS.get(word.removeprefix("DECK_"))
    if deck is None:
        raise IllegalMove(refusals.NOT_A_DECK.about(word=quoted(word)))
    return TacticsMove(DRAW, deck=deck)
