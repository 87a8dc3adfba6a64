"""Comparing a part of a position with a whole one."""

from collections.abc import Iterator
from contextlib import suppress
from typing import Any, NamedTuple

from cardrules import Game, InvalidArgument
from cardrules.core.notation import split_words
from cardrules.core.text import camel_case, quoted
from cardrules_conformance.common import CannotCheck, Json
from cardrules_conformance.engine import position_fields, set_up, usual_card, whole_position
from cardrules_conformance.games import knowledge_of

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
        if is_grid(whole) and len(part) == len(_by_place(part)):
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


def is_grid(items: list[Any]) -> bool:
    return bool(items) and isinstance(items[0], dict) and items[0].keys() >= {"x", "y"}


def _by_place(cells: list[Any]) -> Json:
    return {f"{c.get('x', 0)!r},{c.get('y', 0)!r}": c for c in cells if isinstance(c, dict)}


def _in_cells(part: Json, whole: Json, path: str, required: frozenset[str]) -> list[Mismatch]:
    return [
        found
        for place in {**whole, **part}
        for found in mismatches(part.get(place), whole.get(place), f"{path}[{place}]", required)
    ]


def position_mismatches(answer: Json, game: Game, before: Json, ours: Json) -> list[Mismatch]:
    """Where an adapter's position differs from `ours`, in meaning and not just in spelling."""
    if "hands" in answer and _agrees_at_a_glance(answer, ours, game):
        return []
    knowledge, fields = knowledge_of(game.game), position_fields(game.game)
    alike = {name: value for name, value in answer.items() if value == ours.get(name, ...)}
    theirs = alike | _tidied({n: answer[n] for n in answer if n not in alike}, game.game)
    _check_names(theirs, fields)
    if "turn" in fields:
        theirs.setdefault("turn", 0)
    ignored = not_compared(game, ours)
    found: list[Mismatch] = []
    for name in fields:
        if name in ignored or name in alike or (name not in ours and _is_blank(theirs.get(name))):
            continue
        if _in_field(name, theirs, ours, knowledge.required):
            found += _in_field(name, _as_read(name, theirs, ours, game), ours, knowledge.required)
    return found or list(_misplaced_returns(theirs, ours, before))


def _is_blank(value: Any) -> bool:
    """Whether a field says no more than its absence does, as with `omen: false`."""
    if isinstance(value, dict):
        return all(_is_blank(each) or (key, each) == ("hidden", 0) for key, each in value.items())
    if isinstance(value, list):
        return all(map(_is_blank, value))
    return value is False


def not_compared(game: Game, position: Json) -> set[str]:
    """The fields of the game's position in which no player could tell a difference."""
    knowledge = knowledge_of(game.game)
    spent = (*knowledge.spent, "turn") if game.finished else ()
    return {*knowledge.private, *spent, *knowledge.idle(game.rules, position)}


def _agrees_at_a_glance(answer: Json, ours: Json, game: Game) -> bool:
    """Most answers are written as ours are, and need no tidying."""
    required = knowledge_of(game.game).required
    return answer.items() <= ours.items() and not required & (ours.keys() - answer.keys())


def left_out(answer: Json, game: Game, before: Json, ours: Json) -> Iterator[str]:
    """The optional fields that the move changed, and that the answer does not give."""
    known = knowledge_of(game.game).required | not_compared(game, ours)

    def inside(theirs: Any, old: Any, new: Any, path: str) -> Iterator[str]:
        if theirs == new or old == new:
            return
        if isinstance(theirs, dict) and isinstance(new, dict):
            given = {camel_case(name): value for name, value in theirs.items()}
            old = old if isinstance(old, dict) else {}
            for name, value in new.items():
                if given.get(name) is not None:
                    yield from inside(given[name], old.get(name), value, f"{path}{name}.")
                elif name not in known and value != old.get(name):
                    # ProtoJSON leaves out what is empty, but for a field that can be absent.
                    has_appeared = bool(old) and name not in old
                    if has_appeared or _has_content(value):
                        yield path + name
        elif all(isinstance(each, list) for each in (theirs, old, new)) and not is_grid(new):
            for items in zip(theirs, old, new, strict=False):
                yield from inside(*items, path)

    return inside(answer, before, ours, "")


def _has_content(value: Any) -> bool:
    return any(map(_has_content, value.values())) if isinstance(value, dict) else bool(value)


def _misplaced_returns(theirs: Json, ours: Json, before: Json) -> Iterator[Mismatch]:
    """The one order that is compared: a card put back on a deck must be the next one drawn."""
    for name in filter(is_deck, ours):
        cards = ours[name]["cards"]
        count_before = len(before[name]["cards"]) if before else len(cards)
        match theirs.get(name):
            case {"cards": [top, *_]} if len(cards) > count_before and top != cards[0]:
                yield Mismatch(f"{name}.cards[0]", top, cards[0])


def is_deck(field: str) -> bool:
    return field.lower().endswith("stock")


def _in_field(name: str, theirs: Json, ours: Json, required: frozenset[str]) -> list[Mismatch]:
    part, whole = ({name: each[name]} if name in each else {} for each in (theirs, ours))
    return mismatches(part, whole, required=required)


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


def _tidied(data: Any, game: str, name: str = "", depth: int = 0) -> Any:
    """With fields and cards in their usual spelling, and without nulls."""
    if depth > _DEEPEST_FIELD:
        raise CannotCheck("The adapter's position is nested too deeply.")
    if isinstance(data, dict):
        fields = {camel_case(key): value for key, value in data.items() if value is not None}
        return {key: _tidied(value, game, key, depth + 1) for key, value in fields.items()}
    if isinstance(data, list):
        return [_tidied(item, game, name, depth + 1) for item in data]
    if isinstance(data, str) and name in ("card", "cards"):
        return _card_name(data, game)
    return data


def _card_name(text: str, game: str) -> str:
    card = usual_card(game, text)
    if card is not None:
        return card
    words = " ".join(split_words(text)).split("=")
    return "=".join(_card_name(word, game) for word in words) if len(words) == 2 else text
