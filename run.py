#!/usr/bin/env python3
"""Sets up .venv on first use, then runs one task.

python3 run.py serve [FLAGS]    start the service
python3 run.py test [ARGS]      run the quick tests, or all those under the paths given
python3 run.py lint             run the linters, the type checker and the import rules
python3 run.py generate         regenerate what follows from the protos, the pages and the version
python3 run.py release FOLDER   build the wheel, the sdist and each client's package
python3 run.py bench [PARTS]    compile the engine, and measure it beside the last release
python3 run.py COMMAND [ARGS]   any other `cardrules` command, such as keygen
"""

import hashlib
import os
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
BENCH_VENV = VENV / "bench"
PACKAGES = ("engine", "service", "conformance", "bots")
TOOLS = "Scripts" if os.name == "nt" else "bin"

LINTERS = [
    ["ruff", "check", "."],
    ["ruff", "format", "--check", "."],
    ["mypy"],
    ["lint-imports"],
    ["buf", "lint"],
    ["buf", "format", "--diff", "--exit-code"],
]


def set_up(extra: str) -> None:
    """Installs the project with one set of extras, to run from the checkout."""
    install(VENV, extra, ["--editable", with_extra(extra)], [ROOT / "pyproject.toml"])


def with_extra(extra: str) -> str:
    return f".[{extra}]" if extra else "."


def install(folder: Path, extra: str, targets: list[str], inputs: list[Path]) -> None:
    """Does nothing if the inputs are as they were at the last installation."""
    stamp = folder / f"installed-{extra or 'service'}"
    wanted = hashlib.sha256(b"".join(map(Path.read_bytes, inputs)) + bytes(ROOT)).hexdigest()
    if stamp.exists() and stamp.read_text() == wanted:
        return
    print(f"Setting up {folder.relative_to(ROOT)} ...", file=sys.stderr, flush=True)
    if not any((folder / TOOLS).glob("pip*")):
        venv.create(folder, with_pip=True, symlinks=os.name != "nt")
    # As a variable, the setting also reaches the pip that installs the build's own tools.
    if run(["python", "-m", "pip", "install", "--quiet", *targets], folder, PIP_COMPILE="no"):
        sys.exit("The installation failed; pip's message is above.")
    stamp.write_text(wanted)


def run(command: list[str], folder: Path = VENV, **variables: str) -> int:
    tool = folder / TOOLS / command[0]
    return subprocess.call([tool, *command[1:]], cwd=ROOT, env=os.environ | variables)


def test(arguments: list[str]) -> int:
    chosen = []
    if not any((ROOT / each.partition("::")[0]).exists() for each in arguments if each):
        print("The long tests are left to CI. To run them too, name a path, such as `tests`.")
        chosen = ["-m", "not long"]
    spread = ["--numprocesses=auto", "--dist=worksteal"]
    return run(["pytest", *spread, "--quiet", *chosen, *arguments])


def main(arguments: list[str]) -> int:
    if not arguments or arguments[0] in ("-h", "--help"):
        print(__doc__)
        return 0
    task, rest = arguments[0], arguments[1:]
    # The set-up compiles no bytecode, to be quick. So Python must keep that of what it imports.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    if task == "test":
        set_up("test")
        return test(rest)
    if task == "lint":
        set_up("dev")
        return max([run(linter) for linter in LINTERS])
    if task in ("generate", "release"):
        set_up("dev")
        # From the caller's own folder, where a relative path is meant.
        return subprocess.call([VENV / TOOLS / "python", ROOT / f"scripts/{task}.py", *rest])
    if task == "bench":
        sources = [path for part in PACKAGES for path in ROOT.glob(f"{part}/**/*.py")]
        install(BENCH_VENV, "bench", [".[bench]"], [ROOT / "pyproject.toml", *sorted(sources)])
        install(BENCH_VENV, "hearts", ["--editable", "examples/hearts"], [])
        return run(["python", "-m", "benchmarks", *rest], BENCH_VENV)
    set_up("")
    command = [str(VENV / TOOLS / "cardrules"), *arguments]
    if os.name != "nt":
        # Becoming the service lets signals reach it directly.
        os.execv(command[0], command)
    return subprocess.run(command, check=False).returncode


if __name__ == "__main__":
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("cardrules needs Python 3.11 or later.")
    sys.exit(main(sys.argv[1:]))
