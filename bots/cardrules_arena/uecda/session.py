"""Playing all of a server's games, and what they show."""

from contextlib import closing
from dataclasses import asdict, dataclass, field

from cardrules_arena.bots import CannotPlay
from cardrules_arena.intervals import Estimate, mean_of_series
from cardrules_arena.progress import Progress
from cardrules_arena.seat import Conduct
from cardrules_arena.standings import conduct_json, time_outs, time_taken
from cardrules_arena.turn import Json
from cardrules_arena.uecda.client import Client, Finished, checked_name, connect
from cardrules_arena.workers import started

# The tax ties each game to the next, and hardly to one that is this many games later.
_GAMES_A_SAMPLE = 20


@dataclass
class Session:
    """`stopped_by` is whatever came before the server's last game."""

    bot: str
    player: int
    games: list[Finished] = field(default_factory=list)
    stopped_by: BaseException | None = None

    def lines(self) -> list[str]:
        lines = [f"Games played: {len(self.games):,}. Points a game, with intervals at 95%:"]
        for player, points in enumerate(self._points()):
            whose = f"  {self.bot}" if player == self.player else ""
            lines.append(f"player {player}  {points.written('.2f')}{whose}")
        if by_lot := self._ended_by_lot():
            lines.append(f"Games that the server ended by lot, which are left out: {by_lot}")
        conduct = self._conduct()
        return [
            *lines,
            f"ms a move: {time_taken(conduct)}; timed out: {time_outs(conduct)}; "
            f"plays that the server refused: {self._refused()}",
        ]

    def to_json(self) -> Json:
        return {
            "bot": self.bot,
            "player": self.player,
            "games": len(self.games),
            "endedByLot": self._ended_by_lot(),
            "points": [asdict(points) for points in self._points()],
            "refused": self._refused(),
        } | conduct_json(self._conduct())

    def _points(self) -> list[Estimate]:
        by_player = zip(*(game.points for game in self.games if game.points), strict=True)
        return [mean_of_series(points, _GAMES_A_SAMPLE) for points in by_player]

    def _ended_by_lot(self) -> int:
        return sum(game.points is None for game in self.games)

    def _refused(self) -> int:
        return sum(game.refused for game in self.games)

    def _conduct(self) -> Conduct:
        return Conduct.total(game.conduct for game in self.games)


def play_session(bot_name: str, address: str, name: str, seed: int, timeout: float) -> Session:
    """Raises `CannotPlay` or `OSError` if it gets no seat."""
    name = checked_name(name)
    # The bot is loaded first: the server waits only two seconds for a greeting.
    with started([bot_name], timeout) as [bot], closing(connect(address)) as server:
        client = Client(server, name, bot, seed)
        session = Session(bot_name, client.player)
        with closing(Progress()) as progress:
            try:
                for game in client.games():
                    progress.tell_faults(bot_name, len(session.games), game.conduct)
                    session.games.append(game)
                    progress.played(len(session.games))
            except (CannotPlay, OSError, KeyboardInterrupt) as error:
                session.stopped_by = error
    return session
