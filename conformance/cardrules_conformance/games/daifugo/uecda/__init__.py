"""UECda logs: telling them by their content, checking their games, and saving those as records."""

import re
from collections.abc import Iterator
from pathlib import Path

from cardrules.core.text import plain
from cardrules_conformance.games.daifugo.uecda import client_log, server_log
from cardrules_conformance.games.daifugo.uecda.checking import Checked, Disagreement, check
from cardrules_conformance.games.daifugo.uecda.logged_game import Line, LoggedGame
from cardrules_service.records.files import UnreadableFile, write_record

FORMATS = "the logs of UECda's clients (.dat) and of its server"


def read_log(text: str) -> list[LoggedGame] | None:
    """None if the text is no UECda log. Raises `UnreadableFile` for a damaged one."""
    stripped = [line.strip() for line in re.split(r"\r*\n|\r", plain(text))]
    lines = [Line(number, line) for number, line in enumerate(stripped, start=1) if line]
    for line in lines:
        if server_log.SIGNATURE.match(line.text):
            return _at_least_one(server_log.read_games(lines))
        if client_log.SIGNATURE.match(line.text):
            return _at_least_one(client_log.read_games(lines))
    return None


class LogReport:
    """What checking each game of a log found."""

    def __init__(self, games: list[LoggedGame], language: str = "en") -> None:
        self.agreed: list[tuple[LoggedGame, Checked]] = []
        self.disagreements: list[str] = []
        for before, logged in zip([None, *games], games, strict=False):
            try:
                self.agreed.append((logged, check(logged, before, language)))
            except Disagreement as error:
                self.disagreements.append(f"game {logged.number}, {error}")

    def summary(self) -> str:
        games = len(self.agreed) + len(self.disagreements)
        turns = sum(len(logged.turns) for logged, _ in self.agreed)
        refused = sum(len(checked.refusals) for _, checked in self.agreed)
        return (
            f"UECda log; games that follow the rules: {len(self.agreed)} of {games}, "
            f"with {turns} turns; plays refused there and here: {refused}"
        )

    def save_records(self, folder: Path, stem: str) -> None:
        """Saves each game that follows the rules. Raises `OSError`, and replaces no other file."""
        folder.mkdir(parents=True, exist_ok=True)
        for logged, checked in self.agreed:
            path = folder / f"{stem}-{logged.number:05}.json"
            data = write_record(checked.record).encode()
            if not (path.is_file() and path.read_bytes() == data):
                with path.open("xb") as file:
                    file.write(data)


def _at_least_one(games: Iterator[LoggedGame]) -> list[LoggedGame]:
    if found := list(games):
        return found
    raise UnreadableFile("It is a UECda log with no game in it.")
