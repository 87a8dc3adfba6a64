import pytest

import cardrules
from cardrules_service.api.embedded import answer
from cardrules_service.api.handlers import batch
from cardrules_service.v1.service_pb2 import BatchRequest, BatchResponse
from tests.support.clients import Refused


def alone(client, call):
    [(key, request)] = call.items()
    try:
        return {key: client.call(key[0].upper() + key[1:], accept_language="ja", **request)}
    except Refused as error:
        names = ("status", "message", "reason", "metadata")
        return {"error": {name: getattr(error, name) for name in names}}


def test_each_call_gets_the_result_or_the_error_that_it_would_get_alone(client):
    state = client.call("NewGame", game="battle_line", seed=1)["state"]
    sealed = client.call("NewGame", game="battle_line", sealed=True)
    legal = client.call("LegalMoves", state=state)["moves"][0]
    calls = [
        {"applyMove": {"state": state, "move": {"notation": "pass"}, "language": "en"}},
        {"applyMove": {"state": state, "move": {"notation": "pass"}}},
        {"applyMove": {"state": state, "move": legal, "withView": True}},
        {"validateMove": {"state": state, "move": legal}},
        {"legalMoves": {"state": sealed["state"], "playerToken": sealed["playerTokens"][0]}},
        {"legalMoves": {"state": sealed["state"]}},
        {"getView": {"state": "AAAA"}},
        {"getView": {"state": state, "player": 1}},
        {"newGame": {"game": "daifugo", "players": 3, "seed": 1}},
        {"newGame": {"game": "x" * 70_000}},
        {"listGames": {}},
    ]
    results = client.call("Batch", calls=calls, accept_language="ja")["results"]
    assert results == [alone(client, call) for call in calls]
    assert sum("error" in result for result in results) == 5


def test_an_empty_entry_is_that_entrys_error(client):
    assert client.call("Batch") == {"results": []}
    [result] = client.call("Batch", calls=[{}])["results"]
    assert "applyMove" in result["error"]["message"]


@pytest.mark.parametrize(("count", "is_allowed"), [(256, True), (257, False)])
def test_a_batch_has_at_most_256_calls(client, count, is_allowed):
    calls = [{"getView": {}}] * count
    if is_allowed:
        assert len(client.call("Batch", calls=calls)["results"]) == count
    else:
        assert (
            client.refusal("Batch", calls=calls).message == "calls: has 257 calls; the limit is 256"
        )


def test_calls_whose_answers_would_not_fit_are_told_to_come_again(rpc):
    results = rpc.stub.Batch(BatchRequest(calls=[{"list_games": {}}] * 256)).results
    reasons = [result.error.reason for result in results]
    assert (reasons[0], reasons[-1]) == ("", "BATCH_FULL")
    assert reasons == sorted(reasons)


def test_calls_beyond_the_most_work_are_told_to_come_again(monkeypatch):
    monkeypatch.setattr(batch, "MOST_WORK", 400)
    state = cardrules.new_game("battle_line", seed=1).dump()
    request = BatchRequest(calls=[{"legal_moves": {"state": state}}] * 8)
    results = BatchResponse.FromString(answer("Batch", request.SerializeToString()).body).results
    reasons = [result.error.reason for result in results]
    assert (reasons[0], reasons[-1]) == ("", "BATCH_FULL")
    assert reasons == sorted(reasons)
    assert results[-1].error.metadata["limit"] == "400"
