"""The engine beside that of the first release, each in a process of its own."""

import contextlib
import os
import subprocess
import sys
from collections.abc import Callable, Iterator
from functools import partial

from benchmarks.engine_rates import WORKS
from benchmarks.ratios import HEADER, race


def released_python() -> str:
    """A Python that has the first release compiled. `run.py bench` installs and names it."""
    return os.environ.get("RELEASED_PYTHON") or sys.exit("Use `python3 run.py bench`.")


@contextlib.contextmanager
def engine_under(python: str) -> Iterator[Callable[[int], float]]:
    command = [python, "-m", "benchmarks.engine_rates"]
    pipe = subprocess.PIPE
    with subprocess.Popen(command, stdin=pipe, stdout=pipe, text=True) as process:

        def measure(work: int) -> float:
            assert process.stdin
            assert process.stdout
            print(work, file=process.stdin, flush=True)
            return float(process.stdout.readline())

        yield measure


def run(rounds: int) -> None:
    print(HEADER)
    with engine_under(sys.executable) as ours, engine_under(released_python()) as theirs:
        for number, work in enumerate(WORKS):
            race(work, partial(ours, number), "570c862", partial(theirs, number), rounds)
