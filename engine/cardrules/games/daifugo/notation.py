"""Reading Daifugō's moves, from notation and from their typed form."""

from cardrules.core.cards import JOKER, NO_CARD
from cardrules.core.errors import IllegalMove
from cardrules.core.notation import MoveReader, TypedMove, Words
from cardrules.core.text import quoted
from cardrules.games.daifugo import house_refusals, refusals
from cardrules.games.daifugo.cards import DECK, FACE_NAMES, faces_of
from cardrules.games.daifugo.combinations import play_of
from cardrules.games.daifugo.moves import DISCARD, GIVE, NAME, PASS_MOVE, DaifugoMove


def parse_move(words: Words) -> DaifugoMove:
    if words.verb == "play":
        return _read_play(words, words.rest())
    if words.verb == "give":
        return DaifugoMove(GIVE, words.cards())
    if words.verb == "pass":
        return PASS_MOVE
    if words.verb == "discard":
        return DaifugoMove(DISCARD, words.cards())
    if words.verb == "name":
        return _read_bomb(words.rest())
    raise words.unknown_verb()


def read_move(typed: TypedMove) -> DaifugoMove:
    if typed.verb == "play":
        return _read_play(typed, typed.words("cards"))
    if typed.verb == "give":
        return DaifugoMove(GIVE, typed.cards("cards"))
    if typed.verb == "pass":
        return PASS_MOVE
    if typed.verb == "discard":
        return DaifugoMove(DISCARD, typed.cards("cards"))
    if typed.verb == "name":
        return _read_bomb(typed.words("ranks"))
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
    for rank_first in (name, name[1:] + name[:1]):
        if rank_first in FACE_NAMES:
            return 1 << FACE_NAMES.index(rank_first)
    return faces_of(1 << reader.to_card(name))


def _read_bomb(words: list[str]) -> DaifugoMove:
    ranks = 0
    for word in words:
        card = JOKER if DECK.find(word) == JOKER else DECK.find(word + "S")
        if card == NO_CARD:
            raise IllegalMove(house_refusals.NOT_A_RANK.about(word=quoted(word)))
        if ranks >> (card >> 2) & 1:
            raise IllegalMove(house_refusals.SAME_RANK.about(word=quoted(word)))
        ranks |= 1 << (card >> 2)
    return DaifugoMove(NAME, 0, ranks)
