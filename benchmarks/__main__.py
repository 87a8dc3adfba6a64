"""Measures the peers and us in turn, and prints the tables of docs/performance.md."""

import argparse
import importlib
import os
import platform
import shutil

import cardrules

PARTS = ("engines", "first_release", "transports", "turns", "extremes", "costly_callers")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", help=f"any of {', '.join(PARTS)}; default: all")
    parser.add_argument("--rounds", type=int, default=21)
    arguments = parser.parse_args()
    if arguments.rounds < 2:
        parser.error("a spread needs at least two rounds")
    if "transports" in (arguments.parts or PARTS) and not shutil.which("h2load"):
        parser.error("transports needs h2load, which Debian has in nghttp2-client")
    if unknown := set(arguments.parts) - set(PARTS):
        parser.error(f"there is no part {unknown.pop()}")
    build = "compiled" if cardrules.COMPILED else "pure Python"
    print(f"Python {platform.python_version()}, {os.cpu_count()} cores, engine: {build}")
    for part in arguments.parts or PARTS:
        print()
        importlib.import_module(f"benchmarks.{part}").run(arguments.rounds)


if __name__ == "__main__":
    main()
