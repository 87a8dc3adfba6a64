import random

import jsonschema
import pytest
from openapi_spec_validator import validate

from cardrules.registry import find_game
from cardrules_service.api.calls import CALLS
from tests.support.clients import rest_refusal
from tests.support.random_games import GAME_IDS

NEW_GAME = '{"game": "battle_line",\r\n "seed": 1, "matchId": "卓"}\r\n'


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_body_is_json_whatever_its_content_type_and_unicode_encoding(rest, encoding):
    form = {"content-type": "application/x-www-form-urlencoded"}
    response = rest.http.post("/v1/new-game", content=NEW_GAME.encode(encoding), headers=form)
    assert response.json() == rest.call("NewGame", game="battle_line", seed="1", match_id="卓")


@pytest.mark.parametrize(
    ("body", "words"),
    [
        (b"{game: 1}", "not JSON"),
        (NEW_GAME.encode("shift-jis"), "not UTF-8"),
        (b"[]", "body: must be an object"),
        (b'{"gmae": "daifugo"}', "has no field 'gmae'; its fields are game, players"),
        (b'{"game": "a", "game": "b"}', "the key 'game' twice"),
        (b'{"game": "\\ud800"}', "game: is not valid Unicode"),
        (b'{"\\ud800": 1}', "has no field"),
        (b'{"players": 2.5}', "players: must be a whole number"),
        (b'{"players": NaN}', "players: must be a whole number"),
        (b'{"players": true}', "players: must be a whole number"),
        (b'{"seed": -1}', "seed: must be a whole number from 0"),
        (b'{"seed": ' + b"9" * 5000 + b"}", "too many digits"),
        (b"[" * 60000, "nested too deeply"),
        (b'{"rules": {"daifugo": {}, "battleLine": {}}}', "rules: takes daifugo or battleLine"),
        (b'{"rules": {"battleLine": {"jokers": 1}}}', "rules.battleLine.jokers: must be true or"),
        (b'{"position": {"battleLine": {"hands": [{}, {"cards": [7]}]}}}', "hands[1].cards[0]: "),
        (b'{"position": {"daifugo": {"phase": "TAX"}}}', "phase: must be one of PHASE_"),
        (b'{"playerTokenHashes": ["*"]}', "playerTokenHashes[0]: is not base64"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_body_is_refused_with_its_cause(rest, body, words):
    error = rest_refusal(rest.http.post("/v1/new-game", content=body))
    assert (error.http_status, error.status) == (400, "INVALID_ARGUMENT")
    assert words in error.message


def test_a_wrong_route_or_method_says_what_is_right(rest):
    missing = rest_refusal(rest.http.get("/v1/newgame"))
    assert (missing.http_status, missing.status) == (404, "NOT_FOUND")
    assert "POST /v1/new-game" in missing.message
    wrong = rest.http.get("/v1/new-game")
    assert (wrong.status_code, wrong.headers["allow"]) == (405, "POST")


def test_the_openapi_description_is_valid_and_has_every_call_and_comment(rest):
    description = rest.http.get("/openapi.json").json()
    validate(description)
    assert description["openapi"].startswith("3.1")
    assert set(description["paths"]) == {call.path for call in CALLS}
    schemas = description["components"]["schemas"]
    assert schemas["Status"]["properties"]["revision"] == {
        "type": "integer",
        "format": "int32",
        "description": "How many moves have been applied.",
    }
    assert all(schema["description"] for schema in schemas.values())


@pytest.mark.parametrize("game_id", GAME_IDS)
def test_real_responses_fit_the_openapi_description(rest, game_id):
    description = rest.http.get("/openapi.json").json()

    def checked(name, **request):
        response = rest.call(name, **request)
        bodies = {"Response": response} | ({"Request": request} if request else {})
        for kind, data in bodies.items():
            schema = description | {"$ref": f"#/components/schemas/{name}{kind}"}
            jsonschema.Draft202012Validator(schema).validate(data)
        return response

    rng = random.Random(1)
    checked("ListGames")
    state = checked("NewGame", game=game_id, players=find_game(game_id).listing.max_players)[
        "state"
    ]
    for _ in range(3):
        move = rng.choice(checked("LegalMoves", state=state)["moves"])
        checked("ValidateMove", state=state, move={"notation": "pass"})
        state = checked("ApplyMove", state=state, move=move, withView=True)["state"]
    checked("GetView", state=state, revealAll=True)
