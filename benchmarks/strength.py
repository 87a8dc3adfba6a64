"""The races behind the figures in docs/suggestions.md. Together they take over an hour of CPU.

    python -m benchmarks.strength [TEXT [ARENA_FLAG ...]]

With TEXT, only the races whose command contains it are run.
"""

import shlex
import subprocess
import sys

from benchmarks.releases import ROOT, released_python

_SHEDDER = "benchmarks.opponents.daifugo:sheds_the_weakest"
_MELDER = "benchmarks.opponents.seven_bridge:melds_and_throws_the_loneliest"
_PLACER = "benchmarks.opponents.line:loses_least"
_SCORER = "benchmarks.opponents.yubokumin:best_score_at_once"
_FOUR = "--players 4 --rule deals=1"
RACES = [
    f"daifugo 20000 2000 {_FOUR} --games 1400 --seed 1",
    f"seven_bridge 20000 2000 {_FOUR} --games 1600",
    "battle_line 20000 2000 --games 200",
    "battle_line_tactics 20000 2000 --games 400 --seed 1",
    "yubokumin 20000 2000 --games 40",
    f"daifugo 20000 {_SHEDDER} {_FOUR} --games 300",
    f"daifugo 20000 {_SHEDDER} {_FOUR} --preset popular --games 160",
    f"seven_bridge 20000 {_MELDER} {_FOUR} --games 600",
    f"battle_line 20000 {_PLACER} --games 160",
    f"battle_line_tactics 20000 {_PLACER} --games 160",
    f"yubokumin 20000 {_SCORER} --games 24",
    # The policy alone against the last release's, also under presets that it was not fitted on.
    *(
        f"daifugo 1 RELEASED --players {players} --preset {preset} --rule deals=1 --games 600"
        for preset, players in [("uecda", 5), ("local", 6), ("five_rules", 4), ("tycoon", 4)]
    ),
]


def released_bot() -> str:
    program = str(ROOT / "benchmarks/opponents/released.py")
    return "exec:" + shlex.join([released_python(), "-I", program, "1"])


def main(wanted: str = "", *flags: str) -> None:
    chosen = [race for race in RACES if wanted in race]
    if not chosen:
        sys.exit("No race has that text. They are:\n" + "\n".join(RACES))
    for race in chosen:
        print(f"\n$ cardrules arena {race}", flush=True)
        arena = [sys.executable, "-m", "cardrules_service", "arena"]
        words = [released_bot() if word == "RELEASED" else word for word in race.split()]
        subprocess.run([*arena, *words, *flags], check=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
