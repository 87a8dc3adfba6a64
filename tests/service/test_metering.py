"""Work that cannot be counted beforehand is metered too. These clocks tick once a reading."""

import itertools
import json

import pytest

from benchmarks.costly_positions import leader_with_fifty_cards
from cardrules_service.api import cost
from cardrules_service.api.calls import CALLS_BY_NAME
from cardrules_service.api.cost import Meter, Need, Postponed
from cardrules_service.api.errors import CallError
from cardrules_service.api.handlers import batch, replay
from cardrules_service.api.handlers.context import Context
from cardrules_service.api.limits import LARGEST_ANSWER
from cardrules_service.dispatch.dispatcher import Dispatcher, Job
from cardrules_service.dispatch.turns import Caller
from cardrules_service.records.files import read_record
from cardrules_service.sealing.vault import Vault
from cardrules_service.v1.service_pb2 import ReplayRequest
from cardrules_service.wire.protojson.reading import MOST_MARKS
from cardrules_service.wire.writing import write_json

RESIGNING = {"state": leader_with_fifty_cards(), "player": 0}
ABSENT = {
    "version": 2,
    "game": "daifugo",
    "players": 6,
    "seed": 1,
    "moves": ["0: resign", "1: resign", "2: resign", "3: resign", *["timeout"] * 10],
}


@pytest.fixture
def answer(monkeypatch):
    monkeypatch.setattr(cost, "_SECONDS_BETWEEN_READINGS", 0)

    def answer(name, request, tick, allowed=~Need.NOTHING):
        clock, call = itertools.count(0, tick), CALLS_BY_NAME[name]
        context = Context(Vault(), "", Meter(allowed, clock.__next__))
        plain = call.answer(call.read_json(json.dumps(request).encode()), context)
        return json.loads(write_json(plain))

    return answer


@pytest.mark.parametrize("name", ["Resign", "TimeOut", "ApplyMove", "Replay", "Batch"])
def test_a_call_that_turns_out_slow_gives_way_to_cheap_ones(answer, name):
    state = answer("Replay", {"record": ABSENT}, 0)["state"]
    record = ABSENT | {"moves": ABSENT["moves"][:3]}
    while (so_far := answer("Replay", {"record": record}, 0))["status"]["playersToAct"] != [5]:
        record["moves"].append("timeout")
    move = answer("LegalMoves", {"state": state}, 0)["moves"][0]
    # On to a move that is followed by the turns of those who have resigned.
    while len((after := answer("ApplyMove", {"state": state, "move": move}, 0))["events"]) < 4:
        state = after["state"]
        move = answer("LegalMoves", {"state": state}, 0)["moves"][0]
    request = {
        "Resign": {"state": so_far["state"], "player": 5},
        "TimeOut": {"state": state},
        "ApplyMove": {"state": state, "move": move},
        "Replay": {"record": ABSENT},
        "Batch": {"calls": [{"getView": {"state": state}}] * 3},
    }[name]
    assert answer(name, request, 0, Need.NOTHING)
    with pytest.raises(Postponed) as postponed:
        answer(name, request, 2 * cost.CHEAP_SECONDS, Need.NOTHING)
    assert postponed.value.needs == Need.WORK


def test_a_batch_of_slow_passive_moves_fills_up(answer):
    results = answer("Batch", {"calls": [{"resign": RESIGNING}] * 256}, 0.3)["results"]
    reasons = [each.get("error", {}).get("reason") for each in results]
    assert reasons == [None] * reasons.count(None) + ["BATCH_FULL"] * (256 - reasons.count(None))
    assert 1 <= reasons.count(None) <= 3
    assert "had the processor for 1 s" in results[-1]["error"]["message"]


def test_a_replay_counts_passive_moves_against_its_time(answer):
    tick = replay.MOST_SECONDS / (len(ABSENT["moves"]) + 1)
    present = ABSENT | {"moves": [f"{player}: resign" for player in (0, 1)]}
    assert answer("Replay", {"record": present}, tick)["legal"]
    with pytest.raises(CallError, match=r"processor for 10 s.*moveCount") as refused:
        answer("Replay", {"record": ABSENT}, tick)
    assert refused.value.reason == "REPLAY_TOO_LONG"


@pytest.mark.parametrize("write", [write_json, CALLS_BY_NAME["Replay"].write_binary])
def test_steps_are_refused_as_soon_as_they_pass_their_bound(write, monkeypatch):
    def written(count):
        call = CALLS_BY_NAME["Replay"]
        request = {"record": ABSENT, "moveCount": count, "withSteps": True, "explain": True}
        plain = call.answer(call.read_json(json.dumps(request).encode()), Context(Vault(), ""))
        return write(plain)

    monkeypatch.setattr(replay, "LARGEST_STEPS", len(written(6)))
    assert written(6)
    with pytest.raises(CallError, match="The steps take more than"):
        written(14)


def test_steps_that_are_played_again_are_those_that_would_be_kept(answer, monkeypatch):
    record = ABSENT | {"moves": [*ABSENT["moves"], "play nothing", "timeout"]}
    kept = answer("Replay", {"record": record, "withSteps": True, "explain": True}, 0)
    monkeypatch.setattr("cardrules_service.records.replay.MOST_STEPS_KEPT", 3)
    assert answer("Replay", {"record": record, "withSteps": True, "explain": True}, 0) == kept
    assert len(kept["steps"]) == len(ABSENT["moves"])
    assert answer("Replay", {"record": record}, 0)["steps"] == []


def test_the_server_moves_a_slow_batch_to_a_queue_and_fills_it_by_the_real_clock(monkeypatch):
    monkeypatch.setattr(cost, "CHEAP_SECONDS", 0)
    monkeypatch.setattr(batch, "MOST_SECONDS", 0)
    call, body = CALLS_BY_NAME["Batch"], json.dumps({"calls": [{"resign": RESIGNING}] * 30})
    job = Job(call, call.read_json, write_json, body.encode(), "", lambda: Caller("", "", ""))
    first, *_, last = json.loads(Dispatcher(Vault()).answer(job).result())["results"]
    assert first["resign"]["status"]["resigned"] == [0]
    assert "had the processor" in last["error"]["message"]


def test_what_is_small_to_send_and_large_to_hold_is_refused_before_it_is_built(answer):
    with pytest.raises(CallError, match="too many values: more than 160000"):
        answer("Batch", {"calls": [{}] * (MOST_MARKS // 2)}, 0)
    call, request = CALLS_BY_NAME["Replay"], ReplayRequest()
    hands = request.record.position.daifugo.DESCRIPTOR.fields_by_name["hands"].number
    request.record.position.daifugo.MergeFromString(bytes([hands << 3 | 2, 0]) * 40_000)
    with pytest.raises(CallError, match="record: has rules and a position of more than 65536"):
        call.answer(request, Context(Vault(), ""))


def test_no_answer_is_sent_that_is_past_the_bound_for_all():
    def sent(size):
        call = CALLS_BY_NAME["ListGames"]
        job = Job(call, call.read_binary, lambda _: bytes(size), b"", "", caller=None)
        return Dispatcher(Vault()).answer(job)

    assert len(sent(LARGEST_ANSWER)) == LARGEST_ANSWER
    with pytest.raises(CallError, match="more than 25165824 bytes") as refused:
        sent(LARGEST_ANSWER + 1)
    assert refused.value.reason == "ANSWER_TOO_LARGE"


def test_a_file_that_is_folded_does_not_grow():
    assert read_record('｛"matchId"： "ﷺ"｝').match_id == "ﷺ"
