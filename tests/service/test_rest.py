import random
import time

import jsonschema
import pytest
from openapi_spec_validator import validate

from cardrules.registry import find_game
from cardrules_service.api.calls import CALLS
from tests.support.clients import rest_refusal
from tests.support.random_games import GAME_IDS
from tests.support.wire import RULES, connect, read_response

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
    revision = schemas["Status"]["properties"]["revision"]
    assert (revision["type"], revision["format"]) == ("integer", "int32")
    assert revision["description"].startswith("How many")
    assert all(schema["description"] for schema in schemas.values())


def test_the_openapi_description_suits_generators(rest):
    schemas = rest.http.get("/openapi.json").json()["components"]["schemas"]
    request = schemas["NewGameRequest"]["properties"]
    assert (request["game"]["type"], request["seed"]["type"]) == ("string", ["string", "null"])
    for option in schemas["BattleLineRules"]["properties"].values():
        assert "null" in option["type"] or option["type"] == "array"
    assert "null" in schemas["Rules"]["properties"]["custom"]["type"]
    for schema in schemas.values():
        assert not schema.keys() & {"required", "additionalProperties", "not", "oneOf"}
    error = rest.http.get("/v1/nothing").json()["error"]
    assert error.keys() == schemas["ErrorStatus"]["properties"].keys()
    assert error["details"][0].keys() == schemas["ErrorInfo"]["properties"].keys()


def test_null_means_absent_as_generated_clients_send_it(rest):
    nulls = dict.fromkeys(["players", "preset", "position", "playerTokenHashes"])
    rules = {"daifugo": None, "battleLine": {"jokers": None}}
    answer = rest.call("NewGame", game="battle_line", seed="1", rules=rules, **nulls)
    assert answer == rest.call("NewGame", game="battle_line", seed=1)


@pytest.mark.parametrize("path", ["/v1/view", f"{RULES}/GetView"])
def test_a_401_has_the_challenge_that_http_requires(rest, path):
    state = rest.call("NewGame", game="battle_line", sealed=True)["state"]
    response = rest.http.post(path, json={"state": state, "player": 0})
    assert response.status_code == 401
    assert response.headers["www-authenticate"] == 'PlayerToken realm="cardrules"'


def test_a_body_may_come_in_pieces_and_the_connection_serves_on(server):
    body = NEW_GAME.encode()
    post = b"POST /v1/new-game HTTP/1.1\r\ncontent-length: %d\r\n\r\n%s" % (len(body), body)
    with connect(server.url) as connection:
        for cut in (-len(body), -3):
            connection.sendall(post[:cut])
            time.sleep(0.05)
            connection.sendall(post[cut:])
            assert read_response(connection)[0] == 200


def assert_described(data, schema, schemas):
    """The description lets unknown fields pass, so that is checked here."""
    schema = schemas[schema["$ref"].rpartition("/")[2]] if "$ref" in schema else schema
    if "properties" in schema:
        for name, value in data.items():
            assert_described(value, schema["properties"][name], schemas)
    elif "items" in schema:
        for item in data:
            assert_described(item, schema["items"], schemas)


@pytest.mark.parametrize("game_id", GAME_IDS)
def test_real_responses_fit_the_openapi_description(rest, game_id):
    description = rest.http.get("/openapi.json").json()

    def checked(name, **request):
        response = rest.call(name, **request)
        bodies = {"Response": response} | ({"Request": request} if request else {})
        for kind, data in bodies.items():
            schema = description | {"$ref": f"#/components/schemas/{name}{kind}"}
            jsonschema.Draft202012Validator(schema).validate(data)
            assert_described(data, schema, description["components"]["schemas"])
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
