"""The generators and plugins, each installed once at an exact version by its ecosystem's tool."""

import os
import platform
import shutil
import subprocess
import sys
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from filelock import FileLock

CACHE = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "cardrules-plugins"


class GenerationError(Exception):
    """Its message is all that the user needs."""


def require(name: str, path: str | None = None) -> str:
    program = shutil.which(name, path=path)
    if not program:
        raise GenerationError(
            f"`{name}` is not on PATH. Install it, or name the languages that you need, "
            "as in `python3 run.py generate python`."
        )
    return program


def run(command: list[str], cwd: Path, **variables: str) -> str:
    """Runs a tool, and returns its output, which is shown only if it fails."""
    environment = os.environ | variables
    program = require(command[0], environment.get("PATH"))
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
    return result.stdout


def from_npm(package: str, version: str, folder: Path) -> Path:
    run(["npm", "install", "--no-audit", "--prefix", ".", f"{package}@{version}"], folder)
    return folder / "node_modules/.bin"


def from_go(package: str, version: str, folder: Path) -> Path:
    run(["go", "install", f"{package}@{version}"], folder, GOBIN=str(folder))
    return folder


def _copy_from_maven(artifact: str, folder: Path) -> Path:
    copy = "org.apache.maven.plugins:maven-dependency-plugin:3.8.1:copy"
    flags = [f"-Dartifact={artifact}", "-DoutputDirectory=."]
    run(["mvn", "--batch-mode", "--quiet", copy, *flags], folder)
    [file] = [*folder.glob("*.exe"), *folder.glob("*.jar")]
    return file


def jar_from_maven(package: str, version: str, folder: Path) -> Path:
    """`version` may go on with `:jar:CLASSIFIER`. A script named as the artifact runs the jar."""
    jar = _copy_from_maven(f"{package}:{version}", folder)
    script = folder / package.split(":")[1]
    java = "java -XX:TieredStopAtLevel=1 -jar"
    if sys.platform == "win32":
        script.with_suffix(".bat").write_text(f'@{java} "%~dp0{jar.name}" %*\n', "utf-8")
    else:
        script.write_text(f'#!/bin/sh\nexec {java} "${{0%/*}}/{jar.name}" "$@"\n', "utf-8")
        script.chmod(0o755)
    return folder


def from_maven(package: str, version: str, folder: Path) -> Path:
    system = {"darwin": "osx", "win32": "windows"}.get(sys.platform, "linux")
    processor = "aarch_64" if platform.machine().lower() in ("aarch64", "arm64") else "x86_64"
    program = _copy_from_maven(f"{package}:{version}:exe:{system}-{processor}", folder)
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
        folder = CACHE / f"{name}-{self.version.partition(':')[0]}"
        receipt = folder / "installed"
        CACHE.mkdir(parents=True, exist_ok=True)
        # Two languages may ask for one plugin at the same time.
        with FileLock(f"{folder}.lock"):
            if not receipt.exists():
                print(f"Installing {folder.name} ...", file=sys.stderr, flush=True)
                # An interrupted installation leaves files, but no receipt.
                shutil.rmtree(folder, ignore_errors=True)
                folder.mkdir()
                programs = self.install(self.package, self.version, folder)
                receipt.write_text(str(programs.relative_to(folder)), "utf-8")
        return folder / receipt.read_text("utf-8")
