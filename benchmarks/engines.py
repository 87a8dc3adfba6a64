"""The engine beside that of the last release, each in a process of its own on the same core."""

import contextlib
import subprocess
import sys
from argparse import Namespace
from collections.abc import Callable, Iterator
from functools import partial

from benchmarks.cores import on_core
from benchmarks.engine_rates import works_of
from benchmarks.ratios import HEADER, race
from benchmarks.releases import LAST_RELEASE, ROOT, released_python


@contextlib.contextmanager
def engine_under(*python: str) -> Iterator[Callable[[str], float]]:
    command = [*on_core(0), *python, "-m", "benchmarks.engine_rates"]
    pipe = subprocess.PIPE
    with subprocess.Popen(command, stdin=pipe, stdout=pipe, text=True, cwd=ROOT) as process:

        def measure(work: str) -> float:
            assert process.stdin
            assert process.stdout
            print(work, file=process.stdin, flush=True)
            return float(process.stdout.readline() or sys.exit(f"{python[0]} failed at {work}."))

        yield measure


def run(options: Namespace) -> None:
    # With -E, a PYTHONPATH that names our engine does not reach the release.
    with engine_under(sys.executable) as ours, engine_under(released_python(), "-E") as theirs:
        print(HEADER)
        for work in works_of(options.game):
            race(work, partial(ours, work), LAST_RELEASE, partial(theirs, work), options.rounds)
