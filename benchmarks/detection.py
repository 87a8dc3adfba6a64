"""`python -m benchmarks.detection`: how often `--detect` recovers a random mix of options.

The adapter is our engine under the mix, and ignores the rules that it is sent. A mix counts as
recovered if a run under the flags found, with another seed, shows no difference.
"""

import argparse
import sys
import time
from dataclasses import replace
from random import Random

import cardrules
from cardrules_conformance.common import Json
from cardrules_conformance.detection.search import detect
from cardrules_conformance.engine import games
from cardrules_conformance.games.knowledge import Situation
from cardrules_conformance.play.random_rules import any_deal
from cardrules_conformance.results import Plan
from cardrules_conformance.run import run
from cardrules_conformance.scope import LATEST_EDITION, changed_rules, scope_of
from tests.conformance.engine_adapter import OwnRules


def random_mix(game: str, number: int) -> Json:
    """A quarter to seven tenths of all options leave their defaults. It is never just a preset."""
    scope = replace(scope_of(game), edition=LATEST_EDITION)
    rng = Random(f"mix {number}")
    return dict(any_deal(scope, rng, 0, Situation(lambda deal, rng: None)).rules)


def in_effect(game: str, rules: Json) -> set[str]:
    """The options that differ from their defaults, but for those that another leaves idle."""
    idle = [o for o in games()[game].options if not all(rules[n] for n in o.idle_without)]
    rules = rules | {option.json_name: option.default for option in idle}
    if "cardEffects" in rules:
        rules["cardEffects"] = sorted(rules["cardEffects"], key=str)
    return set(changed_rules(game, "basic", rules))


def measure(game: str, flags: argparse.Namespace) -> str:
    recovered, exact, seconds = 0, 0, []
    for number in range(flags.first, flags.first + flags.mixes):
        rules = random_mix(game, number)
        adapter = OwnRules(rules, flags.edition, lists=not flags.no_listing)
        began = time.process_time()
        found = detect(adapter, scope_of(game), 0, lambda *_: None)
        seconds.append(time.process_time() - began)
        outcome = run(adapter, Plan([found.scope], 1, flags.turns, ["play"]), lambda *_: None)
        true, told = in_effect(game, rules), in_effect(game, found.scope.rules or {})
        causes = [cause.what for cause in outcome.causes + found.outcome.causes]
        recovered += not causes and not outcome.error
        exact += true == told
        if causes or true != told:
            untold = {each for each in true - told if each.partition("=")[0] in found.untold}
            missed, added = true - told - untold, told - true
            print(f"mix {number}: {untold=} {missed=} {added=}", *causes[:3], file=sys.stderr)
        times = f"{sum(seconds) / len(seconds):.1f} | {max(seconds):.1f}"
        row = f"| `{game}` | {len(seconds)} | {recovered} | {exact} | {times} |"
        print(f"So far: {row}", file=sys.stderr, flush=True)
    return row


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", default=["daifugo", "seven_bridge"])
    parser.add_argument("--mixes", type=int, default=100)
    parser.add_argument("--first", type=int, default=0, help="the number of the first mix")
    parser.add_argument("--turns", type=int, default=300, help="of the run that judges the flags")
    parser.add_argument("--edition", type=int, default=LATEST_EDITION, help="1 also has no deals")
    parser.add_argument("--no-listing", action="store_true", help="only validate and apply")
    flags = parser.parse_args()
    print(f"The engine is {'compiled' if cardrules.COMPILED else 'pure Python'}.")
    print("| game | mixes | recovered | the very same options | mean CPU s | most CPU s |")
    print("|---" * 6 + "|")
    for game in flags.games:
        print(measure(game, flags), flush=True)


if __name__ == "__main__":
    main()
