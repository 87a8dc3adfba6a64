"""This release beside the first: the same games, and a rolling upgrade from it."""

import contextlib
import json
import random
import subprocess
import sys

import pytest

import cardrules
from cardrules_service.sealing.keys import new_key
from tests.support.clients import RestClient
from tests.support.random_games import GAME_IDS
from tests.support.releases import FIRST, release
from tests.support.server import clean_environment, running_server
from tests.support.shared_data import ROOT


@pytest.fixture(scope="module")
def old_path(tmp_path_factory):
    return release(FIRST, tmp_path_factory.mktemp("first_release"))


def fields_of(old, new):
    """The new answer, less the fields that the old one did not have."""
    if isinstance(old, dict) and isinstance(new, dict):
        return {name: fields_of(old[name], new[name]) for name in new if name in old}
    if isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        return [fields_of(*pair) for pair in zip(old, new, strict=True)]
    return new


def assert_says(game, old, reader, attempt, language):
    refusal = game.validate(attempt, None, language)
    new = {
        "state": game.dump().hex(),
        "moves": [str(move) for move in game.legal_moves()],
        "events": game.events,
        "view": game.view(reader),
        "status": [game.players_to_act, game.scores, game.winners],
        "refusal": refusal and [refusal.rule, refusal.message, refusal.details],
    }
    # Some sentences have been corrected. test_same_games.py holds all the others word for word.
    if refusal and old["refusal"]:
        new["refusal"][1] = old["refusal"][1]
    assert fields_of(old, new) == old


def test_seeded_games_give_the_same_states_moves_views_events_and_refusals(old_path):
    script = [sys.executable, ROOT / "tests/support/released_games.py"]
    lines = subprocess.check_output(script, env=clean_environment(PYTHONPATH=old_path))
    played = [json.loads(line) for line in lines.splitlines()]
    assert {match["start"]["game"] for match in played} == set(GAME_IDS)
    for match in played:
        game = cardrules.new_game(**match["start"])
        for step in match["steps"]:
            assert_says(game, step["said"], *step["asked"])
            game = game.apply(step["move"])
        assert_says(game, match["end"], 0, "pass", "en")


@pytest.fixture(scope="module")
def replicas(old_path):
    """A client of an old replica and one of a new, which share a key."""
    key = new_key()
    with (
        running_server(CARDRULES_KEYS=key, PYTHONPATH=old_path) as old,
        running_server(CARDRULES_KEYS=key) as new,
        contextlib.closing(RestClient(old.url)) as old_client,
        contextlib.closing(RestClient(new.url)) as new_client,
    ):
        assert old_client.http.post("/v1/resign").status_code == 404
        yield old_client, new_client


@pytest.mark.parametrize("sealed", [False, True], ids=["open", "sealed"])
@pytest.mark.parametrize(
    "table",
    [
        {"game": "battle_line"},
        {"game": "battle_line_tactics"},
        {"game": "seven_bridge", "players": 3, "rules": {"sevenBridge": {"deals": 2}}},
        {"game": "daifugo", "preset": "five_rules", "rules": {"daifugo": {"deals": 2}}},
        {"game": "daifugo", "players": 4, "preset": "popular"},
        {"game": "yubokumin", "players": 2},
    ],
    ids=lambda table: table["game"],
)
def test_a_game_survives_old_and_new_replicas_answering_in_turn(replicas, table, sealed):
    rng = random.Random(1)
    answer = replicas[0].call("NewGame", **table, sealed=sealed)
    tokens = answer["playerTokens"]
    while not answer["status"]["finished"]:
        [player] = answer["status"]["playersToAct"]
        asked = {"state": answer["state"], "playerToken": tokens[player] if sealed else ""}
        moves = replicas[answer["status"]["revision"] % 2].call("LegalMoves", **asked)["moves"]
        asked |= {"move": {"notation": rng.choice(moves)["notation"]}, "withView": True}
        old, new = (replica.call("ApplyMove", **asked) for replica in replicas)
        assert fields_of(old, new) == old
        answer = old if answer["status"]["revision"] % 2 else new
    assert answer["status"]["winners"]
