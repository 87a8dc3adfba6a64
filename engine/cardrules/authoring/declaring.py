"""Declaring a game's state as an annotated class. Never compiled, as it reads annotations.

    class MyBoard:
        hands: Annotated[list[CardSet], CardSets(SeenBy.OWNER, each=True)]
        turn: Annotated[int, OnePlayer()] = 0
        just_drew: Annotated[bool, YesOrNo(), Lifetime.MOVE, SOME_OPTION] = False

After the type come its kind, and if need be its lifetime, its options, its `Key`, a `Text` as its
label, and how it `Lies`. The copy, the view, the position, the bytes and the basic checks follow.
An attribute with no kind is only copied.
"""

import sys
from collections.abc import Callable
from dataclasses import MISSING, dataclass
from typing import Any, get_args, get_type_hints

from cardrules.authoring.fields import DerivedField, Field, Lies, Lifetime
from cardrules.authoring.kinds import Derived, Kind
from cardrules.core.options import Option
from cardrules.core.text import Text, camel_case


@dataclass(frozen=True)
class Key:
    """A field's name in views and positions, if that is not the attribute's name in camel case."""

    text: str


# For a field that is stored, but is in no view or position.
UNSHOWN = Key("")


def fields_of(board: type, plain_kind: Callable[[str, Any], Kind] | None = None) -> list[Field]:
    """`plain_kind` finds the kind for an attribute's name and type, where none is written."""
    fields: list[Field] = []
    for name, hint in get_type_hints(board, include_extras=True).items():
        notes = get_args(hint)[1:] if hasattr(hint, "__metadata__") else ()
        kind = _first(notes, Kind, None) or (plain_kind(name, hint) if plain_kind else None)
        if kind is None:
            continue
        default = _default(board, name)
        fields.append(
            (DerivedField if isinstance(kind, Derived) else Field)(
                sys.intern(name),
                _first(notes, Key, Key(camel_case(name))).text,
                kind,
                _first(notes, Lifetime, Lifetime.DEAL),
                tuple(note for note in notes if isinstance(note, Option)),
                None if default is MISSING else default,
                default is not MISSING or isinstance(kind, Derived),
            )
        )
        # The last is taken, so that a field can change what a type such as `FaceUp` brings along.
        fields[-1].label = _first(notes[::-1], Text, None)
        fields[-1].lies = _first(notes[::-1], Lies, None)
    return fields


def _first(notes: tuple[object, ...], wanted: type, otherwise: object) -> Any:
    return next((note for note in notes if isinstance(note, wanted)), otherwise)


def _default(board: type, name: str) -> object:
    of_dataclass = getattr(board, "__dataclass_fields__", {}).get(name)
    if of_dataclass is not None and of_dataclass.default_factory is not MISSING:
        return of_dataclass.default_factory()
    return getattr(board, name, MISSING)
