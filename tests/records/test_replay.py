import base64
import random

import pytest

import cardrules
from cardrules.registry import find_game
from tests.support.random_games import GAME_IDS, random_game, random_move


def recorded(game_id):
    """A record of a whole random game, and each moment of it."""
    rng = random.Random(game_id)
    like = random_game(game_id, rng)
    moments = [cardrules.new_game(game_id, like.players, rules=like.rules, seed=5, match_id="卓")]
    moves = []
    while not moments[-1].finished:
        moves.append(str(random_move(moments[-1], rng)))
        moments.append(moments[-1].apply(moves[-1]))
    rules = {find_game(game_id).listing.json_name: like.rules}
    record = {"version": 1, "game": game_id, "players": like.players, "rules": rules}
    return record | {"seed": "5", "matchId": "卓", "moves": moves}, moments


@pytest.mark.parametrize("game_id", GAME_IDS)
def test_a_record_or_a_part_of_it_leads_to_the_very_same_state(client, game_id):
    record, moments = recorded(game_id)
    for part, game in [
        ({}, moments[-1]),
        ({"moveCount": 0}, moments[0]),
        ({"moveCount": 9}, moments[9]),
    ]:
        answer = client.call("Replay", record=record, **part)
        assert answer["legal"]
        assert "illegalMove" not in answer
        assert base64.b64decode(answer["state"]) == game.dump()
        assert answer["events"] == [{next(iter(record["rules"])): event} for event in game.events]


def test_the_first_illegal_move_is_an_answer_with_the_state_before_it(client):
    record, moments = recorded("battle_line")
    record["moves"][4:6] = ["ぱす", "pass"]
    answer = client.call("Replay", record=record, language="ja")
    assert (answer["legal"], base64.b64decode(answer["state"])) == (False, moments[4].dump())
    illegal = answer["illegalMove"]
    assert (illegal["number"], illegal["notation"]) == (5, "ぱす")
    assert illegal["violation"]["message"] == moments[4].validate("ぱす", language="ja").message
    assert client.call("Replay", record=record, moveCount=4)["legal"]


def test_a_move_after_the_end_is_illegal(client):
    record, moments = recorded("battle_line")
    record["moves"].append("pass")
    illegal = client.call("Replay", record=record)["illegalMove"]
    assert (illegal["number"], illegal["violation"]["rule"]) == (len(moments), "GAME_OVER")


@pytest.mark.parametrize(
    ("change", "extra", "words"),
    [
        ({"version": 0}, {}, "record.version: is needed"),
        ({"version": 3}, {}, "record.version: is 3"),
        ({"seed": None}, {}, "record.seed: is needed"),
        ({"moves": ["2: pass"]}, {}, "record.moves[0]: its player must be"),
        ({"secret": "ab" * 32}, {}, "record.secret: is for a record of version 2"),
        ({"game": "go"}, {}, "record.game: there is no game"),
        ({"moves": ["pass"] * 20_001}, {}, "record.moves: has 20001 moves"),
        ({}, {"moveCount": 1}, "moveCount: must be a whole number from 0 to 0"),
        ({}, {"moveCount": -1}, "moveCount: must be a whole number from 0 to 0"),
    ],
)
def test_a_record_that_starts_no_game_is_an_error(client, change, extra, words):
    record = {"version": 1, "game": "battle_line", "seed": 0} | change
    error = client.refusal("Replay", record=record, **extra)
    assert error.status == "INVALID_ARGUMENT"
    assert error.message.startswith(words)
