"""What the shipped proxy does with single calls."""

import contextlib
import http.client

import httpx
import pytest
from grpc_health.v1 import health_pb2, health_pb2_grpc
from grpc_reflection.v1alpha.proto_reflection_descriptor_database import (
    ProtoReflectionDescriptorDatabase,
)

from cardrules_service.api.calls import SERVICE
from cardrules_service.sealing.keys import new_key
from tests.support.clients import GrpcClient, RestClient
from tests.support.cluster import HOSTS, Cluster, wait_until

KEYS = [new_key()]


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    """Stands in for the usual server, so that `rest`, `rpc` and `client` go through the proxy."""
    with contextlib.closing(Cluster(tmp_path_factory.mktemp("cluster"), KEYS)) as cluster:
        yield cluster


@pytest.fixture(scope="module")
def rest(server):
    with contextlib.closing(RestClient(server.url)) as client:
        yield client


@pytest.fixture(scope="module")
def rpc(server):
    with contextlib.closing(GrpcClient(server.grpc_address)) as client:
        yield client


def test_each_replica_has_metrics(server):
    for replica in server.replicas:
        assert httpx.get(f"{replica.server.url}/metrics", trust_env=False).is_success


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
    assert SERVICE.full_name in ProtoReflectionDescriptorDatabase(rpc.channel).get_services()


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
