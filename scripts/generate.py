"""Regenerates the committed files that follow from the protos, declarations, pages and version."""

import argparse
import sys
import tempfile
from pathlib import Path

from codegen.targets import TARGETS, Target
from codegen.tools import ROOT, ToolError


def files_in(root: Path, folder: Path) -> set[Path]:
    return {
        path.relative_to(root)
        for path in (root / folder).rglob("*")
        if path.is_file() and "__pycache__" not in path.parts
    }


def update(target: Target, check: bool) -> list[str]:
    """Returns a line for each file that has drifted, and unless `check`, mends it."""
    with tempfile.TemporaryDirectory() as scratch:
        out = Path(scratch)
        target.generate(out)
        fresh = {path: (out / path).read_bytes() for path in files_in(out, Path())}
    present = files_in(ROOT, target.folder) if target.folder else set(fresh)
    current = {path: (ROOT / path).read_bytes() for path in present if (ROOT / path).exists()}
    report = []
    for path in sorted(path for path in fresh | current if fresh.get(path) != current.get(path)):
        if check:
            verdict = "extra" if path not in fresh else "stale" if path in current else "missing"
        elif path in fresh:
            (ROOT / path).parent.mkdir(parents=True, exist_ok=True)
            (ROOT / path).write_bytes(fresh[path])
            verdict = "updated"
        else:
            (ROOT / path).unlink()
            verdict = "removed"
        report.append(f"{verdict}: {path.as_posix()}")
    return report


def main() -> int:
    known = {target.name: target for target in TARGETS}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "parts", nargs="*", metavar="PART", help=f"{', '.join(known)}; default: all"
    )
    parser.add_argument("--check", action="store_true", help="change nothing; list what drifted")
    parser.add_argument("--except", dest="left_out", choices=known, help="leave out this part")
    arguments = parser.parse_intermixed_args()
    for name in arguments.parts:
        if name not in known:
            parser.error(f"unknown part {name!r}: choose from {', '.join(known)}")
    drifted = False
    try:
        for name, target in known.items():
            if name in (arguments.parts or known) and name != arguments.left_out:
                for line in update(target, arguments.check):
                    print(line)
                    drifted = True
    except ToolError as error:
        print(error, file=sys.stderr)
        return 2
    if arguments.check and drifted:
        print("Run `python3 run.py generate`.", file=sys.stderr)
        return 1
    return 0


if __name__ == "__main__":
    sys.exit(main())
