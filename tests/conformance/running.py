"""Running the real command against adapters that are written on the spot."""

import contextlib
import os
import shlex
import socket
import subprocess
import sys
import textwrap
from pathlib import Path

from cardrules_conformance.run import Plan, run
from cardrules_conformance.scope import scope_of
from tests.conformance.engine_adapter import answer
from tests.support.server import CARDRULES, clean_environment, run_cardrules
from tests.support.shared_data import ROOT

HERE = Path(__file__).parent
EXAMPLE = ROOT / "examples/adapter"
CORRECT = shlex.join([sys.executable, str(HERE / "engine_adapter.py")])
# One position is enough to try a fault of the adapter, and it is quick.
A_POSITION = '{"hands": [{"cards": ["7H"]}, {"cards": ["2C"]}]}'
ONE_QUESTION = ("--game", "battle_line", "--position", A_POSITION)


def adapter(folder, body):
    """The command of an adapter that runs `body` on the right answer `a` to each question `q`."""
    path = folder / "an adapter.py"
    path.write_text(
        f"import os, sys, time\nsys.path.insert(0, {str(HERE)!r})\n"
        "from engine_adapter import answer, serve\n"
        "def changed(q):\n    a = answer(q)\n"
        f"{textwrap.indent(textwrap.dedent(body), '    ')}\n    return a\n"
        "serve(changed)\n",
        "utf-8",
    )
    return shlex.join([sys.executable, str(path)])


@contextlib.contextmanager
def example_over_http():
    """The URL of the example adapter, which may take a moment to listen."""
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    with subprocess.Popen(["node", EXAMPLE / "adapter.mjs", str(port)]) as process:
        try:
            yield f"http://127.0.0.1:{port}"
        finally:
            process.terminate()


def conform(*flags, **settings):
    return run_cardrules("conform", *flags, **settings)


def repeat_commands(report):
    lines = [line.strip() for line in report.splitlines()]
    return [line for line in lines if line.startswith("cardrules conform")]


def in_a_shell(command):
    """As a user would paste it."""
    script = f'cardrules() {{ {shlex.join(CARDRULES)} "$@"; }}\n{command}'
    return subprocess.run(
        ["bash", "-c", script],
        env=clean_environment(),
        capture_output=True,
        encoding="utf-8",
        timeout=300,
        check=False,
    )


def is_running(pid):
    """A process that has ended but is still to be reaped does not count."""
    try:
        os.kill(pid, 0)
        stat = Path(f"/proc/{pid}/stat")
        return not (Path("/proc").exists() and ") Z" in stat.read_text())
    except (ProcessLookupError, FileNotFoundError):
        return False


class Changed:
    """An adapter in this process: `change` turns a question and the right answer into its own."""

    def __init__(self, change=lambda question, answer: answer):
        self.change = change
        self.asked = []

    def ask(self, message):
        self.asked.append(message)
        return self.change(message, answer(message))

    def close(self):
        pass


def outcome_of(adapter, game, *flags, turns=0, refusals=False, **plan):
    """`flags` are the preset, the rules and the players."""
    scope = scope_of(game, *flags, refusals=refusals)
    return run(adapter, Plan([scope], 0, turns, **plan), lambda *_: None)


def failed(outcome):
    assert outcome.error is None
    return [result.id for result in outcome.results if result.is_bad]


def of_the_first_edition(question, answer):
    """A change for `Changed`: the adapter opts in to nothing."""
    return {key: value for key, value in answer.items() if key not in ("edition", "deals")}
