"""What is wrong in a difference, apart from the position in which it happened."""

from collections.abc import Iterator
from dataclasses import replace
from enum import StrEnum
from typing import NamedTuple

from cardrules_conformance.engine import whole_position
from cardrules_conformance.games.faces import Faces, faces_of
from cardrules_conformance.questions import Difference, Extra
from cardrules_conformance.text import verb_of

SHAPES = ("one card", "cards of one rank", "cards of several ranks")
# These refuse a move whatever it is.
_OF_ANY_MOVE = ("NOT_YOUR_TURN", "GAME_OVER", "UNREADABLE_MOVE")


class Family(StrEnum):
    """Each value begins a sentence, which the traits end."""

    LACKS = "Your engine does not allow some legal moves"
    ALLOWS = "Your engine allows some illegal moves"
    RESULT = "A move has another result in your engine"
    REFUSES = "Your engine refuses some valid positions"
    CODE = "Your engine gives another code for a refusal"


class Symptom(NamedTuple):
    """`traits` say which moves or positions, and `fields` what is wrong after them."""

    family: Family
    traits: tuple[str, ...]
    fields: frozenset[str] = frozenset()

    def is_within(self, other: "Symptom") -> bool:
        """Whether this shows nothing that the other does not."""
        has_less = set(self.traits) <= set(other.traits) and self.fields <= other.fields
        return self.family is other.family and has_less

    def __str__(self) -> str:
        traits = f": {', '.join(self.traits)}" if self.traits else ""
        fields = f" It differs in {', '.join(sorted(self.fields))}." if self.fields else ""
        return f"{self.family}{traits}.{fields}"


def split(difference: Difference) -> Iterator[tuple[Symptom, Difference]]:
    """One list of moves may be wrong in several ways. Each part has only the moves of one."""
    faces = faces_of(difference.game.game)
    if not difference.missing and not difference.extra:
        yield _symptom(difference, faces), difference
    parts: dict[Symptom, Difference] = {}

    def part(symptom: Symptom) -> Difference:
        if symptom not in parts:
            parts[symptom] = replace(difference, missing=[], extra=[])
        return parts[symptom]

    for move in difference.missing:
        part(_lacks(str(move), faces)).missing.append(move)
    for extra in difference.extra:
        part(_allows(extra)).extra.append(extra)
    yield from parts.items()


def ranks_in(difference: Difference) -> set[str]:
    """The ranks that every move of the difference has."""
    faces = faces_of(difference.game.game)
    moves = [*difference.missing, *difference.question.moves]
    moves_as_text = [*map(str, moves), *(each.move for each in difference.extra)]
    moves_as_text += [attempt.move for attempt in difference.question.attempts]
    ranks = [_ranks(move.split(), faces) for move in moves_as_text]
    return set.intersection(*ranks) if ranks else set()


def _symptom(difference: Difference, faces: Faces) -> Symptom:
    game, move, attempt = difference.game, difference.move, difference.attempt
    if attempt is not None:
        violation = game.validate(attempt.move, attempt.player)
        if violation is None:
            return _lacks(attempt.move, faces)
        if difference.fields[0].path == "rule":
            return Symptom(Family.CODE, (violation.rule,))
        return _allows(Extra(attempt.move, violation.rule, ""))
    if difference.refusal is not None and move is not None:
        return _lacks(str(move), faces)
    if difference.refusal is not None:
        return Symptom(Family.REFUSES, _on_the_table(difference, faces))
    fields = frozenset(path.partition("[")[0].partition(".")[0] for path, _, _ in difference.fields)
    if move is None:
        return Symptom(Family.RESULT, ("the first deal",), fields)
    # The first event only repeats the move.
    events = game.apply(move, difference.question.player).events[1:]
    names = dict.fromkeys(f"with {name}" for event in events for name in event)
    return Symptom(Family.RESULT, (f"`{verb_of(move)}`", *names), fields)


def _lacks(move: str, faces: Faces) -> Symptom:
    verb, *words = move.split()
    return Symptom(Family.LACKS, (f"`{verb}`", *_looks(words, faces)))


def _allows(extra: Extra) -> Symptom:
    """A move of one word, such as `pass`, is the same move whichever rule refuses it."""
    is_one_word = " " not in extra.move and extra.rule not in _OF_ANY_MOVE
    return Symptom(
        Family.ALLOWS, (f"`{extra.move}`" if is_one_word else f"ours says {extra.rule}",)
    )


def _on_the_table(difference: Difference, faces: Faces) -> tuple[str, ...]:
    """An engine that cannot make some play often cannot read it on the table either."""
    position = whole_position(difference.game)
    laid = [position.get("trick", {}), *position.get("melds", [])]
    return tuple(dict.fromkeys(t for each in laid for t in _looks(each.get("cards", []), faces)))


def _looks(words: list[str], faces: Faces) -> list[str]:
    cards = [card for card in map(faces.card_in, words) if card]
    shape = SHAPES[0 if len(cards) == 1 else 1 if len(_ranks(words, faces)) < 2 else 2]
    special = [f"with {card}" for card in dict.fromkeys(cards) if card in faces.special]
    return [shape, *special] if cards else []


def _ranks(words: list[str], faces: Faces) -> set[str]:
    """A joker counts as the card that it stands for."""
    named = [word.rpartition("=")[2] for word in words if word in faces.rank or "=" in word]
    return {card.strip("".join(faces.suits)) for card in named}
