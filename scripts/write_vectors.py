"""Writes the suite's shuffle vectors and move-tree counts: `python scripts/write_vectors.py`.

Run it after adding a game or a preset. Entries that are there already must come out the same.
"""

import json
import random
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

import cardrules
from cardrules import Game, InvalidArgument
from cardrules.core.protocol import Listing
from cardrules.core.shuffle import LARGEST_SEED, secret_from_seed, shuffled
from cardrules.registry import GAMES
from cardrules_conformance.basics import Json, set_up, shuffles, whole_position
from cardrules_conformance.suite import SUITE

SEEDS = (0, 7, LARGEST_SEED)
MOST_LEAVES = 300_000
MOST_INNER_POSITIONS = 2500
DEEPEST = 8


def shuffle_vectors() -> Iterator[Json]:
    for seed in SEEDS:
        secret = secret_from_seed(seed)
        for purpose, size in (("deal 0", 52), ("deal 999", 54), ("reshuffle 3 1", 9)):
            order = shuffled(list(range(size)), secret, purpose)
            yield {"seed": str(seed), "secret": secret.hex(), "purpose": purpose, "order": order}


def variants(listing: Listing, seed: int) -> Iterator[tuple[str, Game]]:
    """Each preset, and for a game that has only one, each switch."""
    choices: list[tuple[str, Json]] = [(each.name, each.values) for each in listing.presets]
    if len(choices) == 1:
        switches = [option for option in listing.options if option.kind == "switch"]
        choices += [
            (f"{o.name} {not o.default}".lower(), {o.name: not o.default}) for o in switches
        ]
    fixed = {preset.name: preset.players for preset in listing.presets}
    for name, rules in choices:
        players = fixed.get(name) or min(4, listing.max_players)
        with suppress(InvalidArgument):
            yield name, cardrules.new_game(listing.id, players, rules=rules, seed=seed)


def deal_vectors(listing: Listing) -> Iterator[Json]:
    for seed in SEEDS[1:]:
        for name, game in variants(listing, seed):
            yield {
                "game": listing.id,
                "name": f"{name}, seed {seed}",
                "players": game.players,
                "rules": game.rules,
                "seed": str(seed),
                "matchId": game.match_id,
                "position": whole_position(game),
            }


def counts_below(root: Game) -> list[int]:
    """As deep as the tree stays small and has no shuffle in it."""
    level, counts = [root], [len(root.legal_moves())]
    while 0 < sum(counts) <= MOST_INNER_POSITIONS and len(counts) < DEEPEST:
        level = [game.apply(move) for game in level for move in game.legal_moves()]
        count = sum(len(game.legal_moves()) for game in level)
        if not 0 < count <= MOST_LEAVES or any(shuffles(game.events) for game in level):
            break
        counts.append(count)
    return counts


def trees(listing: Listing) -> Iterator[Json]:
    for name, game in variants(listing, 7):
        rng, line = random.Random(7), [game]
        while not line[-1].finished and not (line[1:] and shuffles(line[-1].events)):
            line.append(line[-1].apply(rng.choice(line[-1].legal_moves())))
        for moves in (0, len(line) * 3 // 4):
            position = whole_position(line[moves])
            yield {
                "game": listing.id,
                "name": f"{name}, seed 7, after {moves} moves",
                "rules": game.rules,
                "position": position,
                "counts": counts_below(set_up(listing.id, game.rules, position)),
            }


def write(path: Path, **lists: list[Json]) -> None:
    """One entry a line."""
    parts = [
        f'"{name}": [\n' + ",\n".join(f" {json.dumps(entry)}" for entry in entries) + "\n]"
        for name, entries in lists.items()
    ]
    path.write_text("{" + ",\n".join(parts) + "}\n", "utf-8")


def main() -> None:
    listings = [game.listing for game in GAMES]
    deals = [deal for listing in listings for deal in deal_vectors(listing)]
    write(SUITE / "shuffles.json", shuffles=list(shuffle_vectors()), deals=deals)
    write(SUITE / "perft.json", trees=[tree for listing in listings for tree in trees(listing)])


if __name__ == "__main__":
    main()
