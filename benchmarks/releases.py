"""Earlier releases, installed from git's history, to measure this tree beside."""

import os
import subprocess
import sys
import tempfile
import venv
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).resolve().parent.parent
LAST_RELEASE = "ee419da"


class Seconds(NamedTuple):
    elapsed: float
    cpu: float


def released_python(commit: str = LAST_RELEASE) -> str:
    """The Python that RELEASED_PYTHON names, or else one in .venv, set up on first use."""
    if given := os.environ.get("RELEASED_PYTHON"):
        return given
    if not (_home(commit) / "installed").exists():
        install_release(commit)
    return str(_home(commit) / "bin/python")


def install_release(commit: str) -> Seconds:
    """Installs it afresh, with its own Hearts if it has one. Gives the time without Hearts."""
    print(f"Installing {commit}, which takes about five minutes ...", file=sys.stderr, flush=True)
    home = _home(commit)
    # From a copy: given a git URL, pip would take the wheel that it built last time.
    with tempfile.TemporaryDirectory() as source:
        archive = subprocess.check_output(["git", "archive", commit], cwd=ROOT)
        subprocess.run(["tar", "-x", "-C", source], input=archive, check=True)
        seconds = install(Path(source), home)
        if (hearts := Path(source, "examples/hearts")).exists():
            _pip_install(hearts, home)
    (home / "installed").touch()
    return seconds


def install(source: Path, home: Path) -> Seconds:
    """Times a plain `pip install`, which must compile, into a new environment."""
    venv.create(home, clear=True, with_pip=True, symlinks=True)
    before = os.times()
    _pip_install(source, home)
    after = os.times()
    user = after.children_user - before.children_user
    system = after.children_system - before.children_system
    return Seconds(after.elapsed - before.elapsed, user + system)


def _pip_install(source: Path, home: Path) -> None:
    pip = [str(home / "bin/python"), "-I", "-m", "pip", "--disable-pip-version-check"]
    variables = os.environ | {"CARDRULES_COMPILE": "yes"}
    subprocess.run([*pip, "install", "--quiet", source], env=variables, check=True)


def _home(commit: str) -> Path:
    return ROOT / ".venv" / commit
