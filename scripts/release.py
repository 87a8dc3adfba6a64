"""Builds a release's files into a folder: the service's wheel and sdist, and each client's package.

It builds in the checkout, so use a fresh clone of the release's tag.
"""

import argparse
import shutil
import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path

from codegen.tools import ROOT, ToolError, install_packages, run
from codegen.version import version

CLIENTS = ROOT / "clients"


def python_package(source: Path, folder: Path) -> None:
    """The wheel is built from the sdist, which shows that the sdist is whole."""
    run(sys.executable, "-m", "build", "--outdir", folder, source, cwd=folder)


def typescript(folder: Path) -> None:
    install_packages(CLIENTS / "typescript")
    run("npm", "pack", "--pack-destination", folder, cwd=CLIENTS / "typescript")


def element(folder: Path) -> None:
    """It is built against the TypeScript client."""
    if not (CLIENTS / "typescript/dist").exists():
        install_packages(CLIENTS / "typescript")
        run("npm", "run", "build", cwd=CLIENTS / "typescript")
    install_packages(CLIENTS / "element")
    run("npm", "pack", "--pack-destination", folder, cwd=CLIENTS / "element")


def csharp(folder: Path) -> None:
    run("dotnet", "pack", "CardRules.Client.csproj", "--output", folder, cwd=CLIENTS / "csharp")


def go(folder: Path) -> None:
    """A Go module is its source."""
    shutil.make_archive(str(folder / f"cardrules-client-go-{version()}"), "zip", CLIENTS / "go")


def maven(client: str, artifact: str, flags: list[str], folder: Path) -> None:
    """It also installs the client in the local repository, where Kotlin's build finds Java's."""
    run("mvn", "--batch-mode", "--quiet", *flags, "install", cwd=CLIENTS / client)
    name = f"{artifact}-{version()}"
    shutil.copy(CLIENTS / client / "pom.xml", folder / f"{name}.pom")
    for jar in (CLIENTS / client / "target").glob(f"{name}*.jar"):
        shutil.copy(jar, folder)


PARTS: dict[str, Callable[[Path], None]] = {
    "service": partial(python_package, ROOT),
    "python": partial(python_package, CLIENTS / "python"),
    "typescript": typescript,
    "element": element,
    "csharp": csharp,
    "go": go,
    "java": partial(maven, "java", "cardrules-client", ["-Pshaded"]),
    "kotlin": partial(maven, "kotlin", "cardrules-client-kotlin", []),
}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, metavar="FOLDER")
    parser.add_argument(
        "parts", nargs="*", metavar="PART", help=f"{', '.join(PARTS)}; default: all"
    )
    arguments = parser.parse_args()
    for name in arguments.parts:
        if name not in PARTS:
            parser.error(f"unknown part {name!r}: choose from {', '.join(PARTS)}")
    folder = arguments.folder.resolve()
    try:
        folder.mkdir(parents=True, exist_ok=True)
        for name, build in PARTS.items():
            if name in (arguments.parts or PARTS):
                print(f"Building {name} ...", file=sys.stderr, flush=True)
                build(folder)
    except (ToolError, OSError) as error:
        print(error, file=sys.stderr)
        return 2
    print(*sorted(path.name for path in folder.iterdir()), sep="\n")
    return 0


if __name__ == "__main__":
    sys.exit(main())
