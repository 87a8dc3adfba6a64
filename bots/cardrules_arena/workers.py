"""Playing a table's games in several processes. The results do not depend on how many."""

import multiprocessing
import os
import signal
import sys
from collections.abc import Generator, Iterable, Iterator, Sequence
from contextlib import ExitStack, chdir, closing, contextmanager
from multiprocessing.connection import Connection, wait
from multiprocessing.sharedctypes import Synchronized
from pathlib import Path
from typing import cast

from cardrules import CardRulesError
from cardrules_arena.bots import Bot, CannotPlay, bot_named
from cardrules_arena.table import Played, Table


@contextmanager
def started(names: Sequence[str], timeout: float) -> Iterator[list[Bot]]:
    """Each seat has its own bot, so that no program sees two hands."""
    bots = [bot_named(name, timeout) for name in names]
    with ExitStack() as stack:
        for bot in bots:
            stack.enter_context(closing(bot)).start()
        yield bots


def play_games(
    table: Table, games: int, timeout: float, jobs: int
) -> Generator[Played, None, None]:
    """In the order in which they end. Raises `CannotPlay`."""
    if jobs == 1:
        yield from _play(table, range(games), timeout)
        return
    context = multiprocessing.get_context("spawn")
    folder, pipes = Path.cwd(), []
    with ExitStack() as stack:
        # A new Python imports from its working folder, where a signal.py would hide the real one.
        with chdir(Path(__file__).parent):
            begun = context.Value("q", 0)
            for _ in range(min(jobs, games)):
                ours, theirs = context.Pipe(duplex=False)
                work = (table, games, timeout, folder, begun, theirs)
                worker = context.Process(target=_work, args=work)
                worker.start()
                theirs.close()
                stack.callback(worker.join)
                stack.callback(worker.terminate)
                pipes.append(stack.enter_context(ours))
        while pipes:
            for pipe in cast("list[Connection]", wait(pipes)):
                try:
                    result = pipe.recv()
                except EOFError:
                    raise CannotPlay("A worker stopped in the middle of a game.") from None
                if isinstance(result, CannotPlay):
                    raise result
                if result is None:
                    pipes.remove(pipe)
                else:
                    yield result


def _play(table: Table, numbers: Iterable[int], timeout: float) -> Generator[Played, None, None]:
    with started(table.lineup, timeout) as bots:
        for number in numbers:
            yield table.play(number, bots)


def _work(
    table: Table,
    games: int,
    timeout: float,
    folder: Path,
    begun: "Synchronized[int]",
    results: Connection,
) -> None:
    """Sends each game, and then None or what stopped it."""
    os.chdir(folder)
    # The command ends its workers, and each must still end its bots.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, lambda *_: sys.exit())

    def next_number() -> int:
        with begun.get_lock():
            begun.value += 1
            return min(begun.value - 1, games)

    try:
        with closing(_play(table, iter(next_number, games), timeout)) as playing:
            for played in playing:
                results.send(played)
        results.send(None)
    except (CannotPlay, CardRulesError) as error:
        results.send(CannotPlay(str(error)))
