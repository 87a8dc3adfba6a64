"""A plug-in's state. Its copy, views, positions and bytes all follow from its fields' types."""

from dataclasses import dataclass
from enum import Enum
from typing import Annotated


class Kind(Enum):
    """What the types below say of a field."""

    HANDS = "a pile for each player, which only they see"
    FACE_UP_EACH = "a pile for each player, which everyone sees"
    FACE_UP = "a pile that everyone sees"
    FACE_DOWN = "a pile that nobody sees"
    PLAYER = "a player"


# Hands are kept in the order of the deck. Other piles stay in the order that the game gives them.
Hands = Annotated[list[list[str]], Kind.HANDS]
FaceUpEach = Annotated[list[list[str]], Kind.FACE_UP_EACH]
FaceUp = Annotated[list[str], Kind.FACE_UP]
FaceDown = Annotated[list[str], Kind.FACE_DOWN]
Player = Annotated[int, Kind.PLAYER]


@dataclass(kw_only=True)
class Board:
    """Everything about a game at one moment. A game subclasses it, as a dataclass.

    Every card is in exactly one pile: `Hands`, `FaceUpEach`, `FaceUp` or `FaceDown`. The other
    fields are public: `Player`, `int`, `bool`, `list[int]`, or a `Literal` of texts.

    Fields are saved by name. One that is added later needs a default, for the states saved before.
    """

    hands: Hands
    # By player; higher is better.
    scores: list[int]
    # Which deal of the match this is, from 0.
    deal: int = 0
