"""A position and a difference as tables of text. It knows positions only by their shapes."""

from typing import Any

from cardrules import Game, Move
from cardrules.core.text import printable
from cardrules_conformance.common import Json
from cardrules_conformance.comparing import is_grid
from cardrules_conformance.engine import whole_position
from cardrules_conformance.questions import Attempt, Difference
from cardrules_conformance.text import excerpt

MOST_ROWS = 12
MOST_CARDS = 8
WIDEST_COLUMN = 60


def table(rows: list[list[str]]) -> list[str]:
    widths: dict[int, int] = {}
    for row in rows:
        for column, text in enumerate(row[:-1]):
            widths[column] = max(widths.get(column, 0), min(len(text), WIDEST_COLUMN))
    return [
        "  ".join(text.ljust(widths.get(column, 0)) for column, text in enumerate(row)).rstrip()
        for row in rows
    ]


def draw_position(game: Game) -> list[list[str]]:
    """Rows for all that is not empty, off or zero."""
    rows = []
    for name, value in whole_position(game).items():
        if name == "hands":
            for player, hand in enumerate(value):
                note = "  (to act)" if player in game.players_to_act else ""
                rows.append([f"hand {player}", words(hand) + note])
        elif isinstance(value, list) and is_grid(value):
            rows += [["", line] for line in _grid(value)]
        elif isinstance(value, list) and value and isinstance(value[0], dict):
            label = name.removesuffix("s")
            rows += [[f"{label} {n}", words(item)] for n, item in enumerate(value) if _tells(item)]
        elif _tells(value, name) and name != "turn":
            rows.append([name, words(value, MOST_CARDS if _is_pile(value) else None)])
    return [*rows, ["", "(the game is over)"]] if game.finished else rows


def _is_pile(value: Any) -> bool:
    return isinstance(value, dict) and "hidden" in value


def draw_difference(difference: Difference) -> list[str]:
    game, move, player = difference.game, difference.move, difference.question.player
    rows = [
        ["missing", str(each), why_legal(game, each, player)]
        for each in difference.missing[:MOST_ROWS]
    ]
    rows += [
        ["extra", each.move, printable(f"{each.rule}: {each.reason}")]
        for each in difference.extra[:MOST_ROWS]
    ]
    more = len(difference.missing) + len(difference.extra) - len(rows)
    if difference.fields:
        rows.append(["", "ours", "yours"])
        rows += [
            [excerpt(path), _beside(ours, theirs), excerpt(_beside(theirs, ours))]
            for path, theirs, ours in difference.fields[:MOST_ROWS]
        ]
        more = len(difference.fields) - MOST_ROWS
    lines = table(rows) + ([f"and {more} more"] if more > 0 else [])
    if difference.refusal is not None:
        lines.append(
            f"Your engine refused a valid {'move' if move or difference.attempt else 'position'}:"
        )
        lines.append(f"| {difference.refusal}")
    if move is not None:
        lines = [f"After `{move}`:", *lines, f"In our engine: {events_of(game, move, player)}."]
    if difference.attempt is not None:
        who, tried = difference.attempt
        lines = [f"Player {who} tries `{tried}`:", *lines, our_verdict(game, difference.attempt)]
    if difference.question.deal_seed is not None:
        lines = ["The first deal, from the cards as they fell:", *lines]
    return lines if player is None else [f"For player {player}:", *lines]


def our_verdict(game: Game, attempt: Attempt) -> str:
    violation = game.validate(attempt.move, attempt.player)
    if violation is None:
        return why_legal(game, game.resolve(attempt.move, attempt.player), attempt.player)
    return f"{violation.rule}: {violation.message}"


def _beside(value: Any, other: Any) -> str:
    """Of two long lists, only what the other lacks."""
    if isinstance(value, list) and isinstance(other, list):
        own = [item for item in value if item not in other]
        shared = len(value) - len(own)
        if shared > MOST_CARDS:
            return f"{words(own)} and {shared} in common" if own else f"only {shared} in common"
    return words(value)


def why_legal(game: Game, move: Move, player: int | None) -> str:
    return f"No rule forbids it, and it leads to: {events_of(game, move, player)}."


def events_of(game: Game, move: Move, player: int | None) -> str:
    told = [
        f"{name} ({words(fields)})" if fields else name
        for event in game.apply(move, player).events
        for name, fields in event.items()
    ]
    return ", ".join(told) or "no event"


def words(value: Any, most_cards: int | None = None, depth: int = 0) -> str:
    """Any part of a position, in a few words. It may be an adapter's, and so of any shape."""
    if value is None or value == [] or value == {}:
        return "-"
    if depth > 4 or not isinstance(value, (list, dict)):
        return excerpt(value)
    if isinstance(value, list):
        shown = [words(item, most_cards, depth + 1) for item in value[:most_cards]]
        more = f" … ({len(value)} in all)" if len(shown) < len(value) else ""
        return (" | " if isinstance(value[0], dict) else " ").join(shown) + more
    if value.keys() == {"x", "y", "card", "live"}:
        return excerpt(f"{_face(value)} at {value['x']},{value['y']}")
    parts = [
        ("" if name in ("cards", "sides") else f"{name} ") + words(item, most_cards, depth + 1)
        for name, item in value.items()
        if (name, item) != ("hidden", 0)
    ]
    return ", ".join(parts)


def _tells(value: Any, name: str = "") -> bool:
    """Zero is a real player, so a field that may be absent tells something even then."""
    if isinstance(value, dict):
        return any(_tells(item, key) for key, item in value.items())
    if isinstance(value, list):
        return any(_tells(item, "" if name in ("scores", "charges") else "owner") for item in value)
    return bool(value) or (name in ("owner", "discarder") and value is not False)


def _face(cell: Json) -> str:
    return str(cell["card"]) if cell["live"] else f"[{cell['card']}]"


def _grid(cells: list[Json]) -> list[str]:
    """Dead cards are in brackets."""
    faces = {(cell["x"], cell["y"]): _face(cell) for cell in cells}
    xs, ys = (range(min(axis), max(axis) + 1) for axis in zip(*faces, strict=True))
    rows = [["y\\x", *map(str, xs)]]
    rows += [[str(y), *[faces.get((x, y), ".") for x in xs]] for y in ys]
    return ["".join(text.center(6) for text in row).rstrip() for row in rows]
