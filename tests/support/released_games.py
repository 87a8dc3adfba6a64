"""Run under the first release: prints all that it says in seeded games, one JSON line a game."""

import json
import random

import cardrules
from cardrules.registry import GAMES

assert not hasattr(cardrules, "replay"), "this is not the first release"


def random_game(listing, rng):
    players = rng.randint(listing.min_players, listing.max_players)
    preset = rng.choice(listing.presets)
    while True:
        rules = {}
        for option in rng.sample(listing.options, rng.randint(0, len(listing.options))):
            if option.kind == "switch":
                rules[option.name] = not option.default
            elif option.kind == "number":
                rules[option.name] = rng.randint(option.low, min(option.high, option.low + 6))
        if "deals" in [option.name for option in listing.options]:
            rules["deals"] = rng.randint(1, 3)
        start = {"game": listing.id, "players": preset.players or players, "preset": preset.name}
        start |= {"rules": rules, "seed": rng.getrandbits(64)}
        try:
            return start, cardrules.new_game(**start)
        except cardrules.InvalidArgument:
            continue


def said(game, reader, attempt, language):
    refusal = game.validate(attempt, None, language)
    return {
        "state": game.dump().hex(),
        "moves": [str(move) for move in game.legal_moves()],
        "events": game.events,
        "view": game.view(reader),
        "status": [game.players_to_act, game.scores, game.winners],
        "refusal": refusal and [refusal.rule, refusal.message, refusal.details],
    }


for definition in GAMES:
    rng = random.Random(definition.listing.id)
    for _ in range(40 if definition.listing.id == "daifugo" else 12):
        start, game = random_game(definition.listing, rng)
        steps, earlier = [], ["pass"]
        while not game.finished:
            asked = [
                rng.randrange(game.players),
                rng.choice(earlier[-30:]),
                rng.choice(["en", "ja"]),
            ]
            step = {"asked": asked, "said": said(game, *asked)}
            earlier += rng.choices(step["said"]["moves"], k=3)
            game = game.apply(earlier[-1])
            steps.append({**step, "move": earlier[-1]})
        print(json.dumps({"start": start, "steps": steps, "end": said(game, 0, "pass", "en")}))
