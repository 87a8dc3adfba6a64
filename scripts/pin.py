"""Writes requirements/*.txt, the image's exact versions and hashes, from pyproject.toml.

python scripts/pin.py              keep each pin that still fits
python scripts/pin.py --upgrade    take the newest of everything
"""

import subprocess
import sys
import tomllib
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
# Universal pins hold on every processor and every Python that the project supports.
COMPILE = [sys.executable, "-m", "uv", "pip", "compile", "--quiet", "--universal"]
STYLE = [
    "--generate-hashes",
    "--no-annotate",
    "--system-certs",
    "--custom-compile-command=python scripts/pin.py",
]


def main(flags: list[str]) -> int:
    pyproject = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))
    project = pyproject["project"]
    oldest_python = project["requires-python"].removeprefix(">=")
    for name, wanted in {
        # The image can trace, since nobody can add an extra to it at run time.
        "runtime": project["dependencies"] + project["optional-dependencies"]["otel"],
        "build": pyproject["build-system"]["requires"],
    }.items():
        target = [f"--python-version={oldest_python}", f"--output-file=requirements/{name}.txt"]
        command = [*COMPILE, *STYLE, *target, *flags, "-"]
        done = subprocess.run(command, input="\n".join(wanted), text=True, cwd=ROOT, check=False)
        if done.returncode:
            return done.returncode
    return 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
