"""A race from its first game to its report, with the files that it leaves."""

import json
from contextlib import closing, suppress
from dataclasses import dataclass
from pathlib import Path

from cardrules_arena.bots import CannotPlay, bot_named
from cardrules_arena.progress import Progress
from cardrules_arena.standings import Standing, as_lines, standings, whole_deals
from cardrules_arena.table import Played, Table
from cardrules_arena.turn import Json
from cardrules_arena.workers import play_games


@dataclass(frozen=True)
class Result:
    table: Table
    deals: int
    standings: list[Standing]
    is_complete: bool

    def lines(self) -> list[str]:
        table = self.table
        if not self.deals:
            return ["No deal was played from every seat."]
        return [
            f"{table.game}, {table.preset}: {self.deals * table.players:,} games, each deal from "
            f"all {table.players} seats. A fair share of wins is {1 / table.players:.1%}. "
            "Intervals are at 95%.",
            *as_lines(self.standings),
        ]

    def to_json(self) -> Json:
        table = self.table
        return {
            "game": table.game,
            "players": table.players,
            "preset": table.preset,
            "rules": table.rules,
            "seed": str(table.seed),
            "games": self.deals * table.players,
            "bots": [standing.to_json() for standing in self.standings],
        }


def race(table: Table, games: int, timeout: float, jobs: int, records: Path | None) -> Result:
    """After Ctrl-C, the result of the deals so far. Raises `CannotPlay` or `OSError`."""
    games += -games % table.players
    for name in table.lineup:
        bot_named(name, timeout)
    if records is not None:
        records.mkdir(parents=True, exist_ok=True)
        if any(records.iterdir()):
            raise CannotPlay(f"{records} is not empty. Records need a folder of their own.")
    played: list[Played] = []
    with (
        suppress(KeyboardInterrupt),
        closing(Progress(games)) as progress,
        closing(play_games(table, games, timeout, jobs)) as playing,
    ):
        for game in playing:
            if records is not None:
                _save(game, records)
            game.record.clear()
            played.append(game)
            for bot, conduct in zip(game.bots, game.conduct, strict=True):
                progress.tell_faults(bot, game.number, conduct)
            progress.played(len(played))
    deals = whole_deals(table, played)
    return Result(table, len(deals), standings(table, deals) if deals else [], len(played) == games)


def _save(game: Played, folder: Path) -> None:
    """A record has no place for who played, so games.jsonl says that."""
    name = f"game-{game.number:05}.json"
    (folder / name).write_text(json.dumps(game.record, indent=1) + "\n")
    entry = {"record": name, "bots": game.bots, "scores": game.scores, "winners": game.winners}
    with (folder / "games.jsonl").open("a") as index:
        print(json.dumps(entry), file=index)
