"""How often SuggestMove beats random play, and how long it thinks."""

import argparse
import random
import statistics
import time

import cardrules
from cardrules.registry import GAMES
from cardrules.search.choosing import USUAL_BUDGET

TARGET_SHARES = {2: 0.85, 4: 0.5}


def play(game: cardrules.Game, seat: int, seed: int, budget: int, times: list[float]) -> float:
    """The searcher's share of the win. Only moves with a choice are timed."""
    dice = random.Random(seed)
    while moves := game.legal_moves():
        if game.players_to_act != [seat] or len(moves) == 1:
            game = game.apply(dice.choice(moves))
            continue
        started = time.process_time()
        move = cardrules.suggest_move(game, seed=dice.getrandbits(32), budget=budget)
        times.append(time.process_time() - started)
        game = game.apply(move)
    return game.winners.count(seat) / len(game.winners)


def measure(game_id: str, players: int, games: int, budget: int) -> str:
    times: list[float] = []
    rules = {"deals": 1} if "deals" in cardrules.new_game(game_id, players).rules else {}
    share = statistics.fmean(
        play(
            cardrules.new_game(game_id, players, rules=rules, seed=seed),
            seed % players,
            seed,
            budget,
            times,
        )
        for seed in range(games)
    )
    return (
        f"| `{game_id}` | {players} | {share:.1%} | {TARGET_SHARES[players]:.0%} "
        f"| {statistics.fmean(times) * 1000:.0f} | {max(times) * 1000:.0f} |"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", help="game ids; default: all")
    parser.add_argument("--count", type=int, default=200, help="games at each table")
    parser.add_argument("--budget", type=int, default=USUAL_BUDGET)
    arguments = parser.parse_args()
    print("| game | players | wins | target | mean ms | slowest ms |\n|---|---|---|---|---|---|")
    for listing in (definition.listing for definition in GAMES):
        for players in TARGET_SHARES:
            chosen = not arguments.games or listing.id in arguments.games
            if chosen and listing.min_players <= players <= listing.max_players:
                print(measure(listing.id, players, arguments.count, arguments.budget), flush=True)


if __name__ == "__main__":
    main()
