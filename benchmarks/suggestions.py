"""How often SuggestMove wins, against rule-of-thumb players and against the first release's search.

`python -m benchmarks.suggestions --help`
"""

import argparse
import contextlib
import subprocess
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from math import sqrt
from random import Random
from statistics import fmean

import cardrules
from benchmarks.opponents.daifugo import sheds_the_weakest
from benchmarks.opponents.line import loses_least
from benchmarks.opponents.seven_bridge import melds_and_throws_the_loneliest
from benchmarks.opponents.yubokumin import best_score_at_once
from benchmarks.releases import FIRST_RELEASE, released_python
from cardrules.search.choosing import USUAL_BUDGET

Player = Callable[[cardrules.Game, Random], cardrules.Move | str]

# Answers each line of a state, a seed and a budget with a move and the seconds that it took.
_RELEASED_SEARCH = """
import sys, time, cardrules
for line in sys.stdin:
    state, seed, budget = line.split()
    game, began = cardrules.load(bytes.fromhex(state)), time.process_time()
    move = cardrules.suggest_move(game, seed=int(seed), budget=int(budget))
    print(time.process_time() - began, move, flush=True)
"""


@dataclass(frozen=True)
class Table:
    game: str
    players: int
    preset: str
    rule_of_thumb: Player

    def dealt(self, seed: int) -> cardrules.Game:
        one_deal = {"deals": 1} if self.game in ("daifugo", "seven_bridge") else {}
        return cardrules.new_game(
            self.game, self.players, preset=self.preset, rules=one_deal, seed=seed
        )


TABLES = {
    "daifugo": Table("daifugo", 4, "basic", sheds_the_weakest),
    "daifugo-popular": Table("daifugo", 4, "popular", sheds_the_weakest),
    "seven_bridge": Table("seven_bridge", 4, "basic", melds_and_throws_the_loneliest),
    "battle_line": Table("battle_line", 2, "basic", loses_least),
    "battle_line_tactics": Table("battle_line_tactics", 2, "basic", loses_least),
    "yubokumin": Table("yubokumin", 2, "basic", best_score_at_once),
}


@dataclass
class Search:
    """This release's search, and the seconds that each of its moves took."""

    budget: int
    times: list[float] = field(default_factory=list)

    def __call__(self, game: cardrules.Game, rng: Random) -> cardrules.Move:
        began = time.process_time()
        move = cardrules.suggest_move(game, seed=rng.getrandbits(32), budget=self.budget)
        self.times.append(time.process_time() - began)
        return move


@contextlib.contextmanager
def released_search(rival: Search, times: list[float]) -> Iterator[Player]:
    """The first release's search, with its budget set so that it thinks as long as its rival."""
    command, pipe = [released_python(FIRST_RELEASE), "-I", "-c", _RELEASED_SEARCH], subprocess.PIPE
    budgets: list[int] = []
    with subprocess.Popen(command, stdin=pipe, stdout=pipe, text=True) as process:

        def move(game: cardrules.Game, rng: Random) -> str:
            assert process.stdin
            assert process.stdout
            budget = rival.budget
            if times and rival.times:
                budget = max(1, round(fmean(rival.times) * sum(budgets) / sum(times)))
            print(game.dump().hex(), rng.getrandbits(32), budget, file=process.stdin, flush=True)
            seconds, notation = process.stdout.readline().split(maxsplit=1)
            budgets.append(budget)
            times.append(float(seconds))
            return notation

        yield move


def share_of_win(table: Table, number: int, search: Search, others: Player) -> float:
    """Each deal is played from every seat in turn. Forced moves are not timed."""
    game, seat = table.dealt(number // table.players), number % table.players
    rng = Random(number)
    while moves := game.legal_moves():
        player = search if game.players_to_act[0] == seat else others
        game = game.apply(moves[0] if len(moves) == 1 else player(game, rng))
    return game.winners.count(seat) / len(game.winners)


def interval(share: float, games: int) -> str:
    """Wilson's, at 95%."""
    z_squared = 1.96**2
    middle = (share + z_squared / (2 * games)) / (1 + z_squared / games)
    reach = sqrt(z_squared * (share * (1 - share) + z_squared / (4 * games)) / games)
    reach /= 1 + z_squared / games
    return f"{middle - reach:.0%} to {middle + reach:.0%}"


def measure(name: str, against: str, games: int, budget: int) -> str:
    table, search = TABLES[name], Search(budget)
    their_times: list[float] = []
    with contextlib.ExitStack() as stack:
        others = table.rule_of_thumb
        if against == "first-release":
            others = stack.enter_context(released_search(search, their_times))
        elif against != "rule-of-thumb":
            others = Search(int(against), their_times)
        share = fmean(share_of_win(table, number, search, others) for number in range(games))
    theirs = f"{fmean(their_times) * 1000:.0f}" if their_times else ""
    return (
        f"| {name} | {games} | {share:.1%} | {interval(share, games)} "
        f"| {fmean(search.times) * 1000:.1f} | {max(search.times) * 1000:.0f} | {theirs} |"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tables", nargs="*", help=f"any of {', '.join(TABLES)}; default: all")
    parser.add_argument("--games", type=int, default=200, help="at each table")
    parser.add_argument("--budget", type=int, default=USUAL_BUDGET)
    parser.add_argument(
        "--against",
        default="rule-of-thumb",
        help="rule-of-thumb (the default), first-release, or a budget for this search",
    )
    arguments = parser.parse_args()
    if unknown := set(arguments.tables) - set(TABLES):
        parser.error(f"there is no table {unknown.pop()}")
    if (
        arguments.against not in ("rule-of-thumb", "first-release")
        and not arguments.against.isdecimal()
    ):
        parser.error(f"there is no opponent {arguments.against}")
    if min(arguments.games, arguments.budget) < 1:
        parser.error("--games and --budget must be at least 1")
    print("| table | games | wins | 95% interval | mean ms | slowest ms | their mean ms |")
    print("|---|---|---|---|---|---|---|")
    for name in arguments.tables or TABLES:
        print(measure(name, arguments.against, arguments.games, arguments.budget), flush=True)


if __name__ == "__main__":
    main()
