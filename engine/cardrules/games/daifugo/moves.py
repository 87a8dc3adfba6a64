"""Daifugō's moves, and how they are written."""

from typing import Final

from cardrules.core.bits import bit_count, indexes
from cardrules.core.cards import JOKER
from cardrules.core.fields import Json
from cardrules.core.protocol import Move
from cardrules.games.daifugo.cards import DECK, FACE_NAMES, RANK_NAMES, faces_of

PLAY: Final = 0
PASS: Final = 1
GIVE: Final = 2
DISCARD: Final = 3
NAME: Final = 4
VERBS: Final = ("play", "pass", "give", "discard", "name")

NO_SHAPE: Final = 0
SINGLE: Final = 1
SET: Final = 2
SEQUENCE: Final = 3
SHAPE_NAMES: Final = ("SHAPE_UNSPECIFIED", "SHAPE_SINGLE", "SHAPE_SET", "SHAPE_SEQUENCE")
# With room for as many jokers as a move's text can name.
_CARD_SET_BITS: Final = 62


class DaifugoMove(Move):
    """`cards` leave the hand, and `named` has the faces that the jokers among them stand for.

    A play's `shape`, `size` and lowest `rank` follow from those two: see `combinations.play_of`.
    A bomb has no cards, and its `named` is a set of places in `RANK_NAMES`.
    """

    def __init__(
        self,
        kind: int,
        cards: int = 0,
        named: int = 0,
        shape: int = NO_SHAPE,
        size: int = 0,
        rank: int = 0,
    ) -> None:
        self.kind: Final = kind
        self.cards: Final = cards
        self.named: Final = named
        self.shape: Final = shape
        self.size: Final = size
        self.rank: Final = rank

    def words(self, face_names: list[str] = FACE_NAMES) -> list[str]:
        """The cards from the lowest face up, each named joker in its place, and bare ones last."""
        joker = DECK.names[JOKER]
        natural = faces_of(self.cards)
        words: list[str] = []
        for face in indexes(natural | self.named):
            if natural >> face & 1:
                words.append(face_names[face])
            if self.named >> face & 1:
                words.append(f"{joker}={face_names[face]}")
        return words + [joker] * ((self.cards >> JOKER) - bit_count(self.named))

    def rank_names(self) -> list[str]:
        return [RANK_NAMES[rank] for rank in indexes(self.named)]

    def notation(self) -> str:
        words = self.rank_names() if self.kind == NAME else self.words()
        return " ".join([VERBS[self.kind], *words])

    def typed(self) -> Json:
        if self.kind == NAME:
            return {"name": {"ranks": self.rank_names()}}
        return {VERBS[self.kind]: {} if self.kind == PASS else {"cards": self.words()}}

    def card_set(self) -> int:
        return self.cards

    def code(self) -> int:
        return (self.named << _CARD_SET_BITS | self.cards) * len(VERBS) + self.kind


PASS_MOVE: Final = DaifugoMove(PASS)
