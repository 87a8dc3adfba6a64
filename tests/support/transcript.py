"""Prints all that the engine says in some seeded games, so that two builds can be compared."""

import random
from hashlib import sha256

import cardrules
from tests.support.random_games import GAME_IDS, playout, random_game

print("compiled:", cardrules.COMPILED)
for game_id in GAME_IDS:
    rng = random.Random(game_id)
    for _ in range(8):
        earlier = "pass"
        for game in playout(random_game(game_id, rng), rng):
            moves = [str(move) for move in game.legal_moves()]
            said = [
                moves,
                game.events,
                game.view(0),
                game.scores,
                game.validate(earlier, None, "ja"),
            ]
            if game.revision % 50 == 10 and moves:
                said.append(cardrules.suggest_move(game, budget=300))
            print(game.dump().hex(), sha256(repr(said).encode()).hexdigest())
            earlier = rng.choice(moves or [earlier])
