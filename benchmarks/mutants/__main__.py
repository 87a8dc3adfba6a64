"""`python -m benchmarks.mutants`: the table of docs/conformance.md."""

import argparse
import math
import sys
from collections import Counter

from benchmarks.mutants.trial import Fate, Trial
from cardrules_conformance.games import BUILT_IN
from cardrules_service.cli.conform import DEFAULT_TURNS


def wilson_interval(hits: int, count: int) -> tuple[float, float]:
    """At 95%."""
    z = 1.96
    middle = (hits + z * z / 2) / (count + z * z)
    spread = z * math.sqrt(hits * (count - hits) / count + z * z / 4) / (count + z * z)
    return middle - spread, middle + spread


def row(name: str, made: int, fates: Counter[Fate]) -> str:
    caught = fates[Fate.WRONG_ANSWER] + fates[Fate.BREAKDOWN]
    counted = caught + fates[Fate.MISSED] + fates[Fate.SURVIVED] + fates[Fate.HIDDEN]
    share = "-"
    if counted:
        low, high = wilson_interval(caught, counted)
        share = f"{caught / counted:.1%} ({low:.1%} to {high:.1%})"
    aside = fates[Fate.SAME] + fates[Fate.STILLBORN]
    cells = [
        name,
        f"{made:,}",
        fates.total(),
        aside,
        caught,
        fates[Fate.BREAKDOWN],
        counted - caught,
    ]
    return f"| {' | '.join(map(str, cells))} | {share} |"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", default=BUILT_IN)
    parser.add_argument("--half", choices=("held-out", "tuning"), default="held-out")
    parser.add_argument("--sample", type=int, default=80, help="mutants for each game")
    parser.add_argument("--seed", type=int, default=0, help="for the halves and the sample")
    parser.add_argument("--wide", type=int, default=200_000, help="questions; 0 for no comparison")
    parser.add_argument("--jobs", type=int, default=1, help="mutants to try at once")
    parser.add_argument("--turns", type=int, default=DEFAULT_TURNS)
    parser.add_argument(
        "--baseline", action="store_true", help="beside three house rules of Daifugō"
    )
    flags = parser.parse_args()
    if flags.baseline and list(flags.games) != ["daifugo"]:
        parser.error("--baseline is for daifugo alone")
    print("| game | in the half | tried | set aside | caught | by a breakdown | missed | share |")
    print("|---" * 8 + "|")
    total, made = Counter[Fate](), 0
    for game in flags.games:
        trial = Trial(game, flags.turns, flags.wide, flags.baseline)
        half = [mutant for mutant in trial.mutants(flags.seed) if mutant.half == flags.half]
        fates = Counter[Fate]()
        print(f"{len(trial.default):,} questions, {len(trial.wide):,} wider", file=sys.stderr)
        for mutant, fate in trial.fates(half[: flags.sample], flags.jobs):
            fates[fate] += 1
            print(f"So far: {row(game, len(half), fates)}", file=sys.stderr, flush=True)
            # The held-out half is not shown, so that nobody can tune on it.
            if flags.half == "tuning" and fate in (Fate.MISSED, Fate.SURVIVED, Fate.HIDDEN):
                print(f"{fate.name} {mutant.description}", flush=True)
        print(row(f"`{game}`", len(half), fates), flush=True)
        if trial.pins is not None:
            caught = fates[Fate.WRONG_ANSWER] + fates[Fate.BREAKDOWN]
            print(
                f"Caught with no baseline: {caught + fates[Fate.HIDDEN]}. "
                f"Beside one of {len(trial.pins):,} pins: {caught}."
            )
        total, made = total + fates, made + len(half)
    print(row("all", made, total))


main()
