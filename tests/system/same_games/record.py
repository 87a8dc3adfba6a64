"""Run on the released engine: plays a seeded match for each line of input, `GAME SEED`.

It prints a line of JSON for each: how the match starts, and at each moment the questions that it
drew, their answers, and the step that led on.
"""

import copy
import json
import sys
import time
from random import Random

from questions import advanced, answer, listing

import cardrules
from cardrules.registry import find_game
from cardrules.testing.random_games import random_move, random_value
from cardrules.testing.tables import attempts

LONGEST_MATCH = 400
MOST_MOVES = 3000
LANGUAGES = ["en", "ja"]


def random_start(game_id, seed, rng):
    info, options = listing(None, game_id), find_game(game_id).listing.options
    counts = range(info["minPlayers"], info["maxPlayers"] + 1)
    players = counts[seed % len(counts)]
    while True:
        share = rng.choice([0, 0.3, 0.6, 1, 1])
        drawn = [option for option in options if rng.random() < share or option.name == "deals"]
        rules = {option.name: random_value(option, players, rng) for option in drawn}
        for option in drawn:
            if rules[option.name]:
                rules |= {name: rules.get(name) or True for name in option.needs}
                rules |= dict.fromkeys(option.excludes, False)
        start = {"game": game_id, "players": players, "rules": rules, "seed": seed}
        if share < 0.5:
            start["preset"] = rng.choice(info["presets"])["id"]
        if info["takesCarryOver"] and rng.random() < 0.3:
            order = rng.sample(range(players), rng.choice([players, players, players - 1, 0]))
            scores = [rng.randint(0, 9) for _ in range(players)]
            start["carry_over"] = {"scores": scores, "previousOrder": order}
        try:
            return start, cardrules.new_game(**start)
        except cardrules.InvalidArgument:
            continue


def places_in(data):
    """Each dict or list inside the data, with each of its keys."""
    if isinstance(data, dict | list):
        for key in sorted(data) if isinstance(data, dict) else range(len(data)):
            yield data, key
            yield from places_in(data[key])


def edited(view, other, rng):
    """The view with one or two of its parts dropped, changed, or taken from another view."""
    view = copy.deepcopy(view)
    for _ in range(rng.choice([1, 1, 2])):
        name = rng.choice(sorted(view))
        holder, key = rng.choice([(view, name), rng.choice([(view, name), *places_in(view[name])])])
        value = holder[key]
        if rng.random() < 0.4:
            del holder[key]
        elif isinstance(value, bool):
            holder[key] = not value
        elif isinstance(value, int):
            holder[key] = rng.choice([0, 1, value + 1, value - 1, 7, 300])
        elif name in other:
            view[name] = copy.deepcopy(other[name])
    return view


def questions_for(game, earlier, thorough, rng):
    def language():
        return rng.choice(LANGUAGES)

    def coin():
        return rng.random() < 0.5

    asked = [["state"], ["moves"], ["events"]]
    if not thorough and not game.finished and rng.random() < 0.9:
        return [*asked, ["sentences", language(), False]]
    readers = [None, *range(game.players)]
    asked += [["loaded"], ["passive"], ["view", None, True]]
    asked += [["sentences", each, coin()] for each in LANGUAGES]
    asked += [["view", reader, False] for reader in readers]
    asked += [["facts", reader, language(), coin()] for reader in readers]
    asked += [["warnings", player] for player in game.players_to_act]
    player = rng.choice(game.players_to_act or [0])
    tried = attempts(game, player, earlier, rng)
    for move in rng.sample(tried, min(len(tried), 6)):
        mover = player if rng.random() < 0.95 else rng.randrange(game.players)
        asked.append(["attempt", mover, move, language(), coin()])
    if held := game.view(player)["hands"][player]["cards"]:
        asked.append(["moves_with", player, [rng.choice(held)]])
    asked.append(["own_view", rng.choice(readers), rng.random() < 0.2, rng.randrange(99)])
    reader, reveal_all = rng.choice(readers), coin()
    views = [each.view(reader, reveal_all) for each in (game, rng.choice(earlier))]
    asked.append(["position", edited(*views, rng), rng.randrange(99)])
    if not game.finished and rng.random() < 0.04:
        asked.append(["suggestion", player, rng.randrange(99), rng.choice([1, 100, 600])])
    return asked


def random_step(game, absences, rng):
    player = rng.choice(game.players_to_act)
    if rng.random() >= absences:
        return ["move", player, str(random_move(game, rng, player))]
    if rng.random() < 0.15:
        present = [each for each in range(game.players) if each not in game.resigned]
        return ["resign", rng.choice(present), None]
    return ["timeOut", rng.choice([player, None]), None]


def match(game_id, seed):
    rng = Random(f"{game_id} {seed}")
    start, game = random_start(game_id, seed, rng)
    # Most matches ask everything at one moment in ten, which leaves time for more sets of rules.
    thorough, absences = rng.random() < 0.2, rng.choice([0, 0, 0.03, 0.15])
    earlier, moments = [], []
    asked = [["rules"], ["listing", game_id]] if seed == 0 else [["rules"]]
    while True:
        earlier.append(game)
        asked += questions_for(game, earlier, thorough, rng)
        answers = [[question, answer(game, question)] for question in asked]
        ends = game.finished or len(earlier) > LONGEST_MATCH or len(game.legal_moves()) > MOST_MOVES
        step = None if ends else random_step(game, absences, rng)
        moments.append({"answers": answers, "step": step})
        if step is None:
            return {"start": start, "moments": moments}
        game, asked = advanced(game, step), []


if __name__ == "__main__":
    assert cardrules.__file__.startswith(sys.argv[1]), "this is not the released engine"
    for line in sys.stdin:
        game_id, seed = line.split()
        began = time.process_time()
        played = match(game_id, int(seed))
        print(json.dumps(played | {"seconds": time.process_time() - began}), flush=True)
