"""Running the programs that generate and build."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]


class ToolError(Exception):
    """Its message is all that the user needs."""


def require(name: str) -> str:
    program = shutil.which(name, path=search_path())
    if not program:
        raise ToolError(f"`{name}` is not on PATH. Install it, or name only the parts you need.")
    return program


def search_path() -> str:
    return f"{Path(sys.executable).parent}{os.pathsep}{os.environ.get('PATH', '')}"


def run(*command: str | Path, cwd: Path = ROOT) -> str:
    """Runs a tool, and returns its output, which is shown only if it fails."""
    name, *arguments = map(str, command)
    result = subprocess.run(
        [require(name), *arguments],
        cwd=cwd,
        env=os.environ | {"PATH": search_path()},
        capture_output=True,
        encoding="utf-8",
        errors="replace",
        check=False,
    )
    if result.returncode:
        raise ToolError(f"`{name} {' '.join(arguments)}` failed:\n{result.stdout}{result.stderr}")
    return result.stdout


def install_packages(folder: Path) -> None:
    """Runs `npm ci`, unless the lock file is older than the last installation."""
    installed, lock = folder / "node_modules/.package-lock.json", folder / "package-lock.json"
    if not installed.exists() or installed.stat().st_mtime < lock.stat().st_mtime:
        run("npm", "ci", "--no-audit", "--no-fund", "--ignore-scripts", cwd=folder)


def write(path: Path, text: str) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, "utf-8", newline="\n")
