"""The published suite, as its files hold it."""

import json
import shutil
from pathlib import Path

from cardrules_conformance.common import Json

SUITE = Path(__file__).parent / "suite"


def read_file(path: Path) -> Json:
    data: Json = json.loads(path.read_text("utf-8"))
    return data


def cases_of(game: str) -> list[Json]:
    return [
        case for path in sorted(SUITE.glob(f"{game}/*.json")) for case in read_file(path)["cases"]
    ]


def deals_of(game: str) -> list[Json]:
    return [deal for deal in read_file(SUITE / "shuffles.json")["deals"] if deal["game"] == game]


def trees_of(game: str) -> list[Json]:
    return [tree for tree in read_file(SUITE / "perft.json")["trees"] if tree["game"] == game]


def export(folder: Path) -> int:
    """Copies the suite, and returns how many files it has. Raises `OSError`."""
    paths = sorted(SUITE.rglob("*.json"))
    for path in paths:
        copy = folder / path.relative_to(SUITE)
        copy.parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(path, copy)
    return len(paths)
