"""Planted bugs: one-line patches to a copy of the engine, which then runs as someone else's."""

import compileall
import shlex
import shutil
import sys
import tempfile
import tomllib
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path

from cardrules_conformance.adapters.process import ProcessAdapter
from cardrules_conformance.checks import suite_checks
from cardrules_conformance.play.explorer import explore
from cardrules_conformance.questions import Examiner
from cardrules_conformance.scope import scope_of
from cardrules_service.cli.conform import conform
from tests.support.random_games import GAME_IDS
from tests.support.shared_data import ROOT

ENGINE = ROOT / "engine/cardrules"
HERE = Path(__file__).parent
DEFAULTS = {option.name: option.default for option in conform.params}


@dataclass(frozen=True)
class Bug:
    game: str
    name: str
    file: str
    old: str
    new: str

    def patched(self):
        text = (ENGINE / self.file).read_text("utf-8")
        found = text.count(self.old)
        assert found == 1, (
            f"{self.name}: {self.file} has {self.old!r} {found} times; mend the patch"
        )
        return text.replace(self.old, self.new)


BUGS = [
    Bug(path.stem, name, *patch)
    for path in sorted(HERE.glob("bugs/*.toml"))
    for name, patch in tomllib.loads(path.read_text("utf-8")).items()
]


def copy_engine(folder):
    """Without compiled modules, which would hide a patch."""
    ignore = shutil.ignore_patterns("*.so", "*.pyd", "__pycache__")
    compileall.compile_dir(shutil.copytree(ENGINE, folder / "cardrules", ignore=ignore), quiet=1)
    return folder


def planted(bug, clean, folder):
    """The command of an adapter around a copy of `clean` that has the bug."""
    shutil.copytree(clean, folder)
    path = folder / "cardrules" / bug.file
    path.write_text(bug.patched(), "utf-8")
    for stale in path.parent.glob(f"__pycache__/{path.stem}.*"):
        stale.unlink()
    return adapter_command(folder)


def adapter_command(folder):
    # Without site-packages, the copy is the only engine that Python can find.
    words = ["env", f"PYTHONPATH={folder}", sys.executable, "-S", str(HERE / "engine_adapter.py")]
    return shlex.join(words)


def first_catch(examiner, questions):
    """How many questions it took to find a wrong move or result, or None. A refusal is neither."""
    for number, question in enumerate(questions, 1):
        if any(found.refusal is None for found in examiner.differences(question)):
            return number
    return None


def default_questions(game, seed=DEFAULTS["seed"]):
    """Those of a default run's suite, and of its seeded play. No answer changes them."""
    scope = scope_of(game)
    suite = [question for check in suite_checks(scope) for question in check.questions]
    return suite, list(explore(scope, seed, DEFAULTS["turns"]))


def hunt(game, *question_lists):
    """For each bug of the game, `first_catch` by each list of questions."""
    catches = {}
    with tempfile.TemporaryDirectory() as scratch:
        clean = copy_engine(Path(scratch, "clean"))
        for number, bug in enumerate(bug for bug in BUGS if bug.game == game):
            command = planted(bug, clean, Path(scratch, str(number)))
            with closing(ProcessAdapter(command, timeout=60)) as adapter:
                catches[bug] = [first_catch(Examiner(adapter), each) for each in question_lists]
    return catches


if __name__ == "__main__":
    print("| game | bugs | caught | by the suite alone | by seeded play alone |")
    print("|---|---|---|---|---|")
    for game in GAME_IDS:
        found = list(hunt(game, *default_questions(game)).values())
        counts = [
            sum(map(any, found)),
            *(sum(map(bool, each)) for each in zip(*found, strict=True)),
        ]
        print(f"| `{game}` | {len(found)} | {' | '.join(map(str, counts))} |", flush=True)
