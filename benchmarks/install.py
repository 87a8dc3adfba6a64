"""How long `pip install` takes, beside the last release. Each is installed once."""

import tempfile
from argparse import Namespace
from pathlib import Path

from benchmarks.releases import LAST_RELEASE, ROOT, install, install_release


def run(_options: Namespace) -> None:
    # Ours goes first, so that any download which pip has not cached counts against it.
    with tempfile.TemporaryDirectory() as home:
        ours = install(ROOT, Path(home))
    theirs = install_release(LAST_RELEASE)
    print(f"| `pip install`, seconds | ours | {LAST_RELEASE} | ratio |\n|---|---|---|---|")
    for clock, our, their in zip(["on the clock", "of CPU"], ours, theirs, strict=True):
        print(f"| {clock} | {our:.0f} | {their:.0f} | {our / their:.2f}× |", flush=True)
