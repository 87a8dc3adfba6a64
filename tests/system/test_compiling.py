"""setup.py with the real mypyc and C compiler, on an engine small enough to build in seconds."""

import contextlib
import os
import pty
import shutil
import subprocess
import sys
import zipfile

import pytest

from tests.support.checkout import copy_of

QUICK = '''"""It checks its own arguments."""

USUAL = [1]


class Pile:
    """A "pile" of ♠ and \\\\n, or is it??)

    More.
    """

    def __init__(self, cards: list[int] = USUAL, *, face_up: bool = False) -> None:
        self.cards = cards

    @property
    def size(self) -> int:
        """How many."""
        return len(self.cards)

    def show(self, how: str = "all") -> str:
        """In words."""
        return repr(how)

    def undocumented(self) -> None:
        pass


class Hand(Pile):
    def show(self, how: str = "all") -> str:
        """To its holder."""
        return repr(how)


def show(first: int, /, *others: int, piles: list[int] = USUAL) -> str:
    """Not a method."""
    return repr(first)
'''
DESCRIBE = """
from inspect import signature
from cardrules import quick
from cardrules.quick import Hand, Pile, show

print(quick.__file__.rpartition(".")[2])
for each in quick, Pile, Pile.size, Pile.show, Pile.undocumented, Hand, Hand.show, show:
    print(ascii(each.__doc__))
print(signature(Pile), signature(Pile().show), signature(show), Pile().show(3), sep="\\n")
"""
ENGINE = {
    "__init__.py": "",
    "quick.py": QUICK,
    "also_quick.py": "ONE = 1\n",
    "slow.py": '"""Never compiled."""\n',
    "tools/__init__.py": '"""This package is never\ncompiled."""\n',
    "tools/tool.py": "",
}


@pytest.fixture
def project(tmp_path):
    copy_of(tmp_path, "setup.py", "compiling", "pyproject.toml", "README.md", "LICENSE")
    for folder in ("engine/cardrules/tools", "service", "conformance"):
        (tmp_path / folder).mkdir(parents=True)
    for name, code in ENGINE.items():
        (tmp_path / "engine/cardrules" / name).write_text(code, "utf-8")
    return tmp_path


def build(project, **variables):
    """Runs pip in a terminal of its own. Gives what was shown there, and the wheel if any."""
    command = [sys.executable, "-m", "pip", "wheel", "--no-deps", "--no-build-isolation", project]
    user_side, program_side = pty.openpty()
    pip = subprocess.Popen(
        command,
        cwd=project,
        env=os.environ | {"CARDRULES_COMPILE": "auto"} | variables,
        preexec_fn=lambda: os.login_tty(program_side),
    )
    os.close(program_side)
    shown = b""
    with open(user_side, "rb", buffering=0) as terminal, contextlib.suppress(OSError):
        while piece := terminal.read(4096):
            shown += piece
    pip.wait()
    return shown.decode(), next(project.glob("*.whl"), None)


def compiled_in(wheel):
    with zipfile.ZipFile(wheel) as archive:
        return {name.split(".")[0] for name in archive.namelist() if name.endswith(".so")}


@pytest.fixture
def failing_compiler(project):
    """It works, until it is given the C of one module."""
    compiler = project / "cc"
    compiler.write_text('#!/bin/sh\ncase "$*" in *___also_quick.c*) exit 1;; esac\nexec cc "$@"\n')
    compiler.chmod(0o755)
    return str(compiler)


def test_modules_are_compiled_as_their_docstrings_ask_and_keep_them(project):
    shown, wheel = build(project)
    assert "could not compile" not in shown
    assert not wheel.name.endswith("-any.whl")
    names = ["_engine__mypyc", "quick", "also_quick"]
    assert compiled_in(wheel) == {f"cardrules/{name}" for name in names}

    shutil.unpack_archive(wheel, project / "installed", "zip")
    python = [sys.executable, "-S", "-c", DESCRIBE]
    assert subprocess.check_output(python, cwd=project / "installed", text=True).splitlines() == [
        "so",
        "'It checks its own arguments.'",
        ascii('A "pile" of ♠ and \\n, or is it??)\n\nMore.'),
        "'How many.'",
        "'In words.'",
        "None",
        "None",
        "'To its holder.'",
        "'Not a method.'",
        "(cards=Ellipsis, *, face_up=False)",
        "(how='all')",
        "(first, /, *others, piles=Ellipsis)",
        "3",
    ]


def test_a_compile_that_fails_part_way_leaves_a_pure_wheel_and_a_warning(project, failing_compiler):
    shown, wheel = build(project, CC=failing_compiler)
    assert "WARNING: cardrules could not compile its engine" in shown
    assert wheel.name.endswith("-py3-none-any.whl")
    assert compiled_in(wheel) == set()
    assert zipfile.Path(wheel, "cardrules/quick.py").exists()
    assert failing_compiler in zipfile.Path(wheel, "cardrules/not_compiled.txt").read_text()


def test_an_engine_that_mypyc_refuses_is_installed_pure(project):
    (project / "engine/cardrules/wrong.py").write_text("ONE: str = 1\n")
    shown, wheel = build(project)
    assert "mypyc refused it" in shown
    assert compiled_in(wheel) == set()


def test_a_failing_compile_is_an_error_when_compiling_is_required(project, failing_compiler):
    shown, wheel = build(project, CC=failing_compiler, CARDRULES_COMPILE="yes")
    assert wheel is None
    assert "also_quick.c" in shown


def test_compiling_is_skipped_on_request_and_nothing_of_an_earlier_build_remains(project):
    stale = project / "build/lib/cardrules/quick.so"
    stale.parent.mkdir(parents=True)
    stale.touch()
    shown, wheel = build(project, CARDRULES_COMPILE="no")
    assert "could not compile" not in shown
    assert compiled_in(wheel) == set()
    assert not zipfile.Path(wheel, "cardrules/not_compiled.txt").exists()
