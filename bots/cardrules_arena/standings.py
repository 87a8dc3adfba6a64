"""What a race shows of each bot."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import asdict, dataclass
from statistics import fmean

from cardrules_arena.bots import FAULTS
from cardrules_arena.intervals import Estimate, mean_of, share_of
from cardrules_arena.seat import Conduct
from cardrules_arena.table import Played, Table
from cardrules_arena.turn import Json

Deal = list[Played]


@dataclass(frozen=True)
class Standing:
    """For one seat of the bot, in one game. `lead` is its score less the other bots' mean."""

    bot: str
    seats: int
    wins: Estimate
    score: Estimate
    lead: Estimate
    conduct: Conduct

    def to_json(self) -> Json:
        estimates = {name: asdict(getattr(self, name)) for name in ("wins", "score", "lead")}
        return {"bot": self.bot, "seats": self.seats} | estimates | conduct_json(self.conduct)


def whole_deals(table: Table, games: Iterable[Played]) -> list[Deal]:
    """Those that every bot has played from every seat."""
    deals: dict[int, Deal] = defaultdict(list)
    for game in sorted(games, key=lambda game: game.number):
        deals[game.number // table.players].append(game)
    return [deal for deal in deals.values() if len(deal) == table.players]


def standings(table: Table, deals: Sequence[Deal]) -> list[Standing]:
    return [_standing(table, bot, deals) for bot in dict.fromkeys(table.lineup)]


def _standing(table: Table, bot: str, deals: Sequence[Deal]) -> Standing:
    sittings = [
        [(game, player) for game in deal for player, name in enumerate(game.bots) if name == bot]
        for deal in deals
    ]

    def samples(measure: Callable[[Played, int], float]) -> list[float]:
        """The games of one deal share their cards, so together they are one sample."""
        return [fmean(measure(game, player) for game, player in deal) for deal in sittings]

    return Standing(
        bot,
        table.lineup.count(bot),
        share_of(samples(_share_of_win)),
        mean_of(samples(lambda game, player: game.scores[player])),
        mean_of(samples(_lead)),
        Conduct.total(game.conduct[player] for deal in sittings for game, player in deal),
    )


def _share_of_win(game: Played, player: int) -> float:
    return 1 / len(game.winners) if player in game.winners else 0.0


def _lead(game: Played, player: int) -> float:
    rivals = [
        score for score, bot in zip(game.scores, game.bots, strict=True) if bot != game.bots[player]
    ]
    return game.scores[player] - fmean(rivals or game.scores)


def conduct_json(conduct: Conduct) -> Json:
    return {
        "moves": conduct.moves,
        "meanMs": 1000 * conduct.seconds / max(1, conduct.moves),
        "slowestMs": 1000 * conduct.slowest,
        "timedOut": conduct.timed_out,
    } | {kind: conduct.faults[kind] for kind in FAULTS}


def time_taken(conduct: Conduct) -> str:
    figures = conduct_json(conduct)
    return f"{figures['meanMs']:.1f} (slowest {figures['slowestMs']:.0f})"


def time_outs(conduct: Conduct) -> str:
    faults = ", ".join(f"{conduct.faults[kind]} {kind}" for kind in FAULTS if conduct.faults[kind])
    return f"{conduct.timed_out} ({faults})" if faults else "0"


def as_lines(rows: Sequence[Standing]) -> list[str]:
    cells = [("bot", "seats", "wins", "score", "lead", "ms a move", "timed out")]
    cells += [
        (
            row.bot,
            str(row.seats),
            row.wins.written(".1%"),
            row.score.written(".2f"),
            row.lead.written("+.2f"),
            time_taken(row.conduct),
            time_outs(row.conduct),
        )
        for row in rows
    ]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    return ["  ".join(map(str.ljust, line, widths)).rstrip() for line in cells]
