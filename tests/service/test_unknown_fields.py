"""What a newer client sends over gRPC must not be taken for another game or move."""

import grpc
import pytest

import cardrules
from cardrules_service.api.calls import CALLS_BY_NAME
from tests.support.clients import grpc_refusal

HANDS = [{"cards": ["2S"]}, {"cards": ["3S"]}, {"cards": ["4S"]}]
STATE = cardrules.new_game("daifugo", position={"hands": HANDS}).dump()
DEAL = {"game": "daifugo", "players": 3, "seed": 1}
SET_UP = {"game": "daifugo", "position": {"daifugo": {"hands": HANDS}}}
TURN = {"state": STATE, "move": {"daifugo": {"play": {"cards": ["2S"]}}}}


def send(rpc, name, fields, path):
    """With a field number 99 in the message at the path."""
    request = inner = CALLS_BY_NAME[name].request_type(**fields)
    for part in filter(None, path.split(".")):
        inner = inner[int(part)] if part.isdigit() else getattr(inner, part)
    inner.MergeFromString(b"\x98\x06\x01")
    return getattr(rpc.stub, name)(request)


@pytest.mark.parametrize(
    ("name", "fields", "path", "named"),
    [
        ("NewGame", DEAL, "rules", "rules"),
        ("NewGame", DEAL, "rules.daifugo", "rules.daifugo"),
        ("NewGame", DEAL, "carry_over", "carryOver"),
        ("NewGame", SET_UP, "position", "position"),
        ("NewGame", SET_UP, "position.daifugo.hands.1", "position.daifugo.hands"),
        ("ApplyMove", TURN, "move", "move"),
        ("ValidateMove", TURN, "move.daifugo.play", "move.daifugo.play"),
        ("Replay", {"record": {"version": 1, **DEAL}}, "record", "record"),
        ("Replay", {"record": {"version": 1, **DEAL}}, "record.rules", "record.rules"),
    ],
)
def test_one_in_a_game_or_a_move_is_refused(rpc, name, fields, path, named):
    with pytest.raises(grpc.RpcError) as caught:
        send(rpc, name, fields, path)
    error = grpc_refusal(caught.value)
    assert (error.reason, error.metadata) == ("INVALID_FIELD", {"field": named})
    assert "field number 99" in error.message


def test_one_in_a_batch_is_that_calls_error(rpc):
    calls = [{"new_game": DEAL}, {"new_game": DEAL}]
    results = send(rpc, "Batch", {"calls": calls}, "calls.1.new_game.rules.daifugo").results
    assert [result.error.reason for result in results] == ["", "INVALID_FIELD"]


@pytest.mark.parametrize(
    ("name", "fields", "path"),
    [
        ("NewGame", DEAL, ""),
        ("NewGame", SET_UP, "position.facts"),
        ("ApplyMove", TURN, "move.warning"),
        ("Replay", {"record": {"version": 1, **SET_UP}}, "record.position.facts"),
    ],
)
def test_one_that_describes_no_game_is_passed_over(rpc, name, fields, path):
    assert send(rpc, name, fields, path).status.game == "daifugo"
