"""What the shipped proxy does with single calls."""

import contextlib
import http.client

import httpx
import pytest
from grpc_health.v1 import health_pb2, health_pb2_grpc
from grpc_reflection.v1alpha import reflection_pb2, reflection_pb2_grpc

from cardrules_service.api.calls import SERVICE
from cardrules_service.sealing.keys import new_key
from tests.support.clients import GrpcClient, RestClient
from tests.support.cluster import HOSTS, Cluster, free_ports, wait_until

KEYS, API_KEY = [new_key()], new_key()
HEADERS = {"authorization": f"Bearer {API_KEY}"}


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    """Stands in for the usual server, so that `rest`, `rpc` and `client` go through the proxy."""
    folder = tmp_path_factory.mktemp("cluster")
    (folder / "api-keys.txt").write_text(API_KEY)
    # Nothing listens there, so the ledger is down.
    flags = "--ledger", f"redis://127.0.0.1:{free_ports(1)[0]}"
    flags += "--api-keys-file", folder / "api-keys.txt"
    with contextlib.closing(Cluster(folder, KEYS, *flags)) as cluster:
        yield cluster


@pytest.fixture(scope="module")
def rest(server):
    with contextlib.closing(RestClient(server.url, headers=HEADERS)) as client:
        yield client


@pytest.fixture(scope="module")
def rpc(server):
    with contextlib.closing(GrpcClient(server.grpc_address, headers=HEADERS)) as client:
        yield client


def test_each_replica_has_metrics(server):
    for replica in server.replicas:
        assert httpx.get(
            f"{replica.server.url}/metrics", headers=HEADERS, trust_env=False
        ).is_success


@pytest.mark.parametrize(
    "path", ["/metrics", "/metrics?a=b", "/metrics/", "//metrics", "/%6Detrics", "/v1/../metrics"]
)
def test_the_proxy_keeps_metrics_private_however_the_path_is_written(server, path):
    with contextlib.closing(http.client.HTTPConnection("127.0.0.1", server.http_port)) as raw:
        raw.request("GET", path)
        response = raw.getresponse()
        assert response.status == 404
        assert b"not served through the proxy" in response.read()


def test_a_refusal_comes_through_whole_in_the_callers_language(client):
    state = client.call("NewGame", game="battle_line", seed=1)["state"]
    move = {"notation": "play AS 3"}
    refusal = client.refusal("ApplyMove", accept_language="ja", state=state, move=move)
    assert (refusal.status, refusal.reason) == ("FAILED_PRECONDITION", "CARD_NOT_HELD")
    assert "手札" in refusal.message


@pytest.mark.parametrize("size", [100_000, 9_000_000], ids=["for the service", "for the proxy"])
def test_a_request_that_is_too_large_is_called_so(client, size):
    assert client.refusal("NewGame", game="x" * size).status == "RESOURCE_EXHAUSTED"


def test_grpc_health_and_reflection_come_through(rpc):
    answer = health_pb2_grpc.HealthStub(rpc.channel).Check(health_pb2.HealthCheckRequest())
    assert answer.status == health_pb2.HealthCheckResponse.SERVING
    ask = reflection_pb2_grpc.ServerReflectionStub(rpc.channel).ServerReflectionInfo
    question = reflection_pb2.ServerReflectionRequest(list_services="")
    [answer] = ask(iter([question]), metadata=[*HEADERS.items()])
    assert SERVICE.full_name in {each.name for each in answer.list_services_response.service}


def test_a_caller_without_a_key_gets_the_replicas_refusal(server):
    for client in (RestClient(server.url), GrpcClient(server.grpc_address)):
        with contextlib.closing(client):
            for size in (1, 50_000):
                assert client.refusal("NewGame", game="x" * size).reason == "API_KEY_REQUIRED"


def test_a_call_that_the_ledger_fails_is_tried_once_and_no_replica_is_blamed(server, rest, rpc):
    def failed():
        return [
            call
            for call in server.calls()
            if call["path"] == "/v1/new-game" and call["status"] == "503"
        ]

    for client in [rpc] + [rest] * 4:
        refusal = client.refusal("NewGame", game="battle_line", sealed=True)
        assert refusal.reason == "LEDGER_UNAVAILABLE"
    wait_until(lambda: len(failed()) == 4, "the proxy has logged them")
    assert sorted(call["replicas"] for call in failed()) == sorted([host] for host in HOSTS * 2)


def test_the_proxy_follows_dns_as_replicas_go_and_come(server, rest):
    def answering():
        for _ in range(10):
            rest.http.get("/healthz").raise_for_status()
        calls = [call for call in server.calls() if call["path"] == "/healthz"]
        return {host for call in calls[-10:] for host in call["replicas"]}

    server.announce(HOSTS[:1])
    wait_until(lambda: answering() == {HOSTS[0]}, "only the first replica is called")
    server.announce(HOSTS)
    wait_until(lambda: answering() == set(HOSTS), "both replicas are called")


def test_with_no_replica_calls_are_unavailable_and_work_as_soon_as_one_is_back(server, rest, rpc):
    for replica in server.replicas:
        replica.stop()
    for client in (rest, rpc):
        assert client.refusal("ListGames").status == "UNAVAILABLE"
    for replica in server.replicas:
        replica.start(KEYS)
        for client in (rest, rpc):
            assert client.call("ListGames")["games"]
