"""Fuzzes one of the engine's parsers with atheris, for every registered game."""

import json
import tempfile
from collections import Counter
from pathlib import Path
from typing import BinaryIO

import atheris
import click

with atheris.instrument_imports(include=["cardrules"]):
    import cardrules  # noqa: F401

from fuzz.parsers import TARGETS

LIBFUZZER_FLAGS = ["-max_len=8192", "-timeout=20", "-rss_limit_mb=1024"]


@click.command(help=__doc__)
@click.argument("parser", type=click.Choice(list(TARGETS)))
@click.option("--runs", default=20_000, show_default=True, help="How many inputs to try.")
@click.option("--seed", default=0, help="By default, a random one.")
@click.option("--again", type=click.File("rb"), help="Try only this saved finding.")
def main(parser: str, runs: int, seed: int, again: BinaryIO | None) -> None:
    target = TARGETS[parser]
    if again:
        target.check(again.read())
        return
    seeds = set(target.seeds())
    accepted: Counter[str] = Counter()

    def check(data: bytes) -> None:
        game = target.check(data)
        if game is not None and data not in seeds:
            accepted[game.game] += 1

    with tempfile.TemporaryDirectory() as corpus:
        for index, data in enumerate(sorted(seeds)):
            Path(corpus, str(index)).write_bytes(data)
        # Unlike libFuzzer's own -runs, this one comes back to Python at the end.
        flags = [*LIBFUZZER_FLAGS, f"-atheris_runs={runs}", f"-seed={seed}"]
        atheris.Setup([parser, *flags, corpus], check, custom_mutator=target.mutate)
        try:
            atheris.Fuzz()
        finally:
            click.echo(f"Changed inputs that were accepted: {json.dumps(accepted)}")


if __name__ == "__main__":
    main()
