"""Whatever one caller does, the others and the health checks are answered."""

import contextlib
import json
import socket
from collections import Counter
from concurrent.futures import ThreadPoolExecutor, as_completed
from types import SimpleNamespace

import pytest

from benchmarks.costly_positions import gift_of_six
from cardrules_service.api.limits import (
    LEDGER_THREADS,
    MOST_UNSENT_BYTES,
    MOST_UNSENT_BYTES_A_CONNECTION,
)
from cardrules_service.sealing.keys import new_key
from cardrules_service.v1.service_pb2 import BatchRequest
from tests.support.clients import GrpcClient, RestClient
from tests.support.rigged_server import RIGGED
from tests.support.server import run_cardrules, running_server
from tests.support.wire import (
    RULES,
    RawGrpc,
    connect,
    eventually,
    frame,
    get,
    grpc_health,
    metric,
    outcome,
    read_until_closed,
)

PLACES = 8
LISTINGS = [{"listGames": {}}] * 256


@contextlib.contextmanager
def serving(*flags, **settings):
    with (
        running_server(*flags, **settings) as server,
        ThreadPoolExecutor(64) as threads,
        contextlib.closing(RestClient(server.url)) as rest,
        contextlib.closing(GrpcClient(server.grpc_address)) as rpc,
    ):
        yield SimpleNamespace(server=server, clients=[rest, rpc], threads=threads)


@pytest.fixture(scope="module")
def rigged():
    """With so few places on a port that waiting calls would fill them, if they kept theirs."""
    with serving("--max-calls", 2 * PLACES, command=RIGGED, QUEUE_PLACES=str(PLACES)) as rigged:
        yield rigged


@contextlib.contextmanager
def busy(rigged, name, gate):
    """The queue of that call is held by one that lasts until the block ends."""
    first = rigged.threads.submit(outcome, rigged.clients[0], name, playerToken=str(gate))
    try:
        eventually(gate.with_suffix(".begun").exists)
        yield
    finally:
        gate.touch()
    assert first.result() == "OK"


def flood(rigged, client, name, gate, count):
    """Returns once all but `PLACES` of the calls have been refused."""
    calls = [
        rigged.threads.submit(outcome, client, name, playerToken=str(gate)) for _ in range(count)
    ]
    eventually(lambda: sum(call.done() for call in calls) == count - PLACES)
    return calls


def assert_cheap_calls_and_health_are_answered(scene):
    assert (get(scene.server, "/healthz").status_code, grpc_health(scene.server)) == (
        200,
        "SERVING",
    )
    for client in scene.clients:
        state = client.call("NewGame", game="battle_line")["state"]
        move = {"state": state, "move": client.call("LegalMoves", state=state)["moves"][0]}
        assert client.call("ApplyMove", **move)["state"]
        assert client.call("Batch", calls=[{"applyMove": move}])["results"][0]["applyMove"]


@pytest.mark.parametrize("name", ["GetView", "SuggestMove"])
def test_costly_calls_queue_to_a_limit_and_leave_cheap_calls_alone(rigged, name, tmp_path):
    gate = tmp_path / "gate"
    with busy(rigged, name, gate):
        calls = flood(rigged, rigged.clients[1], name, gate, 3 * PLACES)
        assert_cheap_calls_and_health_are_answered(rigged)
    assert Counter(call.result() for call in calls) == {"OK": PLACES, "OVERLOADED": 2 * PLACES}


def test_a_large_batch_does_not_wait_for_a_search(rigged, tmp_path):
    with busy(rigged, "SuggestMove", tmp_path / "gate"):
        for client in rigged.clients:
            assert client.call("Batch", calls=[{"newGame": {"game": "battle_line"}}] * 200)


def test_another_caller_takes_a_place_from_one_who_has_them_all(rigged, tmp_path):
    gate, rest, rpc = tmp_path / "gate", *rigged.clients
    with busy(rigged, "SuggestMove", gate):
        calls = flood(rigged, rpc, "SuggestMove", gate, PLACES + 1)
        waiting = [call for call in calls if not call.done()]
        other = rigged.threads.submit(outcome, rest, "SuggestMove", playerToken=str(gate))
        assert next(as_completed(waiting, 30)).result() == "OVERLOADED"
    assert other.result() == "OK"


def test_a_call_is_costly_by_its_work_and_not_by_its_name(rigged, tmp_path):
    state = gift_of_six(cards_in_hand=14)
    with busy(rigged, "GetView", tmp_path / "gate"):
        calls = [rigged.threads.submit(c.call, "LegalMoves", state=state) for c in rigged.clients]
        assert_cheap_calls_and_health_are_answered(rigged)
        assert not any(call.done() for call in calls)
    assert [len(call.result()["moves"]) > 1000 for call in calls] == [True, True]


def test_a_call_whose_client_has_left_is_not_run(rigged, tmp_path):
    body = json.dumps({"playerToken": str(tmp_path / "left")}).encode()
    with busy(rigged, "GetView", tmp_path / "gate"):
        with connect(rigged.server.url) as http:
            http.sendall(b"POST /v1/view HTTP/1.1\r\ncontent-length: %d\r\n\r\n" % len(body) + body)
            assert_cheap_calls_and_health_are_answered(rigged)
        assert_cheap_calls_and_health_are_answered(rigged)
        (tmp_path / "left").touch()
    assert outcome(rigged.clients[0], "GetView", playerToken=str(tmp_path / "gate")) == "OK"
    assert not (tmp_path / "left.begun").exists()
    assert "ERROR" not in rigged.server.log()


def test_a_call_whose_turn_comes_too_late_is_refused(tmp_path):
    with serving(command=RIGGED, WAIT_SECONDS="-1") as scene:
        for client in scene.clients:
            assert outcome(client, "GetView", playerToken=str(tmp_path)) == "OVERLOADED"
        response = scene.clients[0].http.post("/v1/view")
        assert (response.status_code, response.headers["retry-after"]) == (429, "1")


def test_a_channel_that_reads_no_answers_is_refused_and_no_other():
    request = frame(BatchRequest(calls=[{"list_games": {}}] * 256).SerializeToString())
    with (
        serving("--request-seconds", 600) as scene,
        contextlib.closing(RawGrpc(scene.server.grpc_address, window=0)) as deaf,
    ):
        size = len(scene.clients[1].channel.unary_unary(f"{RULES}/Batch")(request[5:]))
        allowed = MOST_UNSENT_BYTES_A_CONNECTION // size + 1
        for _ in range(allowed + 5):
            deaf.start(f"{RULES}/Batch", request)
        deaf.flush()
        batches = {"name": "cardrules_calls_total", "call": "Batch"}
        eventually(lambda: metric(scene.server, **batches) == allowed + 6)
        assert metric(scene.server, **batches, code="RESOURCE_EXHAUSTED") >= 3
        assert deaf.ending(deaf.start(f"{RULES}/Batch", request)) == "RESOURCE_EXHAUSTED"
        assert_cheap_calls_and_health_are_answered(scene)
        assert outcome(scene.clients[0], "Batch", calls=LISTINGS) == "OK"


@pytest.mark.long
def test_unread_http_answers_are_dropped_or_refused_at_the_limit():
    body = json.dumps({"calls": LISTINGS}).encode()
    post = b"POST /v1/batch HTTP/1.1\r\ncontent-length: %d\r\n\r\n" % len(body) + body
    with serving("--request-seconds", 600) as scene, contextlib.ExitStack() as stack:
        size = len(scene.clients[0].http.post("/v1/batch", content=body).content)
        readers = []
        for _ in range(MOST_UNSENT_BYTES // size + 4):
            readers.append(deaf := stack.enter_context(connect(scene.server.url)))
            deaf.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 65536)
            # Two, since the kernel's buffers may take most of one.
            deaf.sendall(post * 2)
            assert deaf.recv(1, socket.MSG_PEEK)
        assert_cheap_calls_and_health_are_answered(scene)
        assert sum(map(is_refused_or_cut_short, readers)) >= 2
        assert "ERROR" not in scene.server.log()


def is_refused_or_cut_short(connection):
    with contextlib.suppress(ConnectionError):
        connection.sendall(b"GET /healthz HTTP/1.1\r\nconnection: close\r\n\r\n")
    return read_until_closed(connection).count(b"HTTP/1.1 200 OK") < 3


@pytest.mark.long
def test_a_ledger_that_hangs_holds_up_only_the_calls_that_need_it():
    with socket.create_server(("127.0.0.1", 0)) as silent:
        silent.settimeout(30)
        ledger = f"redis://127.0.0.1:{silent.getsockname()[1]}?socket_timeout=600"
        flags = "--ledger", ledger, "--max-calls", 2 * LEDGER_THREADS
        with serving(*flags, CARDRULES_KEYS=new_key()) as scene:
            sealed = {"game": "battle_line", "sealed": True}
            requests = [("NewGame", sealed)] * LEDGER_THREADS
            calls = [
                scene.threads.submit(outcome, scene.clients[n % 2], name, **request)
                for n, (name, request) in enumerate(requests)
            ]
            batch = {"calls": [{"newGame": sealed}] * 100}
            waiting = scene.threads.submit(scene.clients[0].call, "Batch", **batch)
            with contextlib.ExitStack() as stack, silent:
                # The check at the start, and then the call for which all the others wait.
                for _ in range(2):
                    stack.enter_context(silent.accept()[0])
                assert_cheap_calls_and_health_are_answered(scene)
                assert outcome(scene.clients[1], "Batch", calls=LISTINGS[:64]) == "OK"
                assert not any(call.done() for call in [*calls, waiting])
            assert {call.result() for call in calls} == {"LEDGER_UNAVAILABLE"}
            assert {each["error"]["status"] for each in waiting.result()["results"]} == {
                "UNAVAILABLE"
            }


@pytest.mark.parametrize(
    ("flags", "keys", "words"),
    [
        (["--ledger", "sqlite:ledger.db"], "", "--ledger needs a key"),
        (["--ledger", "postgres://me:secret@db"], new_key(), "--ledger: it must be sqlite:FILE"),
        (["--ledger", "sqlite:no/folder.db"], new_key(), "cannot be used"),
        (["--ledger-days", "0"], new_key(), "--ledger-days"),
    ],
    ids=["no key", "unknown kind", "no folder", "no days"],
)
@pytest.mark.long
def test_a_wrong_ledger_stops_the_start(flags, keys, words, tmp_path):
    result = run_cardrules("serve", *flags, cwd=tmp_path, CARDRULES_KEYS=keys)
    assert (result.returncode, words in result.stderr) == (2, True)
    assert "secret" not in result.stderr
