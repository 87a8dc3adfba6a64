"""Reading Daifugō's moves, from notation and from their typed form."""

from cardrules.core.cards import JOKER
from cardrules.core.errors import IllegalMove
from cardrules.core.notation import MoveReader, TypedMove, Words
from cardrules.games.daifugo import refusals
from cardrules.games.daifugo.cards import DECK, FACE_NAMES, faces_of
from cardrules.games.daifugo.combinations import play_of
from cardrules.games.daifugo.moves import GIVE, PASS_MOVE, DaifugoMove


def parse_move(words: Words) -> DaifugoMove:
    if words.verb == "play":
        return _read_play(words, words.rest())
    if words.verb == "give":
        return DaifugoMove(GIVE, words.cards())
    if words.verb == "pass":
        return PASS_MOVE
    raise words.unknown_verb()


def read_move(typed: TypedMove) -> DaifugoMove:
    if typed.verb == "play":
        return _read_play(typed, typed.words("cards"))
    if typed.verb == "give":
        return DaifugoMove(GIVE, typed.cards("cards"))
    if typed.verb == "pass":
        return PASS_MOVE
    raise typed.unknown_verb()


def _read_play(reader: MoveReader, words: list[str]) -> DaifugoMove:
    cards: list[int] = []
    named = 0
    for word in words:
        card_name, equals, face_name = word.partition("=")
        card = reader.to_card(card_name or word)
        cards.append(card)
        if equals:
            face = _read_face(reader, face_name or word)
            if card != JOKER or not face:
                raise reader.unexpected(word)
            if named & face:
                raise IllegalMove(refusals.SAME_STAND_IN.about(word=word))
            named |= face
    return play_of(DECK.set_of(cards), named)


def _read_face(reader: MoveReader, name: str) -> int:
    """The face as a set of one. The joker has none."""
    if name in FACE_NAMES:
        return 1 << FACE_NAMES.index(name)
    return faces_of(1 << reader.to_card(name))
