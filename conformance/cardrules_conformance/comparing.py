"""Comparing a part of a position with a whole one."""

from collections.abc import Iterator
from contextlib import suppress
from typing import Any, NamedTuple

from cardrules import Game, InvalidArgument
from cardrules.core.cards import NO_CARD, Deck
from cardrules.core.notation import split_words
from cardrules.core.text import camel_case, quoted
from cardrules.registry import find_game
from cardrules_conformance.basics import CannotCheck, Json, set_up, whole_position

# The hands, the turn and the cards on the table. An answer that leaves one out says "none".
_REQUIRED = frozenset(
    ("hands", "turn", "flags", "melds", "cells", "trick", "sides", "owner", "cards", "card", "live")
)
# What these hold depends on who is looking.
_PRIVATE = ("received", "receiver")
_DEEPEST_FIELD = 8


class Mismatch(NamedTuple):
    path: str
    part: Any
    whole: Any


def mismatches(
    part: Any, whole: Any, path: str = "", required: frozenset[str] = frozenset()
) -> list[Mismatch]:
    """Where the fields that `part` names differ from `whole`. Cards and cells come in any order."""
    if isinstance(part, dict) and isinstance(whole, dict):
        return _in_fields(part, whole, path, required)
    if isinstance(part, list) and isinstance(whole, list):
        if path.endswith("cards"):
            same = sorted(map(repr, part)) == sorted(map(repr, whole))
            return [] if same else [Mismatch(path, part, whole)]
        if path.endswith("cells") and len(part) == len(_by_place(part)):
            return _in_cells(_by_place(part), _by_place(whole), path, required)
        if len(part) == len(whole):
            return [
                found
                for index, pair in enumerate(zip(part, whole, strict=True))
                for found in mismatches(*pair, f"{path}[{index}]", required)
            ]
    return [] if part == whole else [Mismatch(path, part, whole)]


def _in_fields(part: Json, whole: Json, path: str, required: frozenset[str]) -> list[Mismatch]:
    found: list[Mismatch] = []
    for name in {**whole, **part}:
        inner = f"{path}.{name}" if path else name
        if name in part:
            found += mismatches(part[name], whole.get(name), inner, required)
        elif name in required and whole[name] is not False and whole[name] != []:
            found.append(Mismatch(inner, None, whole[name]))
    return found


def _by_place(cells: list[Any]) -> Json:
    return {f"{c.get('x', 0)!r},{c.get('y', 0)!r}": c for c in cells if isinstance(c, dict)}


def _in_cells(part: Json, whole: Json, path: str, required: frozenset[str]) -> list[Mismatch]:
    return [
        found
        for place in {**whole, **part}
        for found in mismatches(part.get(place), whole.get(place), f"{path}[{place}]", required)
    ]


def position_mismatches(answer: Json, game: Game, before: Json) -> list[Mismatch]:
    """Where an adapter's position differs from the game's, in meaning and not just in spelling."""
    ours = whole_position(game)
    if answer == ours:
        return []
    definition = find_game(game.game)
    theirs = {"turn": 0} | _tidied(answer, definition.deck)
    _check_names(theirs, definition.position_fields)
    # Nobody is to act in a finished game, so its `turn` is not a matter of the rules.
    ignored = (*_PRIVATE, "turn") if game.finished else _PRIVATE
    found: list[Mismatch] = []
    for name in definition.position_fields:
        if name not in ignored and _in_field(name, theirs, ours):
            found += _in_field(name, _as_read(name, theirs, ours, game), ours)
    return found or list(_misplaced_returns(theirs, ours, before))


def _misplaced_returns(theirs: Json, ours: Json, before: Json) -> Iterator[Mismatch]:
    """The one order that is compared: a card put back on a deck must be the next one drawn."""
    for name in filter(is_deck, ours):
        cards = ours[name]["cards"]
        match theirs.get(name):
            case {"cards": [top, *_]} if (
                len(cards) > len(before[name]["cards"]) and top != cards[0]
            ):
                yield Mismatch(f"{name}.cards[0]", top, cards[0])


def is_deck(field: str) -> bool:
    return field.lower().endswith("stock")


def _in_field(name: str, theirs: Json, ours: Json) -> list[Mismatch]:
    part, whole = ({name: each[name]} if name in each else {} for each in (theirs, ours))
    return mismatches(part, whole, required=_REQUIRED)


def _as_read(name: str, theirs: Json, ours: Json, game: Game) -> Json:
    """The field as the engine reads it: with defaults filled in, and sets in the usual order."""
    if isinstance(theirs.get(name), (list, dict, str)):
        with suppress(InvalidArgument):
            read = set_up(game.game, game.rules, ours | {name: theirs[name]})
            return {name: whole_position(read).get(name)}
    return theirs


def _check_names(position: Json, known: tuple[str, ...]) -> None:
    if "hands" not in position:
        raise CannotCheck("The adapter's position has no `hands`.")
    for name in position:
        if name not in known:
            raise CannotCheck(
                f"The adapter's position has a field {quoted(name)}. "
                f"This game's fields are {', '.join(known)}."
            )


def _tidied(data: Any, deck: Deck, name: str = "", depth: int = 0) -> Any:
    """With fields and cards in their usual spelling, and without nulls."""
    if depth > _DEEPEST_FIELD:
        raise CannotCheck("The adapter's position is nested too deeply.")
    if isinstance(data, dict):
        fields = {camel_case(key): value for key, value in data.items() if value is not None}
        return {key: _tidied(value, deck, key, depth + 1) for key, value in fields.items()}
    if isinstance(data, list):
        return [_tidied(item, deck, name, depth + 1) for item in data]
    if isinstance(data, str) and name in ("card", "cards"):
        return _card_name(data, deck)
    return data


def _card_name(text: str, deck: Deck) -> str:
    card = deck.find(text)
    if card != NO_CARD:
        return deck.names[card]
    words = " ".join(split_words(text)).split("=")
    return "=".join(_card_name(word, deck) for word in words) if len(words) == 2 else text
