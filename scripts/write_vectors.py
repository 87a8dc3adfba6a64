"""Adds to the suite's shuffle vectors and move-tree counts: `python scripts/write_vectors.py`.

Run it after adding a game or a preset. If a published entry would come out differently, the engine
has broken a promise, and nothing is written.
"""

import json
import random
import sys
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

import cardrules
from cardrules import Game, InvalidArgument
from cardrules.core.shuffle import LARGEST_SEED, secret_from_seed, shuffled
from cardrules_conformance.common import Json
from cardrules_conformance.engine import GameInfo, games, set_up, whole_position
from cardrules_conformance.games import BUILT_IN
from cardrules_conformance.suite import SUITE, read_file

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


def variants(info: GameInfo, seed: int) -> Iterator[tuple[str, Game]]:
    """Each preset, and for a game that has only one, each switch."""
    choices: list[tuple[str, Json]] = [(each.name, each.rules) for each in info.presets]
    if len(choices) == 1:
        switches = [option for option in info.options if option.kind == "switch"]
        choices += [
            (f"{o.name} {not o.default}".lower(), {o.name: not o.default}) for o in switches
        ]
    fixed = {preset.name: preset.players for preset in info.presets}
    for name, rules in choices:
        players = fixed.get(name) or min(4, info.players[-1])
        with suppress(InvalidArgument):
            yield name, cardrules.new_game(info.id, players, rules=rules, seed=seed)


def deal_vectors(info: GameInfo) -> Iterator[Json]:
    for seed in SEEDS[1:]:
        for name, game in variants(info, seed):
            yield {
                "game": info.id,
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
        if not 0 < count <= MOST_LEAVES or any(_has_shuffled(game) for game in level):
            break
        counts.append(count)
    return counts


def trees(info: GameInfo) -> Iterator[Json]:
    for name, game in variants(info, 7):
        rng, line = random.Random(7), [game]
        while not line[-1].finished and not (line[1:] and _has_shuffled(line[-1])):
            line.append(line[-1].apply(rng.choice(line[-1].legal_moves())))
        for moves in (0, len(line) * 3 // 4):
            position = whole_position(line[moves])
            yield {
                "game": info.id,
                "name": f"{name}, seed 7, after {moves} moves",
                "rules": game.rules,
                "position": position,
                "counts": counts_below(set_up(info.id, game.rules, position)),
            }


def _has_shuffled(game: Game) -> bool:
    return any("dealt" in event or "reshuffled" in event for event in game.events)


class Changed(Exception):
    """A published entry would come out differently, or not at all."""


def extended(published: list[Json], made: list[Json]) -> list[Json]:
    """The published entries as they are, and then the new ones. Raises `Changed`."""
    by_name = {_name(entry): entry for entry in made}
    for entry in published:
        if not _agrees(entry, by_name.pop(_name(entry), None)):
            raise Changed(_name(entry))
    return published + list(by_name.values())


def _name(entry: Json) -> str:
    keys = ("game", "name") if "name" in entry else ("purpose", "seed")
    return ", ".join(entry[key] for key in keys)


def _agrees(published: object, made: object) -> bool:
    """Rules and positions may have gained fields since."""
    if isinstance(published, dict) and isinstance(made, dict):
        return all(_agrees(value, made.get(name)) for name, value in published.items())
    return published == made


def write(files: dict[Path, dict[str, list[Json]]]) -> None:
    """One entry a line. Raises `Changed` before any file is touched."""
    texts = {}
    for path, lists in files.items():
        published, parts = read_file(path), []
        for name, made in lists.items():
            lines = [f" {json.dumps(entry)}" for entry in extended(published[name], made)]
            parts.append(f'"{name}": [\n' + ",\n".join(lines) + "\n]")
        texts[path] = "{" + ",\n".join(parts) + "}\n"
    for path, text in texts.items():
        path.write_text(text, "utf-8")


def main() -> None:
    infos = [games()[game] for game in BUILT_IN]
    deals = [deal for info in infos for deal in deal_vectors(info)]
    files = {
        SUITE / "shuffles.json": {"shuffles": list(shuffle_vectors()), "deals": deals},
        SUITE / "perft.json": {"trees": [tree for info in infos for tree in trees(info)]},
    }
    try:
        write(files)
    except Changed as name:
        sys.exit(f"The published vector ({name}) would change, so nothing was written.")


if __name__ == "__main__":
    main()
