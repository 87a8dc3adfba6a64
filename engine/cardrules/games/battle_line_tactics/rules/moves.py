"""The moves, in notation and in typed form."""

from enum import Enum
from typing import Final

from cardrules.core.cards import NO_CARD, NO_CARDS, Card, CardSet, only, with_card
from cardrules.core.json_reader import Json
from cardrules.core.notation import MoveReader, TypedMove, Words
from cardrules.core.protocol import Move
from cardrules.core.text import quoted
from cardrules.core.violation import IllegalMove
from cardrules.games.battle_line_tactics.rules import refusals
from cardrules.games.battle_line_tactics.rules.cards import (
    DECK,
    DECK_NAMES,
    DESERTER,
    REDEPLOY,
    RUSES,
    SCOUT,
    TACTIC,
    TRAITOR,
    TROOP,
    Back,
    is_one_of,
)
from cardrules.line.rules.flags import other


class Kind(Enum):
    """The first four play a card: to a flag, to scout, and to move or discard a target."""

    PLACE = "place"
    SCOUT = "scout"
    MOVE = "move"
    DISCARD = "discard"
    RETURN = "return"
    DRAW = "draw"
    CLAIM = "claim"
    PASS = "pass"
    END = "end"


_KINDS: Final = list(Kind)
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
        self,
        kind: Kind,
        card: Card = NO_CARD,
        target: Card = NO_CARD,
        flag: int = 0,
        deck: Back = TROOP,
    ) -> None:
        self.kind: Final = kind
        self.card: Final = card
        self.target: Final = target
        self.flag: Final = flag
        self.deck: Final = deck

    def plays_a_card(self) -> bool:
        return self.card != NO_CARD and self.kind is not Kind.RETURN

    def verb(self) -> str:
        return "play" if self.plays_a_card() else self.kind.value

    def notation(self) -> str:
        if self.kind is Kind.DRAW:
            return "draw troop" if self.deck == TROOP else "draw tactic"
        text = self.verb()
        if self.card != NO_CARD:
            text += " " + DECK.names[self.card]
        if self.target != NO_CARD:
            text += " " + DECK.names[self.target]
        if self._names_a_flag():
            return f"{text} {self.flag}"
        return text + " discard" if self.kind is Kind.DISCARD and self.card == REDEPLOY else text

    def typed(self) -> Json:
        fields: Json = {}
        if self.card != NO_CARD:
            fields["card"] = DECK.names[self.card]
        if self.target != NO_CARD:
            fields["target"] = DECK.names[self.target]
        if self._names_a_flag():
            fields["flag"] = self.flag
        if self.kind is Kind.DRAW:
            fields["deck"] = DECK_NAMES[self.deck]
        return {self.verb(): fields}

    def card_set(self) -> CardSet:
        """The target counts, so that a tap on it narrows the list of moves."""
        cards = NO_CARDS if self.card == NO_CARD else only(self.card)
        return cards if self.target in (NO_CARD, self.card) else with_card(cards, self.target)

    def code(self) -> int:
        cards = (self.flag * 128 + self.target + 1) * 128 + self.card + 1
        kind = 0 if self.kind is Kind.PLACE else _KINDS.index(self.kind)
        return (cards * 2 + self.deck) * 16 + kind

    def _names_a_flag(self) -> bool:
        return self.kind is Kind.PLACE or self.kind is Kind.MOVE or self.kind is Kind.CLAIM


PASS: Final = TacticsMove(Kind.PASS)
END: Final = TacticsMove(Kind.END)
# By back.
DRAWS: Final = [TacticsMove(Kind.DRAW, deck=TROOP), TacticsMove(Kind.DRAW, deck=TACTIC)]


def whose_card(ruse: Card, player: int) -> int:
    """REDEPLOY acts on its player's own card, and DESERTER and TRAITOR on the other's."""
    return player if ruse == REDEPLOY else other(player)


def parse_move(words: Words) -> TacticsMove:
    if words.verb == "play":
        return _parse_play(words)
    if words.verb == "draw":
        return _draw(words.word())
    if words.verb == "return":
        return TacticsMove(Kind.RETURN, words.card())
    if words.verb == "claim":
        return TacticsMove(Kind.CLAIM, flag=words.number())
    return _bare_move(words)


def read_move(typed: TypedMove) -> TacticsMove:
    if typed.verb == "play":
        return _read_play(typed)
    if typed.verb == "draw":
        return _draw(typed.word("deck"))
    if typed.verb == "return":
        return TacticsMove(Kind.RETURN, typed.card("card"))
    if typed.verb == "claim":
        return TacticsMove(Kind.CLAIM, flag=typed.number("flag"))
    return _bare_move(typed)


def _bare_move(reader: MoveReader) -> TacticsMove:
    if reader.verb not in ("pass", "end"):
        raise reader.unknown_verb()
    return PASS if reader.verb == "pass" else END


def _parse_play(words: Words) -> TacticsMove:
    card = words.card()
    if not is_one_of(card, RUSES):
        return TacticsMove(Kind.PLACE, card, flag=words.number())
    if card == SCOUT:
        return TacticsMove(Kind.SCOUT, card)
    target = words.card()
    if card == REDEPLOY and words.peek() == "DISCARD":
        words.word()
    elif card != DESERTER:
        return TacticsMove(Kind.MOVE, card, target, words.number())
    return TacticsMove(Kind.DISCARD, card, target)


def _read_play(typed: TypedMove) -> TacticsMove:
    card = typed.card("card")
    if card == SCOUT:
        return TacticsMove(Kind.SCOUT, card)
    goes_to_a_flag = not is_one_of(card, RUSES)
    if (goes_to_a_flag or card == TRAITOR) and not typed.has("flag"):
        raise typed.unfinished()
    if goes_to_a_flag:
        return TacticsMove(Kind.PLACE, card, flag=typed.number("flag"))
    target = typed.card("target")
    if card == DESERTER or not typed.has("flag"):
        return TacticsMove(Kind.DISCARD, card, target)
    return TacticsMove(Kind.MOVE, card, target, typed.number("flag"))


def _draw(word: str) -> TacticsMove:
    deck = _DECK_WORDS.get(word.removeprefix("DECK_"))
    if deck is None:
        raise IllegalMove(refusals.NOT_A_DECK.about(word=quoted(word)))
    return DRAWS[deck]
