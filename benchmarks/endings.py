"""Does the search keep every won ending and sure way out in a UECda log?

    python -m benchmarks.endings ../shared/data/daifugo/blaux5.dat [BUDGET ...]

The truth comes from the two plain searches here, which share no code with the engine's. The exit
status is 1 if a win was lost within the sizes that docs/suggestions.md states.
"""

import json
import sys
from collections import Counter
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

import cardrules
from cardrules import Game
from cardrules_conformance.games.daifugo.uecda import LogReport, read_log
from cardrules_service.records.files import write_record

RANKS = ["-", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A", "2", "+"]
# The most cards: in both hands of an ending, and in the hand that has a way out.
STATED = {"ending": 12, "way out": 10}


def turns(log: Path) -> Iterator[Game]:
    """Each turn of play that has a choice."""
    logged_games = read_log(log.read_text())
    if not logged_games:
        sys.exit(f"{log} is not a UECda log.")
    for logged, checked in LogReport(logged_games).agreed:
        played = cardrules.replay(json.loads(write_record(checked.record)))
        games = [played.start, *(step.game for step in played.steps)]
        yield from (g for g in games[-len(logged.turns) - 1 : -1] if len(g.legal_moves()) > 1)


def wins_ending(game: Game, player: int, known: dict[str, bool]) -> bool:
    view = game.view(player, True)
    if player in view["finished"] or game.finished:
        return bool(view["finished"].index(player) < game.players - 1)
    key = repr(view)
    if key not in known:
        outcomes = (wins_ending(game.apply(move), player, known) for move in game.legal_moves())
        known[key] = any(outcomes) if game.players_to_act == [player] else all(outcomes)
    return known[key]


def has_way_out(game: Game, player: int, known: dict[str, bool]) -> bool:
    """The player goes out by plays that no unseen cards could answer."""
    view = game.view(player, True)
    if not view["hands"][player]["cards"]:
        return True
    if game.finished:
        return False
    if game.players_to_act != [player]:
        is_safe = "trick" in view and not could_answer(view, player)
        return is_safe and has_way_out(game.apply("pass"), player, known)
    key = repr(view)
    if key not in known:
        moves = [move for move in game.legal_moves() if "trick" in view or str(move) != "pass"]
        known[key] = any(has_way_out(game.apply(move), player, known) for move in moves)
    return known[key]


def could_answer(view: dict[str, Any], player: int) -> bool:
    """Under the contest's rules, if the player to act held the best of the unseen cards."""
    hands = [hand["cards"] for hand in view["hands"]]
    unseen = {card for other, hand in enumerate(hands) if other != player for card in hand}
    trick = view["trick"]["cards"]
    if trick == ["JK"]:
        return "3S" in unseen
    size, jokers = len(trick), "JK" in unseen
    if size > len(hands[view["turn"]]):
        return False
    ranks = {RANKS.index(card.removeprefix("JK=")[:-1]) for card in trick if card != "JK"}
    stronger = range(min(ranks)) if view.get("revolution") else range(max(ranks) + 1, len(RANKS))
    suits = [suit[-1] if len(suit) == 1 else suit[5] for suit in view.get("lockedSuits") or "SHDC"]
    if len(ranks) == 1:
        plays = [[RANKS[rank] + suit for suit in suits] for rank in stronger]
    else:
        runs = [stronger[first : first + size] for first in range(len(stronger) - size + 1)]
        plays = [[RANKS[rank] + suit for rank in run] for run in runs for suit in suits]
    return any(len(unseen.intersection(play)) + jokers >= size for play in [*plays, []])


def main(log: Path, budgets: list[int]) -> int:
    won: Counter[tuple[str, int]] = Counter()
    lost: Counter[tuple[str, int, int]] = Counter()
    for game in turns(log):
        (player,) = game.players_to_act
        hands = [len(hand["cards"]) for hand in game.view(player, True)["hands"]]
        is_won: Callable[[Game, int, dict[str, bool]], bool]
        if sum(map(bool, hands)) == 2 and sum(hands) <= STATED["ending"]:
            kind, size, is_won = "ending", sum(hands), wins_ending
        else:
            kind, size, is_won = "way out", hands[player], has_way_out
        known: dict[str, bool] = {}
        if not is_won(game, player, known):
            continue
        won[kind, size] += 1
        for budget in budgets:
            after = game.apply(cardrules.suggest_move(game, budget=budget))
            # With two left, any winning move will do, even one that is no sure way out.
            judge = wins_ending if sum(map(bool, hands)) == 2 else is_won
            lost[kind, size, budget] += not judge(after, player, known if judge is is_won else {})
    print("kind", "cards", "won", *(f"lost at {budget}" for budget in budgets), sep="\t")
    for kind, size in sorted(won):
        print(kind, size, won[kind, size], *(lost[kind, size, each] for each in budgets), sep="\t")
    return int(any(count for (kind, size, _), count in lost.items() if size <= STATED[kind]))


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1]), [int(budget) for budget in sys.argv[2:]] or [1000, 20_000]))
