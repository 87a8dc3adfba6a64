"""Measures this tree beside the last release and OpenSpiel, for docs/performance.md."""

import argparse
import importlib
import os
import platform
import shutil

import cardrules
from benchmarks.engine_rates import TABLES

USUAL_PARTS = ("install", "engines", "openspiel", "calls", "turns")
PARTS = (*USUAL_PARTS, "scenes", "ledger", "transports", "extremes", "costly_callers", "costliest")
NEED_H2LOAD = {"calls", "turns", "ledger", "transports"}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "parts",
        nargs="*",
        default=USUAL_PARTS,
        help=f"any of {', '.join(PARTS)}; default: the first {len(USUAL_PARTS)}",
    )
    parser.add_argument(
        "--game",
        action="append",
        choices=sorted({table.split()[0] for table in TABLES}),
        help="only this game, in engines, openspiel, turns and scenes",
    )
    parser.add_argument("--only", default="", help="only the rows that match this, in costliest")
    parser.add_argument("--rounds", type=int, default=11)
    options = parser.parse_args()
    if options.rounds < 2:
        parser.error("a spread needs at least two rounds")
    if unknown := set(options.parts) - set(PARTS):
        parser.error(f"there is no part {unknown.pop()}")
    if NEED_H2LOAD.intersection(options.parts) and not shutil.which("h2load"):
        parser.error("loading a server needs h2load, which Debian has in nghttp2-client")
    build = "compiled" if cardrules.COMPILED else "pure Python"
    print(f"Python {platform.python_version()}, {os.cpu_count()} cores, engine: {build}")
    for part in options.parts:
        print(flush=True)
        importlib.import_module(f"benchmarks.{part}").run(options)


if __name__ == "__main__":
    main()
