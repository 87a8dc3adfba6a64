"""A plug-in's board, and the types of its fields. Never compiled, since games subclass it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Annotated, Any, Literal, TypeVar, get_args, get_origin, get_type_hints

from cardrules.authoring.declaring import fields_of
from cardrules.authoring.fields import DerivedField, Field, Lies, Lifetime
from cardrules.authoring.kinds import Derived, Kind, NumberList, OnePlayer, YesOrNo
from cardrules.authoring.pile_kinds import SeenBy
from cardrules.core.errors import BrokenPlugin
from cardrules.core.piles import Sight
from cardrules.core.players import NOBODY
from cardrules.core.text import Text
from cardrules.plugin.kinds import (
    LARGEST_NUMBER,
    LONGEST_TEXT,
    Between,
    NamedPiles,
    PileList,
    PlayerOrNone,
    ReceivedCards,
    ShortText,
    TextChoice,
)
from cardrules.plugin.private import PrivateValues

T = TypeVar("T")

_BYTES_A_NUMBER = 5
_PRIVATE = "private"
_TYPES = (
    "Hands, FaceUp, FaceUpEach, FaceUpPiles, FaceDown, FaceDownPiles, Received, list[int], "
    "or a value: int, bool, str, Player, Player | None, a Literal of texts, or Private[a value]"
)

# Hands are kept in the order of the deck. Other piles stay in the order that the game gives them.
Hands = Annotated[list[list[str]], NamedPiles(SeenBy.OWNER, each=True), Lies.HAND]
FaceUpEach = Annotated[list[list[str]], NamedPiles(SeenBy.EVERYONE, each=True), Lies.ROW]
FaceUp = Annotated[list[str], NamedPiles(SeenBy.EVERYONE), Lies.ROW]
FaceDown = Annotated[list[str], NamedPiles(SeenBy.NOBODY), Lies.STACK]
FaceUpPiles = Annotated[list[list[str]], PileList(SeenBy.EVERYONE), Lies.ROW]
FaceDownPiles = Annotated[list[list[str]], PileList(SeenBy.NOBODY), Lies.STACK]
Received = Annotated[list[list[str]], ReceivedCards()]
Player = Annotated[int, OnePlayer()]
Private = Annotated[list[T], _PRIVATE]


@dataclass(kw_only=True)
class Board:
    """Everything about a game at one moment. A game subclasses it, as a dataclass.

    The type of a field says who sees it. Every card is in exactly one pile:

        Hands           a pile for each player, which only that player sees
        FaceUpEach      a pile for each player, which everyone sees
        FaceUp          one pile that everyone sees; FaceUpPiles is any number of them
        FaceDown        one pile that nobody sees; FaceDownPiles is any number of them

    Everyone sees an `int`, `bool`, `str`, `Player`, `Player | None`, `Literal` of texts or
    `list[int]`. `Private[int]`, and so on, is a list with a value for each player, which only that
    player sees. A field `received: Received` tells each player which of their cards are new.

    Fields are saved by name. One that is added later needs a default, for the states saved before.
    """

    hands: Annotated[Hands, Text("Hand", "手札")]
    # By player; higher is better.
    scores: Annotated[list[int], Text("Scores", "得点")]
    # Which deal of the match this is, from 0.
    deal: Annotated[int, Text("Deal", "ラウンド")] = 0


def board_fields(board_type: type[Board]) -> list[Field]:
    """Raises `BrokenPlugin` for a declaration that could lose or show a secret, or lose a value."""
    for name in get_type_hints(board_type):
        if name in ("facts", "resigned"):
            raise BrokenPlugin(f"its board may not have a field called {name}")
        if name not in board_type.__dataclass_fields__:
            raise BrokenPlugin("its board must be a dataclass")
    fields = fields_of(board_type, _kind_for)
    for field in fields:
        _check(field)
    if any(isinstance(field.kind, ReceivedCards) for field in fields):
        if any(field.name == "receiver" for field in fields):
            raise BrokenPlugin("its board may not have a field called receiver beside received")
        kind = Derived(_receiver)
        fields.append(DerivedField("receiver", "receiver", kind, Lifetime.DEAL, (), None))
    return fields


def _receiver(board: Any, sight: Sight) -> int | None:
    """Two hands may have the same cards, so a view says whose `received` is."""
    return sight.player if sight.player != NOBODY and board.received[sight.player] else None


def _check(field: Field) -> None:
    problem = ""
    if isinstance(field.kind, ReceivedCards) and field.name != "received":
        problem = "must be called received"
    elif isinstance(field.kind, PlayerOrNone) and field.default is not None:
        problem = "can have no default but None, since views leave it out while it is None"
    elif field.lifetime is not Lifetime.DEAL:
        problem = "cannot have a lifetime: `play` resets the fields of a board"
    elif field.owners and not field.has_default:
        problem = "needs a default, for games in which its option is off"
    if problem:
        raise BrokenPlugin(f"its board's field {field.name} {problem}")


def _kind_for(name: str, hint: Any) -> Kind:
    plain, *notes = get_args(hint) if get_origin(hint) is Annotated else [hint]
    if plain == list[int] and _PRIVATE not in notes:
        return NumberList(-LARGEST_NUMBER, LARGEST_NUMBER)
    if _PRIVATE in notes:
        return PrivateValues(*_value_kind(name, get_args(plain)[0]))
    return _value_kind(name, plain)[0]


def _value_kind(name: str, hint: Any) -> tuple[Kind, int, Callable[[int], Sequence[object]]]:
    """The kind, the most bytes that it takes, and the values that a secret one is guessed from."""
    parts = get_args(hint)
    if hint == Player:
        return OnePlayer(), 1, range
    if hint == Player | None:
        return PlayerOrNone(), 1, lambda players: [None, *range(players)]
    if get_origin(hint) is Annotated and isinstance(parts[1], Between):
        return parts[1], _BYTES_A_NUMBER, lambda players: range(parts[1].low, parts[1].high + 1)
    if get_origin(hint) is Literal and all(isinstance(choice, str) for choice in parts):
        return TextChoice(parts), 2 + max(len(c.encode()) for c in parts), lambda players: parts
    if hint is int:
        return Between(-LARGEST_NUMBER, LARGEST_NUMBER), _BYTES_A_NUMBER, lambda players: [0]
    if hint is bool:
        return YesOrNo(), 1, lambda players: [False, True]
    if hint is str:
        return ShortText(), 1 + LONGEST_TEXT, lambda players: [""]
    raise BrokenPlugin(
        f"its board's field {name} has a type that a board cannot hold; it can hold {_TYPES}"
    )
