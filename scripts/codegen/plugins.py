"""buf's plugins, each installed once at an exact version by its own ecosystem's tool."""

import os
import platform
import shutil
import subprocess
import sys
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

CACHE = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "cardrules-plugins"


class GenerationError(Exception):
    """Its message is all that the user needs."""


def run(command: list[str], cwd: Path, **variables: str) -> None:
    """Runs a tool, and shows its output only if it fails."""
    environment = os.environ | variables
    program = shutil.which(command[0], path=environment.get("PATH"))
    if not program:
        raise GenerationError(
            f"`{command[0]}` is not on PATH. Install it, or name the languages that you need, "
            "as in `python3 run.py generate python`."
        )
    result = subprocess.run(
        [program, *command[1:]],
        cwd=cwd,
        env=environment,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        check=False,
    )
    if result.returncode:
        raise GenerationError(f"`{' '.join(command)}` failed:\n{result.stdout}")


def from_npm(package: str, version: str, folder: Path) -> Path:
    run(["npm", "install", "--no-audit", "--prefix", ".", f"{package}@{version}"], folder)
    return folder / "node_modules/.bin"


def from_go(package: str, version: str, folder: Path) -> Path:
    run(["go", "install", f"{package}@{version}"], folder, GOBIN=str(folder))
    return folder


def from_maven(package: str, version: str, folder: Path) -> Path:
    system = {"darwin": "osx", "win32": "windows"}.get(sys.platform, "linux")
    processor = "aarch_64" if platform.machine().lower() in ("aarch64", "arm64") else "x86_64"
    artifact = f"-Dartifact={package}:{version}:exe:{system}-{processor}"
    copy = "org.apache.maven.plugins:maven-dependency-plugin:3.8.1:copy"
    run(["mvn", "--batch-mode", "--quiet", copy, artifact, "-DoutputDirectory=."], folder)
    [program] = folder.glob("*.exe")
    program.chmod(0o755)
    program.rename(folder / (package.split(":")[1] + (".exe" if system == "windows" else "")))
    return folder


@dataclass(frozen=True)
class Plugin:
    install: Callable[[str, str, Path], Path]
    package: str
    version: str

    def programs(self) -> Path:
        """The folder to put on PATH. Installs the plugin on first use."""
        name = self.package.replace(":", "/").rpartition("/")[2]
        folder = CACHE / f"{name}-{self.version}"
        receipt = folder / "installed"
        if not receipt.exists():
            print(f"Installing {name} {self.version} ...", file=sys.stderr, flush=True)
            # An interrupted installation leaves files, but no receipt.
            shutil.rmtree(folder, ignore_errors=True)
            folder.mkdir(parents=True)
            programs = self.install(self.package, self.version, folder)
            receipt.write_text(str(programs.relative_to(folder)), "utf-8")
        return folder / receipt.read_text("utf-8")
