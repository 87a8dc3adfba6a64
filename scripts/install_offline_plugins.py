"""For the offline build: installs plug-ins into a folder, and refuses any that cannot run there.

python install_offline_plugins.py FOLDER PYODIDE'S_PYTHON_VERSION PATH...
"""

import re
import subprocess
import sys
from importlib.metadata import Distribution, distributions
from pathlib import Path

GROUPS = {"cardrules.games", "cardrules.house_rules"}
COMPILED = {".so", ".pyd", ".dylib", ".dll"}
# What every offline referee has.
PRESENT = {"cardrules", "mypy-extensions"}


def install(folder: Path, python: str, paths: list[Path]) -> None:
    for path in paths:
        if not path.exists():
            sys.exit(f"There is no plug-in at {path}. Name its folder or its wheel.")
    # Without dependencies, or pip would look for cardrules on a registry, where it is not ours.
    flags = ["--quiet", "--no-deps", "--no-compile", "--python-version", python]
    pip = [sys.executable, "-m", "pip", "install", *flags, "--target", str(folder)]
    if subprocess.run([*pip, *(str(path.resolve()) for path in paths)], check=False).returncode:
        sys.exit(f"The plug-ins could not be installed for Python {python}, as pip says above.")
    # These name the folders of whoever builds.
    for origin in folder.glob("*.dist-info/direct_url.json"):
        origin.unlink()


def faults(packages: list[Distribution]) -> list[str]:
    given = PRESENT | {usual_name(package.name) for package in packages}
    needed = {name for package in packages for name in needs(package)}
    found = []
    for package in packages:
        compiled = [file for file in package.files or [] if file.suffix in COMPILED]
        if compiled:
            found.append(f"{package.name} is not pure Python: it has {compiled[0]}.")
        found += [
            f"{package.name} needs {name}. Give its folder or wheel with one more --plugin."
            for name in sorted(needs(package) - given)
        ]
        if not GROUPS & package.entry_points.groups and usual_name(package.name) not in needed:
            groups = " or ".join(sorted(GROUPS))
            found.append(f"{package.name} is no plug-in: it has no entry point in {groups}.")
    return found


def needs(package: Distribution) -> set[str]:
    """Those with a condition, such as an extra, are left for the first import to find."""
    always = [requirement for requirement in package.requires or [] if ";" not in requirement]
    return {usual_name(re.split(r"[^\w.-]", requirement)[0]) for requirement in always}


def usual_name(name: str) -> str:
    return re.sub(r"[-_.]+", "-", name).lower()


def main(folder: str, python: str, *paths: str) -> None:
    install(Path(folder), python, [Path(path) for path in paths])
    if found := faults(list(distributions(path=[folder]))):
        sys.exit("\n".join(f"Cannot run offline: {fault}" for fault in found))


if __name__ == "__main__":
    main(*sys.argv[1:])
