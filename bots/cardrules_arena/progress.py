"""What a command says on standard error while it plays."""

import sys
import time

from cardrules.core.text import printable
from cardrules_arena.seat import Conduct

_CLEAR_LINE = "\r\x1b[K"


class Progress:
    """A terminal gets one line that is drawn again, and a log gets a new line now and then."""

    def __init__(self, games: int | None = None) -> None:
        self._games = games
        self._is_terminal = sys.stderr.isatty()
        self._pause = 0.1 if self._is_terminal else 30.0
        self._began = self._shown_at = time.monotonic()
        self._faults_told: set[tuple[str, str]] = set()

    def played(self, done: int) -> None:
        now = time.monotonic()
        if now - self._shown_at < self._pause:
            return
        self._shown_at = now
        line = f"games played: {done:,}"
        if self._games:
            left = (now - self._began) * (self._games - done) / done
            line += f" of {self._games:,}, with about {left:,.0f} s to go"
        self._clear_and_write(line if self._is_terminal else line + "\n")

    def tell_faults(self, bot: str, game: int, conduct: Conduct) -> None:
        """Only a bot's first of each kind."""
        for kind, cause in conduct.causes.items():
            if (bot, kind) not in self._faults_told:
                self._faults_told.add((bot, kind))
                lines = f"{bot} was timed out in game {game} ({kind}). {cause}".splitlines()
                self._clear_and_write("\n  | ".join(printable(_unbarred(x)) for x in lines) + "\n")

    def close(self) -> None:
        self._clear_and_write("")

    def _clear_and_write(self, text: str) -> None:
        print(_CLEAR_LINE * self._is_terminal + text, end="", file=sys.stderr, flush=True)


def _unbarred(line: str) -> str:
    """Every line that a bot wrote gets one bar, which keeps a CI system from obeying it."""
    return line.removeprefix("  | ")
