"""Daifugō's moves, and how they are written."""

from typing import Final

from cardrules.core.cards import JOKER, NO_CARDS, CardSet, joker_count
from cardrules.core.json_reader import Json
from cardrules.core.protocol import Move
from cardrules.core.text import Text
from cardrules.games.daifugo.rules.cards import DECK
from cardrules.games.daifugo.rules.faces import (
    FACE_NAMES,
    NO_FACES,
    FaceSet,
    either,
    face_count,
    faces_in,
    faces_of,
    has_face,
)
from cardrules.games.daifugo.rules.ranks import (
    NO_RANK,
    NO_RANKS,
    Rank,
    RankSet,
    rank_name,
    ranks_in,
)

# Four cards of a rank, and two jokers.
MOST_OF_A_RANK: Final = 6
# With room for as many jokers as a move's text can name.
_CARD_SET_BITS: Final = 62


class Verb:
    """A kind of move. States store its `number`."""

    def __init__(self, word: str, number: int) -> None:
        self.word: Final = word
        self.number: Final = number


PLAY: Final = Verb("play", 0)
PASS: Final = Verb("pass", 1)
GIVE: Final = Verb("give", 2)
DISCARD: Final = Verb("discard", 3)
NAME: Final = Verb("name", 4)
_VERB_COUNT: Final = 5
# What a play can ask of its player, in the order in which it asks.
EFFECT_VERBS: Final = [GIVE, DISCARD, NAME]


class Shape:
    """A kind of play. Only plays of one shape and size compare."""

    def __init__(self, code: str, noun: Text, one: Text, in_a_row: bool = False) -> None:
        self.code: Final = code
        self.noun: Final = noun
        self.one: Final = one
        self.in_a_row: Final = in_a_row


NO_SHAPE: Final = Shape("UNSPECIFIED", Text("cards", "カード"), Text("cards", "カード"))
SINGLE: Final = Shape("SINGLE", Text("card", "カード"), Text("a single card", "1枚のカード"))
SET: Final = Shape("SET", Text("set", "組"), Text("a set", "同じ数字の組"))
SEQUENCE: Final = Shape("SEQUENCE", Text("sequence", "階段"), Text("a sequence", "階段"), True)


class DaifugoMove(Move):
    """`cards` leave the hand, and `named` has the faces that the jokers among them stand for.

    A play's `shape`, `size` and lowest `rank` follow from those two: see `combinations.play_of`.
    The verb `name` has no cards, but `ranks`.
    """

    def __init__(
        self,
        verb: Verb,
        cards: CardSet,
        named: FaceSet,
        shape: Shape,
        size: int,
        rank: Rank,
        ranks: RankSet,
    ) -> None:
        self.verb: Final = verb
        self.cards: Final = cards
        self.named: Final = named
        self.shape: Final = shape
        self.size: Final = size
        self.rank: Final = rank
        self.ranks: Final = ranks

    def has_joker(self) -> bool:
        return joker_count(self.cards) > 0

    def bare_jokers(self) -> int:
        """How many of its jokers stand for no card in particular."""
        return joker_count(self.cards) - face_count(self.named)

    def faces(self) -> FaceSet:
        """What its cards count as, bare jokers aside."""
        return either(faces_of(self.cards), self.named)

    def words(self, face_names: list[str] = FACE_NAMES) -> list[str]:
        """The cards from the lowest face up, each named joker in its place, and bare ones last."""
        joker = DECK.names[JOKER]
        natural = faces_of(self.cards)
        words: list[str] = []
        for face in faces_in(self.faces()):
            if has_face(natural, face):
                words.append(face_names[face])
            if has_face(self.named, face):
                words.append(f"{joker}={face_names[face]}")
        return words + [joker] * self.bare_jokers() if self.has_joker() else words

    def rank_names(self) -> list[str]:
        return [rank_name(rank) for rank in ranks_in(self.ranks)]

    def notation(self) -> str:
        words = self.rank_names() if self.verb is NAME else self.words()
        return " ".join([self.verb.word, *words])

    def typed(self) -> Json:
        if self.verb is NAME:
            return {"name": {"ranks": self.rank_names()}}
        return {self.verb.word: {} if self.verb is PASS else {"cards": self.words()}}

    def card_set(self) -> CardSet:
        return self.cards

    def code(self) -> int:
        whole = (self.named | self.ranks) << _CARD_SET_BITS | self.cards
        return whole * _VERB_COUNT + self.verb.number


def shaped(cards: CardSet, named: FaceSet, shape: Shape, size: int, rank: Rank) -> DaifugoMove:
    """A play whose shape is known."""
    return DaifugoMove(PLAY, cards, named, shape, size, rank, NO_RANKS)


def parting_with(verb: Verb, cards: CardSet) -> DaifugoMove:
    """A gift or a discard."""
    return DaifugoMove(verb, cards, NO_FACES, NO_SHAPE, 0, NO_RANK, NO_RANKS)


def naming(ranks: RankSet) -> DaifugoMove:
    return DaifugoMove(NAME, NO_CARDS, NO_FACES, NO_SHAPE, 0, NO_RANK, ranks)


PASS_MOVE: Final = parting_with(PASS, NO_CARDS)
