"""Requests from the middle of a game, to send again and again."""

import base64
import random
from typing import Any

import cardrules
from benchmarks import servers
from cardrules.game import moment_of
from cardrules_service.sealing.access import Access
from cardrules_service.sealing.keys import Keyring, parse_keys
from cardrules_service.sealing.tokens import hash_token
from cardrules_service.sealing.vault import Vault
from cardrules_service.v1 import service_pb2 as api

HOST_TOKEN = "h" * 43
# The built-in games, with how many play.
PLAYERS = {
    "daifugo": 4,
    "seven_bridge": 4,
    "battle_line": 2,
    "battle_line_tactics": 2,
    "yubokumin": 4,
}

Json = dict[str, Any]


def mid_game(game_id: str, players: int, seed: int = 1) -> cardrules.Game:
    """The moment with the most legal moves in the middle tenth of a random game."""
    dice, moments = random.Random(seed), [cardrules.new_game(game_id, players, seed=seed)]
    while moves := moments[-1].legal_moves():
        moments.append(moments[-1].apply(dice.choice(moves)))
    middle = moments[len(moments) * 45 // 100 : len(moments) * 55 // 100 + 1]
    return max(middle, key=lambda game: len(game.legal_moves()))


def open_turn(game: cardrules.Game) -> api.ApplyMoveRequest:
    return api.ApplyMoveRequest(state=game.dump(), move={"notation": str(game.legal_moves()[0])})


def open_state(game: cardrules.Game) -> Json:
    return {"state": base64.b64encode(game.dump()).decode()}


def sealed_state(game: cardrules.Game) -> Json:
    """With the host's token. It is sealed here, since a server would deal other cards each run."""
    hashes = b"".join(hash_token(f"{player}" * 43) for player in range(game.players))
    vault = Vault(Keyring(parse_keys(servers.KEY)))
    state = vault.close(moment_of(game), Access(hashes, hash_token(HOST_TOKEN)))
    return {"state": base64.b64encode(state).decode(), "hostToken": HOST_TOKEN}


def first_move(game: cardrules.Game) -> Json:
    return {"move": {"notation": str(game.legal_moves()[0])}}
