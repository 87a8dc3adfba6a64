"""What a release has saved opens, whole, in every later one. Never edit a sample: add a folder."""

import contextlib
import json
from base64 import b64decode
from pathlib import Path

import pytest

import cardrules
from cardrules.referee.state_format import FORMAT_VERSION
from cardrules_conformance.comparing import mismatches
from tests.support.clients import RestClient
from tests.support.random_games import GAME_IDS
from tests.support.server import run_cardrules, running_server

HERE = Path(__file__).parent


def samples(name):
    lines = [line for path in HERE.glob(f"v*/{name}") for line in path.read_bytes().splitlines()]
    assert lines
    return [json.loads(line) for line in lines]


def test_every_game_has_a_sample_in_the_current_format():
    states = [b64decode(sample["state"]) for sample in samples("states.jsonl")]
    current = {cardrules.load(state).game for state in states if state[0] == FORMAT_VERSION}
    assert current == set(GAME_IDS)


@pytest.mark.parametrize("sample", samples("states.jsonl"), ids=lambda sample: sample["game"])
def test_an_open_state_is_the_same_game_and_plays_to_the_same_end(sample):
    game = cardrules.load(b64decode(sample["state"]))
    found = {
        "game": game.game,
        "matchId": game.match_id,
        "revision": game.revision,
        "rules": game.rules,
        "position": game.view(reveal_all=True),
    }
    # A later release may add fields.
    assert mismatches({name: sample[name] for name in found}, found) == []
    assert game.resigned == sample.get("resigned", [])
    for move in sample["moves"]:
        game = game.apply(move)
    assert (game.finished, game.scores, game.winners) == (True, sample["scores"], sample["winners"])


def test_a_sealed_state_opens_with_its_key_and_its_tokens():
    sealed = samples("sealed.jsonl")
    keys = ",".join({sample["key"] for sample in sealed})
    with (
        running_server(CARDRULES_KEYS=keys) as server,
        contextlib.closing(RestClient(server.url)) as client,
    ):
        for sample in sealed:
            for player, token in enumerate(sample["playerTokens"]):
                view = client.call(
                    "GetView", state=sample["state"], player=player, playerToken=token
                )
                host = sample.get("hostToken", "")
                seal = {"hasHost": bool(host), "hasLedger": sample.get("hasLedger", False)}
                assert view == client.call("GetView", state=sample["open"], player=player) | seal
                if host:
                    looking = {"state": sample["state"], "player": player, "hostToken": host}
                    assert client.call("GetView", **looking) == view


def test_a_record_replays_to_the_same_end(rest, tmp_path):
    for number, sample in enumerate(samples("records.jsonl")):
        replayed = rest.call("Replay", record=sample["record"])
        assert (replayed["legal"], mismatches(sample["status"], replayed["status"])) == (True, [])
        (tmp_path / f"{number}.json").write_text(json.dumps(sample["record"]))
    assert run_cardrules("verify", *tmp_path.iterdir()).returncode == 0
