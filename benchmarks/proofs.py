"""The slowest proof of Battle Line with tactics: `python -m benchmarks.proofs`.

It times a whole `claim`, with the refusal's message, on constructed positions, and then climbs
from each of them and from random ones toward slower positions. The yardstick tries completions
until one wins. Times are processor time, the least of several runs.
"""

import argparse
import random
import time
from collections.abc import Callable
from dataclasses import dataclass, replace

import cardrules
from benchmarks.brute_force import WILD_VALUES, outcomes

TROOPS = [f"{colour}{value}" for colour in "ROYGBP" for value in range(1, 11)]
CARDS = TROOPS + list(WILD_VALUES)


@dataclass(frozen=True)
class Contest:
    """A flag that player 0 claims, and the troops that are out of play."""

    mine: tuple[str, ...]
    theirs: tuple[str, ...]
    gone: tuple[str, ...] = ()
    mud: bool = True
    fog: bool = False

    @property
    def size(self) -> int:
        return 4 if self.mud else 3

    def game(self) -> cardrules.Game:
        weather = ["MUD"] * self.mud + ["FOG"] * self.fog
        sides = [{"cards": [*self.mine, *weather]}, {"cards": self.theirs}]
        position = {
            "hands": [{}, {}],
            "flags": [{"sides": sides, "firstComplete": 0}],
            "discards": {"cards": self.gone},
        }
        return cardrules.new_game(
            "battle_line_tactics", manual_claims=True, position=position, seed=0
        )

    def is_proven_by_brute_force(self) -> bool:
        available = [card for card in TROOPS if card not in self.mine + self.theirs + self.gone]
        own = max(outcomes(self.mine, self.size, self.fog))
        return all(other <= own for other in outcomes(self.theirs, self.size, self.fog, available))

    def changed(self, rng: random.Random) -> "Contest":
        """The contest with one card exchanged, added or removed, or with other weather."""
        free = [card for card in CARDS if card not in self.mine + self.theirs + self.gone]
        mine, theirs, gone = list(self.mine), list(self.theirs), list(self.gone)
        card, choice = rng.choice(free), rng.randrange(7)
        if choice == 0:
            mine[rng.randrange(len(mine))] = card
        elif choice == 1 and theirs:
            theirs[rng.randrange(len(theirs))] = card
        elif choice == 2 and len(theirs) < 4:
            theirs.append(card)
        elif choice == 3 and theirs:
            theirs.remove(rng.choice(theirs))
        elif choice == 4 and card in TROOPS:
            gone.append(card)
        elif choice == 5 and gone:
            gone.remove(rng.choice(gone))
        else:
            return replace(self, mud=rng.random() < 0.8, fog=rng.random() < 0.2)
        return replace(self, mine=tuple(mine), theirs=tuple(theirs), gone=tuple(gone))


CONSTRUCTED = {
    "most completions, proven": Contest(("R7", "R8", "R9", "R10"), ()),
    "only the last troops win": Contest(("R6", "R7", "R8", "R9"), (), ("O10", "Y10", "G10", "B10")),
    "two wilds, last troops win": Contest(
        ("R6", "R7", "R8", "R9"),
        ("DARIUS", "CAVALRY"),
        ("O9", "O10", "Y9", "Y10", "G9", "G10", "B9", "B10"),
    ),
    "three wilds, last troop wins": Contest(
        ("R3", "R8", "R9", "R10"), ("DARIUS", "CAVALRY", "SHIELD"), ("O10", "Y10", "G10", "B10")
    ),
    "four cards a side, no Mud": Contest(
        ("R1", "O5", "ALEXANDER", "SHIELD"), ("G9", "G10", "DARIUS", "CAVALRY"), mud=False
    ),
}


def least_milliseconds(work: Callable[[], object], runs: int) -> float:
    times = []
    for _ in range(runs):
        began = time.process_time()
        work()
        times.append(time.process_time() - began)
    return 1000 * min(times)


def refusal(game: cardrules.Game) -> str:
    violation = game.validate("claim 0")
    return "" if violation is None else violation.message


def claim_milliseconds(contest: Contest, runs: int) -> float:
    game = contest.game()
    return least_milliseconds(lambda: refusal(game), runs)


def climb(contest: Contest, steps: int, rng: random.Random) -> Contest:
    """Both are timed afresh at each step, so that one slow run does not end the climb."""
    for _ in range(steps):
        other = contest.changed(rng)
        if claim_milliseconds(other, 2) >= claim_milliseconds(contest, 2):
            contest = other
    return contest


def report(name: str, contest: Contest) -> tuple[float, float]:
    if contest.is_proven_by_brute_force() == bool(refusal(contest.game())):
        raise SystemExit(f"the engine and brute force disagree on {contest}")
    ours = claim_milliseconds(contest, 50)
    brute = least_milliseconds(contest.is_proven_by_brute_force, 1)
    print(f"{name:32}{ours:10.3f}{brute:16.2f}{brute / ours:12.1f}")
    return ours, brute


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--steps", type=int, default=300, help="of each climb")
    steps, rng = parser.parse_args().steps, random.Random(1)
    starts = list(CONSTRUCTED.values())
    for missing in (1, 2, 3, 4) * 2:
        cards = rng.sample(TROOPS, 4) + rng.sample(list(WILD_VALUES), 4 - missing)
        starts.append(Contest(tuple(cards[:4]), tuple(cards[4:])))
    peaks = [climb(start, steps, rng) for start in starts]
    slowest = max(peaks, key=lambda peak: claim_milliseconds(peak, 20))
    print(f"{'position':32}{'claim, ms':>10}{'brute force, ms':>16}{'ratio':>12}")
    times = [report(*entry) for entry in (CONSTRUCTED | {"slowest found": slowest}).items()]
    print(f"\n{slowest}\n{refusal(slowest.game())}")
    ours, brute = [max(column) for column in zip(*times, strict=True)]
    print(f"worst claim: {ours:.3f} ms, after {len(starts) * steps} steps of search")
    print(f"worst brute force: {brute:.0f} ms, {brute / ours:.0f} times as long")


if __name__ == "__main__":
    main()
