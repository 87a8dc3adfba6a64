"""Reading Daifugō's moves, from notation and from their typed form."""

from typing import Final

from cardrules.core.cards import JOKER, NO_CARD, Card, only
from cardrules.core.notation import MoveReader, TypedMove, Words
from cardrules.core.text import quoted
from cardrules.core.violation import IllegalMove
from cardrules.games.daifugo.rules import refusals
from cardrules.games.daifugo.rules.cards import DECK
from cardrules.games.daifugo.rules.combinations import play_of
from cardrules.games.daifugo.rules.faces import (
    NO_FACES,
    FaceSet,
    either,
    face_named,
    faces_of,
    overlap,
)
from cardrules.games.daifugo.rules.moves import (
    DISCARD,
    GIVE,
    PASS_MOVE,
    DaifugoMove,
    naming,
    parting_with,
)
from cardrules.games.daifugo.rules.ranks import NO_RANKS, has_rank, rank_of, with_rank

MOVE_EXAMPLES: Final = "play 3S 3H, play 4S 5S JK=6S, pass, give 2S JK, discard 4S, name 5 K"


def parse_move(words: Words) -> DaifugoMove:
    if words.verb == "play":
        return _read_play(words, words.rest())
    if words.verb == "give":
        return parting_with(GIVE, words.cards())
    if words.verb == "pass":
        return PASS_MOVE
    if words.verb == "discard":
        return parting_with(DISCARD, words.cards())
    if words.verb == "name":
        return _read_ranks(words.rest())
    raise words.unknown_verb()


def read_move(typed: TypedMove) -> DaifugoMove:
    if typed.verb == "play":
        return _read_play(typed, typed.words("cards"))
    if typed.verb == "give":
        return parting_with(GIVE, typed.cards("cards"))
    if typed.verb == "pass":
        return PASS_MOVE
    if typed.verb == "discard":
        return parting_with(DISCARD, typed.cards("cards"))
    if typed.verb == "name":
        return _read_ranks(typed.words("ranks"))
    raise typed.unknown_verb()


def _read_play(reader: MoveReader, words: list[str]) -> DaifugoMove:
    cards: list[Card] = []
    named = NO_FACES
    for word in words:
        card_name, equals, face_name = word.partition("=")
        card = reader.to_card(card_name or word)
        cards.append(card)
        if equals:
            face = _read_face(reader, face_name or word)
            if card != JOKER or not face:
                raise reader.unexpected(word)
            if overlap(named, face):
                raise IllegalMove(refusals.SAME_STAND_IN.about(word=word))
            named = either(named, face)
    return play_of(DECK.set_of(cards), named)


def _read_face(reader: MoveReader, name: str) -> FaceSet:
    """The face as a set of one. The joker has none."""
    suit_last = name[1:] + name[:1]
    return face_named(name) or face_named(suit_last) or faces_of(only(reader.to_card(name)))


def _read_ranks(words: list[str]) -> DaifugoMove:
    ranks = NO_RANKS
    for word in words:
        card = JOKER if DECK.find(word) == JOKER else DECK.find(word + "S")
        if card == NO_CARD:
            raise IllegalMove(refusals.NOT_A_RANK.about(word=quoted(word)))
        if has_rank(ranks, rank_of(card)):
            raise IllegalMove(refusals.SAME_RANK.about(word=quoted(word)))
        ranks = with_rank(ranks, rank_of(card))
    return naming(ranks)
