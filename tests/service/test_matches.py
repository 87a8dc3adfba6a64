"""Whole matches through the service: docs/matches.md."""

import base64
import hashlib
import json
import random

import pytest

import cardrules
from cardrules.referee.start import start
from cardrules.testing.positions import cards_in
from cardrules_service.api.calls import CALLS_BY_NAME
from cardrules_service.api.errors import CallError
from cardrules_service.api.handlers.context import Context
from cardrules_service.sealing.access import Access
from cardrules_service.sealing.keys import Keyring, new_key, parse_keys
from cardrules_service.sealing.tokens import hash_token
from cardrules_service.sealing.vault import Vault
from tests.support.random_games import GAME_IDS, random_game

PLAYERS_CALLS = ["LegalMoves", "ValidateMove", "ApplyMove", "SuggestMove", "GetView"]
CHANGES = ["ApplyMove", "Resign", "TimeOut"]


def hashed(token):
    return base64.b64encode(hashlib.sha256(token.encode()).digest()).decode()


def sealed(client, game="battle_line", **request):
    return client.call("NewGame", game=game, sealed=True, **request)


def as_host(game, latest=None):
    return {"state": (latest or game)["state"], "hostToken": game["hostToken"]}


def as_player(game, player, latest=None):
    state = (latest or game)["state"]
    return {"state": state, "player": player, "playerToken": game["playerTokens"][player]}


def needs(client, call, game):
    """What the call takes besides the state and who is calling."""
    if call in ("ValidateMove", "ApplyMove"):
        return {"move": client.call("LegalMoves", **as_host(game))["moves"][0]}
    return {"budget": 10} if call == "SuggestMove" else {}


@pytest.mark.parametrize("call", [*PLAYERS_CALLS, "Resign", "TimeOut"])
def test_the_host_acts_and_looks_as_any_player_and_nobody_else_does(client, call):
    game, stranger = sealed(client), sealed(client)
    request = {"state": game["state"], "player": 0, **needs(client, call, game)}
    own, other = game["playerTokens"]
    assert client.call(call, **request, hostToken=game["hostToken"]) == client.call(
        call, **request, playerToken=own
    )
    assert client.refusal(call, **request).reason == "TOKEN_REQUIRED"
    for tokens in [
        {"playerToken": other},
        {"playerToken": game["hostToken"]},
        {"hostToken": own},
        {"hostToken": stranger["hostToken"], "playerToken": own},
        {"hostToken": hashed(game["hostToken"])},
    ]:
        error = client.refusal(call, **request, **tokens)
        assert (error.status, error.reason) == ("PERMISSION_DENIED", "WRONG_TOKEN")


def test_players_with_their_own_tokens_have_a_host_only_if_one_is_given_and_can_tell(client):
    own = {"playerTokenHashes": [hashed("zero"), hashed("one")]}
    hostless, hosted = sealed(client, **own), sealed(client, **own, hostTokenHash=hashed("host"))
    assert (hostless["hostToken"], hosted["hostToken"]) == ("", "")
    assert not client.call("GetView", state=hostless["state"])["hasHost"]
    assert client.call("GetView", state=hosted["state"])["hasHost"]
    assert client.call("TimeOut", state=hosted["state"], hostToken="host")["events"]
    error = client.refusal("TimeOut", state=hostless["state"], hostToken="host")
    assert (error.reason, "has no host" in error.message) == ("WRONG_TOKEN", True)
    assert client.refusal("TimeOut", state=hostless["state"]).reason == "HOST_ONLY"
    for host in ({}, {"hostTokenHash": hashed("host")}):
        request = {"game": "battle_line", "sealed": True, "withViews": True, **own, **host}
        assert client.refusal("NewGame", **request).reason == "HOST_ONLY"


def test_only_a_game_with_a_host_needs_the_newer_seal(rest):
    hostless = sealed(rest, playerTokenHashes=[hashed("zero"), hashed("one")])
    after = rest.call("TimeOut", state=hostless["state"], player=0, playerToken="zero")
    versions = [base64.b64decode(each["state"])[0] for each in (hostless, after, sealed(rest))]
    assert versions == [0x81, 0x81, 0x82]
    newer = base64.b64encode(b"\x83" + base64.b64decode(after["state"])[1:]).decode()
    assert "newer release" in rest.refusal("GetView", state=newer).message


@pytest.mark.parametrize(
    ("request_", "words"),
    [
        ({"hostTokenHash": "AAAA"}, "has 3 bytes"),
        ({"hostTokenHash": hashed("")}, "empty token"),
        ({"hostTokenHash": hashed("a"), "sealed": False}, "only for a sealed"),
        (
            {"hostTokenHash": hashed("a"), "playerTokenHashes": [hashed("a"), hashed("b")]},
            "also a player's",
        ),
    ],
)
def test_a_bad_hash_for_the_host_is_refused(client, request_, words):
    error = client.refusal("NewGame", **{"game": "battle_line", "sealed": True} | request_)
    assert (error.metadata, words in error.message) == ({"field": "hostTokenHash"}, True)


@pytest.mark.parametrize("call", [*CHANGES, "GetView"])
def test_everyones_views_take_the_host(client, call):
    game = sealed(client)
    request = {"withViews": True, **needs(client, call, game)}
    assert len(client.call(call, **as_host(game), player=0, **request)["views"]) == 2
    error = client.refusal(call, **as_player(game, 0), **request)
    assert (error.status, error.reason) == ("PERMISSION_DENIED", "HOST_ONLY")
    error = client.refusal(call, state=game["state"], **request, player=0)
    assert error.reason == "TOKEN_REQUIRED"


def test_a_spectator_gets_nobodys_view(client):
    state = sealed(client)["state"]
    assert client.refusal("GetView", state=state, withViews=True).reason == "TOKEN_REQUIRED"
    assert client.refusal("GetView", state=state, hostToken="guess").reason == "WRONG_TOKEN"


def test_resigning_and_timing_out_say_what_is_wrong(client):
    game = sealed(client, "daifugo", players=4)
    [mover] = game["status"]["playersToAct"]
    waiting = (mover + 1) % 4
    assert client.refusal("Resign", **as_host(game)).metadata == {"field": "player"}
    assert client.refusal("Resign", **as_host(game), player=4).metadata == {"field": "player"}
    assert client.refusal("TimeOut", **as_player(game, waiting)).reason == "NOT_YOUR_TURN"
    unnamed = as_player(game, mover) | {"player": None}
    assert client.refusal("TimeOut", **unnamed).reason == "HOST_ONLY"
    after = client.call("Resign", **as_player(game, waiting))
    assert (after["status"]["resigned"], after["status"]["revision"]) == ([waiting], 1)
    again = client.refusal("Resign", **as_player(game, waiting, after))
    assert (again.status, again.reason) == ("FAILED_PRECONDITION", "ALREADY_RESIGNED")


@pytest.mark.parametrize("game_id", GAME_IDS)
def test_resigning_a_copy_shows_its_player_nothing_new(rest, game_id):
    listing = next(each for each in cardrules.list_games() if each["id"] == game_id)
    players = listing["minPlayers"]
    game = latest = sealed(rest, game_id, players=players)
    # All but two leave, so that one more resignation ends the game.
    for gone in range(2, players):
        latest = rest.call("Resign", **as_player(game, gone, latest))
    before = rest.call("GetView", **as_player(game, 0, latest))
    end = rest.call("Resign", **as_player(game, 0, latest), withView=True, withLegalMoves=True)
    assert (end["status"]["endReason"], end["status"]["winners"]) == ("RESIGNATION", [1])
    assert [list(*event.values()) for event in end["events"]] == [["resigned"], ["gameEnded"]]
    assert (end["position"], end["legalMoves"]) == (before["position"], [])
    assert rest.call("GetView", **as_player(game, 0, end))["secret"] == ""
    for who in (as_player(game, 0, end), as_player(game, 1, end), {"state": end["state"]}):
        error = rest.refusal("GetView", **who, revealAll=True)
        assert (error.status, error.reason) == ("PERMISSION_DENIED", "HOST_ONLY")
    revealed = rest.call("GetView", **as_host(game, end), revealAll=True)
    assert cards_in(revealed["position"]) >= cards_in(before["position"])
    assert len(revealed["secret"]) == 64


def test_the_secret_is_given_only_with_reveal_all_once_the_game_is_over(client):
    game = sealed(client)
    assert client.refusal("GetView", **as_host(game), revealAll=True).reason == "GAME_NOT_OVER"
    state = client.call("NewGame", game="battle_line")["state"]
    assert client.call("GetView", state=state, revealAll=True)["secret"] == ""
    end = client.play_to_the_end(game, random.Random(2))
    assert client.call("GetView", **as_host(game, end))["secret"] == ""
    view = client.call("GetView", state=end["state"], revealAll=True)
    digest = hashlib.sha256(b"cardrules commitment\0" + bytes.fromhex(view["secret"])).hexdigest()
    assert digest == game["commitment"] == view["commitment"]


def change_at_random(client, game, latest, rng):
    """A move mostly, by any player to act; or a time-out of one or all, or a resignation."""
    status, flags = latest["status"], {**as_host(game, latest), "withViews": True}
    mover, luck = rng.choice(status["playersToAct"]), rng.random()
    if luck < 0.01 or status["revision"] >= 60:
        staying = set(range(len(status["scores"]))) - set(status["resigned"])
        return client.call("Resign", **flags, player=rng.choice(sorted(staying)))
    if luck < 0.2:
        return client.call("TimeOut", **flags, player=rng.choice([mover, None]))
    move = rng.choice(latest["views"][mover]["legalMoves"]) | {"notation": ""}
    return client.call("ApplyMove", **flags, player=mover, move=move)


def views_one_by_one(client, game, latest):
    views = [
        {
            "player": player,
            "position": client.call("GetView", **as_player(game, player, latest))["position"],
            "legalMoves": client.call("LegalMoves", **as_player(game, player, latest))["moves"],
        }
        for player in range(len(game["playerTokens"]))
    ]
    return views, client.call("GetView", state=latest["state"])["position"]


@pytest.mark.parametrize("game_id", GAME_IDS)
@pytest.mark.long
def test_a_sealed_match_of_one_call_a_turn_replays_from_its_record(rest, rpc, game_id):
    rng = random.Random(game_id)
    like = random_game(game_id, rng)
    key = next(each["jsonName"] for each in cardrules.list_games() if each["id"] == game_id)
    described = {"players": like.players, "rules": {key: like.rules}}
    game = latest = sealed(rpc, game_id, **described, withViews=True)
    changes = []
    while not latest["status"]["finished"]:
        if len(changes) % 20 == 0:
            assert (latest["views"], latest["spectatorView"]) == views_one_by_one(rpc, game, latest)
        latest = change_at_random(rpc, game, latest, rng)
        changes.append(latest)
        assert latest["status"]["revision"] == len(changes)

    view = rpc.call("GetView", **as_host(game, latest), revealAll=True)
    assert view["secret"] not in json.dumps([game, changes])
    record = {"version": 2, "game": game_id, **described, "commitment": game["commitment"]}
    record |= {"secret": view["secret"], "moves": [each["recordEntry"] for each in changes]}
    replayed = rpc.call("Replay", record=record, withSteps=True)
    assert replayed == rest.call("Replay", record=record, withSteps=True)
    assert (replayed["legal"], replayed["status"]) == (True, latest["status"])
    assert [step["events"] for step in replayed["steps"]] == [each["events"] for each in changes]
    for step, entry in zip(replayed["steps"], record["moves"], strict=True):
        assert entry in (step["notation"], f"{step.get('player')}: {step['notation']}")

    error = rest.refusal("Replay", record=record | {"secret": "0" * 64})
    assert error.metadata == {"field": "record.commitment"}


def test_a_new_table_goes_on_from_the_last(client):
    table = {"game": "daifugo", "rules": {"daifugo": {"deals": 1}}}
    game = sealed(client, **table, players=3)
    assert "carryOver" not in client.call("GetView", state=game["state"])
    end = client.play_to_the_end(game, random.Random(3))
    carried = client.call("GetView", state=end["state"])["carryOver"]
    assert carried["scores"] == end["status"]["scores"]
    assert carried["previousOrder"][:1] == end["status"]["winners"]
    carried["scores"].append(0)
    next_game = sealed(client, **table, players=4, carryOver=carried)
    assert next_game["status"]["scores"] == carried["scores"]
    for request in ({**table, "players": 5}, {"game": "battle_line"}):
        error = client.refusal("NewGame", **request, carryOver=carried)
        assert error.metadata["field"].startswith("carryOver")


def test_a_batch_resigns_and_times_out_as_single_calls_do(client):
    game = sealed(client)
    flags = {**as_host(game), "withViews": True, "explain": True}
    calls = [{"resign": flags | {"player": 1}}, {"timeOut": flags}]
    assert client.call("Batch", calls=calls)["results"] == [
        {"resign": client.call("Resign", **flags, player=1)},
        {"timeOut": client.call("TimeOut", **flags)},
    ]


def test_in_a_claim_window_each_answers_for_themselves_and_a_chi_looks_like_a_pass():
    hands = [{"cards": hand.split()} for hand in ("9C", "3H 5H KD", "2D", "4S 4D QC")]
    asking = {"hands": hands, "phase": "PHASE_CLAIM", "discards": {"cards": ["4H"]}}
    rules = {"claimWindow": True}
    window = start("seven_bridge", position=asking | {"discarder": 0, "turn": 1}, rules=rules)
    vault = Vault(Keyring(parse_keys(new_key())))
    state = vault.close(window, Access(b"".join(hash_token(str(player)) for player in range(4))))

    def call(name, state, player, **request):
        found = CALLS_BY_NAME[name]
        turn = {"state": state, "player": player, "player_token": str(player), "explain": True}
        answer = found.answer(found.request_type(**turn | request), Context(vault, ""))
        return found.response_type.FromString(found.write_binary(answer))

    def told_to_others(answer):
        told = [answer.status, list(answer.events), len(answer.state)]
        for reader in (0, 2, 3):
            told += [call(name, answer.state, reader) for name in ("GetView", "LegalMoves")]
        told.append(call("SuggestMove", answer.state, 3, budget=50))
        return [*told, call("ApplyMove", answer.state, 3, move={"notation": "pon 4S 4D"})]

    assert [move.notation for move in call("LegalMoves", state, 3).moves] == ["pass", "pon 4S 4D"]
    with pytest.raises(CallError, match="not player 1's"):
        call("ApplyMove", state, None, player_token="3", move={"notation": "pass"})
    chi, passed = (call("ApplyMove", state, 1, move={"notation": m}) for m in ("chi 3H 5H", "pass"))
    assert chi.state != passed.state
    assert list(chi.status.players_to_act) == [2, 3]
    assert told_to_others(chi) == told_to_others(passed)
