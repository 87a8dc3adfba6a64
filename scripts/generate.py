"""Generates all code that comes from proto/. With --check, fails if the files are not current."""

import argparse
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from codegen.languages import LANGUAGES, ROOT, Language
from codegen.plugins import CACHE, GenerationError
from filelock import FileLock


def files_in(root: Path, folders: tuple[Path, ...]) -> dict[Path, bytes]:
    return {
        path.relative_to(root): path.read_bytes()
        for folder in folders
        for path in (root / folder).rglob("*")
        if path.is_file() and "__pycache__" not in path.parts
    }


def update(language: Language, check: bool) -> list[str]:
    """Returns a line for each file that has drifted, and unless `check`, mends it."""
    with tempfile.TemporaryDirectory() as scratch:
        language.generate(Path(scratch))
        fresh = files_in(Path(scratch), language.folders)
    current = files_in(ROOT, language.folders)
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
    known = {language.name: language for language in LANGUAGES}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "languages", nargs="*", metavar="LANGUAGE", help=f"{', '.join(known)}; default: all"
    )
    parser.add_argument("--check", action="store_true", help="change nothing; list what drifted")
    arguments = parser.parse_intermixed_args()
    for name in arguments.languages:
        if name not in known:
            parser.error(f"unknown language {name!r}: choose from {', '.join(known)}")
    chosen = [known[name] for name in known if name in (arguments.languages or known)]
    drifted = False
    CACHE.mkdir(parents=True, exist_ok=True)
    try:
        # Two runs at once would install over each other, and could write older code over newer.
        with FileLock(CACHE / "lock"), ThreadPoolExecutor() as pool:
            for late in (False, True):
                wave = [language for language in chosen if language.asks_the_service == late]
                for report in pool.map(lambda language: update(language, arguments.check), wave):
                    for line in report:
                        print(line)
                        drifted = True
    except GenerationError as error:
        print(error, file=sys.stderr)
        return 2
    if arguments.check and drifted:
        print("Run `python3 run.py generate`.", file=sys.stderr)
        return 1
    return 0


if __name__ == "__main__":
    sys.exit(main())
