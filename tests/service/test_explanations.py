"""`explain` and `playerNames` on the wire. The sentences themselves are the engine's to test."""

import base64
import json
import random

import pytest

import cardrules
from tests.support.random_games import GAME_IDS, playout, random_game

NAMES = ["<b>秋</b> {player}", 'Ben "%s" \\']


def explained(events, key):
    return [{key: {k: v for k, v in e.items() if k != "text"}, "text": e["text"]} for e in events]


@pytest.mark.parametrize("game_id", GAME_IDS)
def test_both_ports_explain_as_the_engine_does(rest, rpc, game_id):
    rng = random.Random(game_id)
    games = list(playout(random_game(game_id, rng), rng))[:-1]
    key = next(each["jsonName"] for each in cardrules.list_games() if each["id"] == game_id)
    words = {"language": "ja", "player_names": NAMES}
    for game in [games[0], *rng.sample(games, 6), games[-1]]:
        request = {"state": base64.b64encode(game.dump()).decode(), "withViews": True}
        request |= {"explain": True, "playerNames": NAMES}
        answer, after = rest.call("TimeOut", **request, language="ja"), game.time_out()
        assert answer == rpc.call("TimeOut", **request, accept_language="ja")
        assert answer["events"] == explained(after.explained_events(**words), key)
        positions = [view["position"] for view in answer["views"]] + [answer["spectatorView"]]
        for reader, position in zip([*range(game.players), None], positions, strict=True):
            view = after.view(reader, explain=True, **words)
            assert position == {"facts": view.pop("facts"), key: view}


def every_call(client):
    game = client.call("NewGame", game="battle_line", seed=1)
    turn = {"state": game["state"], "player": 0}
    move = client.call("LegalMoves", **turn)["moves"][0]
    record = {"version": 1, "game": "battle_line", "seed": 1, "moves": [move["notation"]]}
    return {
        "NewGame": {"game": "battle_line", "seed": 1, "withViews": True},
        "ApplyMove": turn | {"move": move, "withView": True},
        "Resign": turn | {"withView": True},
        "TimeOut": turn | {"withView": True},
        "GetView": turn,
        "Replay": {"record": record, "withSteps": True},
    }


def test_only_explain_adds_text_and_facts(client):
    for name, request in every_call(client).items():
        plain = json.dumps(client.call(name, **request, playerNames=NAMES))
        assert '"text"' not in plain
        assert '"facts"' not in plain
        answer = client.call(name, **request, explain=True)
        steps = answer.get("steps", [])
        events = answer.get("events", []) + [event for step in steps for event in step["events"]]
        positions = [answer[field] for field in ("position", "spectatorView") if field in answer]
        assert events or positions
        assert all(event["text"] for event in events)
        assert all(position["facts"]["prompt"] for position in positions)


def test_a_view_with_its_facts_starts_a_game(client):
    state = client.call("NewGame", game="daifugo", players=3)["state"]
    [player] = client.call("GetView", state=state)["status"]["playersToAct"]
    view = client.call("GetView", state=state, player=player, explain=True)
    guess = client.call("NewGame", game="daifugo", rules=view["rules"], position=view["position"])
    assert client.call("LegalMoves", state=guess["state"]) == client.call("LegalMoves", state=state)


def test_names_reach_every_refusal_as_they_were_given(client):
    state = client.call("NewGame", game="battle_line")["state"]
    late = {"state": state, "player": 1, "playerNames": NAMES}
    move = {"move": {"notation": "pass"}}
    record = {"version": 2, "game": "battle_line", "seed": 1, "moves": ["1: pass"]}
    replayed = client.call("Replay", record=record, playerNames=NAMES)
    messages = {
        client.refusal("ApplyMove", **late, **move).message,
        client.refusal("TimeOut", **late).message,
        client.refusal("SuggestMove", **late).message,
        client.call("ValidateMove", **late, **move)["violation"]["message"],
        client.call("Batch", calls=[{"timeOut": late}])["results"][0]["error"]["message"],
        replayed["illegalMove"]["violation"]["message"],
    }
    assert messages == {f"It is {NAMES[0]}'s turn, not {NAMES[1]}'s."}


@pytest.mark.parametrize("name", ["x" * 41, "two\nlines"])
def test_a_bad_name_is_refused_by_its_place(client, name):
    for call, request in every_call(client).items():
        error = client.refusal(call, **request, playerNames=["Aki", name])
        assert error.metadata == {"field": "playerNames[1]"}


def test_the_listing_is_the_engines(client):
    for listed, known in zip(
        client.call("ListGames")["games"], cardrules.list_games(), strict=True
    ):
        for field in ("howToPlay", "specialCards", "optionGroups", "takesCarryOver", "options"):
            assert listed[field] == known[field]
