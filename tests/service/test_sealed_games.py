import base64
import contextlib
import hashlib
import json
import random
import re

import pytest

import cardrules
from cardrules.registry import find_game
from cardrules.testing.positions import cards_in
from cardrules_service.sealing.keys import Keyring, new_key, parse_keys
from cardrules_service.sealing.vault import Vault
from examples.no_rewinds import BackEnd, Rewind
from tests.support.clients import RestClient
from tests.support.random_games import GAME_IDS, random_game
from tests.support.server import run_cardrules, running_server

KEY, OTHER_KEY = new_key(), new_key()
MOVER_CALLS = ["LegalMoves", "ValidateMove", "ApplyMove"]


@contextlib.contextmanager
def service(*flags, **variables):
    with (
        running_server(*flags, **variables) as server,
        contextlib.closing(RestClient(server.url)) as client,
    ):
        yield client


@pytest.fixture(scope="module")
def keyed():
    """A service whose key the tests know, so that they can see what it hides."""
    with service("--require-sealed", CARDRULES_KEYS=KEY) as client:
        yield client


@pytest.fixture
def game(client):
    return client.call("NewGame", game="battle_line", sealed=True)


def opened(state):
    moment, _ = Vault(Keyring(parse_keys(KEY))).open(base64.b64decode(state))
    return cardrules.load(moment.dump())


def first_move(client, state, token):
    return client.call("LegalMoves", state=state, playerToken=token)["moves"][0]


def hashed(token):
    return base64.b64encode(hashlib.sha256(token.encode()).digest()).decode()


@pytest.mark.long
def test_changing_any_byte_of_a_sealed_state_is_refused(client, game):
    sealed = base64.b64decode(game["state"])
    changed = [
        sealed[:at] + bytes([sealed[at] ^ 1 << at % 8]) + sealed[at + 1 :]
        for at in range(len(sealed))
    ]
    for state in [
        *changed,
        b"\x01" + sealed[1:],
        sealed + b"\0",
        sealed[:-1],
        sealed[:5],
        sealed[:1],
    ]:
        error = client.refusal("GetView", state=base64.b64encode(state).decode())
        assert (error.status, error.metadata) == ("INVALID_ARGUMENT", {"field": "state"})


def test_a_sealed_state_shows_nothing_of_the_open_one(keyed):
    state = keyed.call("NewGame", game="battle_line", sealed=True)["state"]
    plain, sealed = opened(state).dump(), base64.b64decode(state)
    assert not any(plain[at : at + 6] in sealed for at in range(len(plain) - 5))
    with pytest.raises(cardrules.InvalidArgument, match="is sealed"):
        cardrules.load(sealed)


@pytest.mark.parametrize("call", [*MOVER_CALLS, "GetView"])
def test_a_call_needs_that_players_token_of_that_match(client, game, call):
    strangers = client.call("NewGame", game="battle_line", sealed=True)["playerTokens"][0]
    for token, status, http_status in [
        ("", "UNAUTHENTICATED", 401),
        (game["playerTokens"][1], "PERMISSION_DENIED", 403),
        (strangers, "PERMISSION_DENIED", 403),
        (hashed(game["playerTokens"][0]), "PERMISSION_DENIED", 403),
    ]:
        for who in [{"player": 0}] + ([{}] if call in MOVER_CALLS else []):
            error = client.refusal(call, state=game["state"], playerToken=token, **who)
            assert error.status == status
            assert error.http_status in (None, http_status)


def test_a_player_out_of_turn_is_told_so_and_gets_no_moves(client, game):
    waiting = {"state": game["state"], "player": 1, "playerToken": game["playerTokens"][1]}
    assert client.call("LegalMoves", **waiting)["moves"] == []
    assert (
        client.refusal("ApplyMove", **waiting, move={"notation": "pass"}).reason == "NOT_YOUR_TURN"
    )


def test_all_is_revealed_only_when_the_game_is_over(client, game):
    token = game["playerTokens"][0]
    for who in ({}, {"player": 0, "playerToken": token}):
        assert (
            client.refusal("GetView", state=game["state"], revealAll=True, **who).reason
            == "GAME_NOT_OVER"
        )
    end = client.play_to_the_end(game, random.Random(1))["state"]
    assert cards_in(client.call("GetView", state=end, revealAll=True)["position"]).total() == 52
    assert client.refusal("ApplyMove", state=end, playerToken=token).reason == "GAME_OVER"
    assert client.refusal("ApplyMove", state=end).reason == "TOKEN_REQUIRED"


def test_a_repeated_call_gets_the_same_bytes(client, game):
    turn = {"state": game["state"], "playerToken": game["playerTokens"][0]}
    move = first_move(client, game["state"], turn["playerToken"])
    assert client.call("ApplyMove", **turn, move=move) == client.call(
        "ApplyMove", **turn, move=move
    )


def test_players_may_make_their_own_tokens(client):
    hashes = [hashed("合言葉 zero"), hashed("one")]
    game = client.call("NewGame", game="battle_line", sealed=True, playerTokenHashes=hashes)
    assert game["playerTokens"] == []
    assert first_move(client, game["state"], "合言葉 zero")
    assert (
        client.refusal("LegalMoves", state=game["state"], playerToken="one").reason == "WRONG_TOKEN"
    )


@pytest.mark.parametrize(
    ("request_", "words"),
    [
        ({"seed": 0}, "seed: cannot be used with sealed"),
        ({"position": {"battleLine": {}}}, "position: cannot be used with sealed"),
        ({"playerTokenHashes": [hashed("a")]}, "one for each of 2"),
        ({"playerTokenHashes": [hashed("a"), "AAAA"]}, "[1]: has 3 bytes"),
        ({"playerTokenHashes": [hashed("a"), hashed("a")]}, "twice"),
        ({"playerTokenHashes": [hashed("a"), hashed("")]}, "empty token"),
        ({"playerTokenHashes": [hashed("a"), hashed("b")], "sealed": False}, "only for a sealed"),
    ],
)
def test_a_new_game_that_could_not_be_safe_is_refused(client, request_, words):
    error = client.refusal("NewGame", **{"game": "battle_line", "sealed": True} | request_)
    assert error.status == "INVALID_ARGUMENT"
    assert words in error.message


def test_a_sealed_seven_bridge_asks_every_player_unless_told_not_to(client):
    def asks_every_player(**request):
        state = client.call("NewGame", game="seven_bridge", players=3, **request)["state"]
        return client.call("GetView", state=state)["rules"]["sevenBridge"]["askEveryPlayer"]

    assert asks_every_player(sealed=True)
    assert asks_every_player(sealed=True, preset="local")
    assert not asks_every_player(sealed=True, rules={"sevenBridge": {"askEveryPlayer": False}})
    assert not asks_every_player()


def named_cards(response, deck):
    """Every card anywhere in a response's text, by name or by symbol."""
    opaque = {"state": "", "status": "", "rules": ""}
    words = re.findall(r"[0-9A-Z♠♥♦♣]+", json.dumps(response | opaque, ensure_ascii=False))
    return {deck.names[deck.find(word)] for word in words if deck.find(word) >= 0}


def secrets_from(game, player):
    """The cards hidden from the player, but for a joker when they can see its twin."""
    return set(cards_in(game.view(reveal_all=True))) - set(cards_in(game.view(player)))


def without_stand_ins(response):
    """A joker may stand for any card, even a hidden one, which tells nothing about that card."""
    return json.loads(re.sub(r"JK=\w+", "JK", json.dumps(response)))


@pytest.mark.parametrize("game_id", [game_id for game_id in GAME_IDS if game_id != "yubokumin"])
@pytest.mark.long
def test_no_response_to_a_player_names_a_card_hidden_from_them(keyed, game_id):
    rng, definition = random.Random(game_id), find_game(game_id)
    players = min(4, definition.listing.max_players)
    rules = random_game(game_id, rng, players).rules
    rules |= {"deals": 2} if "deals" in rules else {}
    request = {"game": game_id, "players": players, "rules": {definition.listing.json_name: rules}}
    latest = keyed.call("NewGame", **request, sealed=True)
    tokens, checked = latest["playerTokens"], 0
    while not latest["status"]["finished"]:
        game, mover = opened(latest["state"]), rng.choice(latest["status"]["playersToAct"])
        turn = {"state": latest["state"], "player": mover, "playerToken": tokens[mover]}
        reader = rng.randrange(players)
        legal = keyed.call("LegalMoves", **turn)
        view = keyed.call("GetView", state=turn["state"], player=reader, playerToken=tokens[reader])
        spectator = keyed.call("GetView", state=turn["state"])
        move = rng.choice(legal["moves"])
        latest = keyed.call("ApplyMove", **turn, move=move, withView=True, withLegalMoves=True)
        after, told = opened(latest["state"]), json.dumps(latest["events"])
        answers = [(game, mover, legal), (game, reader, view), (game, None, spectator)]
        # A deal's result shows the hands left, and then those cards are dealt anew.
        reshuffles = "dealEnded" in told or "reshuffled" in told
        # The entry names the mover's own cards, which a gift or a new deal may since have hidden.
        assert latest["recordEntry"] == f"{mover}: {move['notation']}"
        answers.append((after, mover, latest | {"events": [], "recordEntry": ""}))
        if not reshuffles:
            answers.append((after, None, {"events": latest["events"]}))
        for truth, player, answer in answers:
            hidden = secrets_from(truth, player) - {"JK"}
            assert not named_cards(without_stand_ins(answer), definition.deck) & hidden
            checked += len(hidden)
    assert checked > 1000


def test_with_no_key_a_sealed_request_is_told_how_to_make_one(rest):
    sealed = rest.call("NewGame", game="battle_line", sealed=True)["state"]
    with service() as keyless:
        for error in (
            keyless.refusal("NewGame", game="battle_line", sealed=True),
            keyless.refusal("GetView", state=sealed),
        ):
            assert (error.status, error.reason) == ("FAILED_PRECONDITION", "NO_KEY")
            assert "cardrules keygen" in error.message


def test_require_sealed_refuses_open_games_and_open_states(keyed, rest):
    assert keyed.refusal("NewGame", game="battle_line").reason == "SEALED_REQUIRED"
    record = {"version": 1, "game": "battle_line", "seed": 1}
    assert keyed.refusal("Replay", record=record).reason == "SEALED_REQUIRED"
    state = rest.call("NewGame", game="battle_line")["state"]
    for call in [*MOVER_CALLS, "GetView", "SuggestMove"]:
        assert keyed.refusal(call, state=state).reason == "SEALED_REQUIRED"


def test_require_sealed_replays_a_record_with_a_secret_but_gives_no_state(keyed):
    record = {"version": 2, "game": "battle_line", "secret": "ab" * 32, "moves": ["timeout"]}
    answer = keyed.call("Replay", record=record, withSteps=True, withStates=True)
    assert (answer["legal"], answer["status"]["revision"], answer["state"]) == (True, 1, "")
    assert ["state" in step for step in answer["steps"]] == [False]


@pytest.mark.long
def test_a_game_and_its_tokens_outlive_a_change_of_keys(keyed, tmp_path):
    game = keyed.call("NewGame", game="battle_line", sealed=True)
    old, tokens = game["state"], game["playerTokens"]
    keys = tmp_path / "keys.txt"
    keys.write_bytes(f"# newest first\r\n{OTHER_KEY}\r\n\r\n{KEY}\r\n".encode("utf-16"))
    with service("--keys-file", keys) as both:
        move = first_move(both, old, tokens[0])
        new = both.call("ApplyMove", state=old, playerToken=tokens[0], move=move)["state"]
    with service(CARDRULES_KEYS=OTHER_KEY) as rotated:
        assert first_move(rotated, new, tokens[1])
        assert (
            "a key that this service does not have" in rotated.refusal("GetView", state=old).message
        )


@pytest.mark.long
def test_keygen_makes_a_new_key_each_time():
    [first], [second] = (parse_keys(run_cardrules("keygen").stdout) for _ in range(2))
    assert first != second


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_a_comment_among_keys_ends_with_its_line(line_end):
    text = line_end.join([f"{KEY} # new", "# the old one:", OTHER_KEY])
    assert parse_keys(text) == [base64.b64decode(KEY), base64.b64decode(OTHER_KEY)]


def test_keys_read_as_people_save_them():
    text = f'\ufeff"{KEY}" , {OTHER_KEY.rstrip("=")}  # old\r\n'
    assert parse_keys(text) == [base64.b64decode(KEY), base64.b64decode(OTHER_KEY)]


@pytest.mark.parametrize(
    ("flags", "keys", "words"),
    [
        ([], f"{KEY},{KEY[:20]}", "key 2 has 15 bytes"),
        ([], KEY + "!", "key 1 is not base64"),
        (["--require-sealed"], "", "needs a key"),
        (["--keys-file", KEY], "", "cannot read it"),
        (["--keys-file", "keys.txt"], KEY, "not both"),
    ],
    ids=["short", "not base64", "none", "a key for a path", "both"],
)
@pytest.mark.long
def test_bad_keys_stop_the_start_and_are_not_shown(flags, keys, words):
    result = run_cardrules("serve", *flags, CARDRULES_KEYS=keys)
    assert result.returncode == 2
    assert words in result.stderr
    assert KEY[:12] not in result.stdout + result.stderr


def test_the_example_back_end_stops_a_rewind_even_after_a_restart(
    server, rest, tmp_path, monkeypatch
):
    monkeypatch.setenv("no_proxy", "*")
    back_end = BackEnd(server.url, tmp_path / "matches.db")
    game = back_end.new_game("battle_line", 2)
    start, tokens = game["state"], game["playerTokens"]
    one, another = rest.call("LegalMoves", state=start, playerToken=tokens[0])["moves"][:2]
    after = back_end.apply_move(start, tokens[0], one["notation"])["state"]
    back_end.db.close()
    back_end = BackEnd(server.url, tmp_path / "matches.db")
    with pytest.raises(Rewind):
        back_end.apply_move(start, tokens[0], another["notation"])
    reply = first_move(rest, after, tokens[1])["notation"]
    assert back_end.apply_move(after, tokens[1], reply)["status"]["revision"] == 2
    back_end.db.close()
