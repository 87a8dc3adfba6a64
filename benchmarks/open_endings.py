"""Does the search keep the won endings of the games other than Daifugō, at a budget of 1,000?

    python -m benchmarks.open_endings [GAMES]

The smallest budget plays so many seeded games of each against itself. The truth comes from the
plain searches here. The exit status is 1 if a win was lost within the sizes that
docs/suggestions.md states.
"""

import sys
from collections import Counter
from collections.abc import Callable, Iterator
from typing import Any

import cardrules
from cardrules import Game

View = dict[str, Any]
BUDGET = 1000
TOO_LARGE = 99


def room_at_open_flags(view: View, player: int) -> int:
    if any(view.get(pile, {}).get("cards") for pile in ("stock", "tacticsStock")):
        return TOO_LARGE
    if view.get("phase", "PHASE_PLAY") != "PHASE_PLAY":
        return TOO_LARGE
    flags = [flag for flag in view["flags"] if "owner" not in flag]
    return sum(max(0, 3 - len(side["cards"])) for flag in flags for side in flag["sides"])


def cards_to_place(view: View, player: int) -> int:
    return sum(len(hand["cards"]) for hand in view["hands"])


def cards_held(view: View, player: int) -> int:
    return len(view["hands"][player]["cards"]) if view["phase"] == "PHASE_PLAY" else TOO_LARGE


def can_force_a_win(game: Game, player: int) -> bool:
    if game.finished:
        return game.winners == [player]
    outcomes = (can_force_a_win(game.apply(move), player) for move in game.legal_moves())
    return any(outcomes) if game.players_to_act[0] == player else all(outcomes)


def can_go_out_now(game: Game, player: int) -> bool:
    view = game.view(player)
    if not view["hands"][player]["cards"]:
        return True
    if game.players_to_act != [player] or view["phase"] != "PHASE_PLAY":
        return False
    return any(can_go_out_now(game.apply(move), player) for move in game.legal_moves())


# By game: how large an ending is, the largest size that is stated, and whether it is won.
ENDINGS: dict[str, tuple[Callable[[View, int], int], int, Callable[[Game, int], bool]]] = {
    "battle_line": (room_at_open_flags, 6, can_force_a_win),
    "battle_line_tactics": (room_at_open_flags, 6, can_force_a_win),
    "seven_bridge": (cards_held, 8, can_go_out_now),
    "yubokumin": (cards_to_place, 2, can_force_a_win),
}


def turns(game_id: str, games: int) -> Iterator[Game]:
    options = {"deals": 1} if game_id == "seven_bridge" else {}
    for seed in range(games):
        game = cardrules.new_game(game_id, 2, seed=seed, rules=options)
        while not game.finished:
            if len(game.legal_moves()) > 1:
                yield game
            game = game.apply(cardrules.suggest_move(game, seed=seed, budget=1))


def main(games: int) -> int:
    print("game", "size", "won", "lost", sep="\t")
    any_lost = False
    for game_id, (size_of, stated, is_won) in ENDINGS.items():
        won: Counter[int] = Counter()
        lost: Counter[int] = Counter()
        for game in turns(game_id, games):
            player = game.players_to_act[0]
            size = size_of(game.view(player, True), player)
            if size <= stated and is_won(game, player):
                won[size] += 1
                after = game.apply(cardrules.suggest_move(game, budget=BUDGET))
                lost[size] += not is_won(after, player)
        for size in sorted(won):
            print(game_id, size, won[size], lost[size], sep="\t", flush=True)
        any_lost = any_lost or lost.total() > 0
    return int(any_lost)


if __name__ == "__main__":
    sys.exit(main(int(sys.argv[1]) if sys.argv[1:] else 200))
