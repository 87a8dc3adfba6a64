"""200 sealed games through the shipped proxy, while replicas die and the key changes."""

import base64
import contextlib
import http.client
import json
import random
import threading
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

import grpc
import pytest
from google.protobuf import json_format

from cardrules_service.api.calls import CALLS_BY_NAME, SERVICE
from cardrules_service.sealing.keys import Keyring, new_key, parse_keys
from cardrules_service.v1 import service_pb2
from tests.support.clients import GrpcClient
from tests.support.cluster import HOSTS, Cluster

GAMES = 200
LONGEST_GAME = 200
LONGEST_UPSET_SECONDS = 120
OLD, NEW = new_key(), new_key()
BOTH_KEYS = Keyring(parse_keys(f"{OLD},{NEW}"))
# A sealed state starts with its version and the id of its key.
HEADER_BYTES = 5


class Grpc:
    """Each port gives a response's own bytes and its message. Neither ever retries by itself."""

    def __init__(self, channel):
        self._channel = channel

    def call(self, name, request):
        method = self._channel.unary_unary(f"/{SERVICE.full_name}/{name}")
        body = method(request.SerializeToString(), timeout=60)
        return body, getattr(service_pb2, f"{name}Response").FromString(body)


class Rest:
    def __init__(self, connection):
        self._connection = connection

    def call(self, name, request):
        self._connection.request(
            "POST", CALLS_BY_NAME[name].path, json_format.MessageToJson(request)
        )
        response = self._connection.getresponse()
        body = response.read()
        assert response.status == 200, body
        wanted = {key: value for key, value in json.loads(body).items() if key != "events"}
        return body, json_format.ParseDict(wanted, getattr(service_pb2, f"{name}Response")())


class Table:
    """One game of Battle Line, the shortest when every flag is claimed as soon as it can be."""

    def __init__(self, port):
        self.port = port
        self.retries = Counter()
        _, self.latest = port.call(
            "NewGame", service_pb2.NewGameRequest(game="battle_line", sealed=True)
        )
        self.tokens = self.latest.player_tokens

    def move(self):
        [player] = self.latest.status.players_to_act
        turn = {"state": self.latest.state, "player_token": self.tokens[player]}
        _, listed = self.port.call("LegalMoves", service_pb2.LegalMovesRequest(**turn))
        self.request = service_pb2.ApplyMoveRequest(**turn, move=listed.moves[0])
        self.body, self.latest = self.port.call("ApplyMove", self.request)

    def retry(self):
        """Sends the latest move again, as a client does that never got the answer."""
        body, again = self.port.call("ApplyMove", self.request)
        first = self.latest.state
        if again.state[:HEADER_BYTES] == first[:HEADER_BYTES]:
            self.retries["same key"] += 1
        else:
            self.retries["other key"] += 1
            assert BOTH_KEYS.unseal(again.state) == BOTH_KEYS.unseal(first)
            body = body.replace(again.state, first)
            body = body.replace(base64.b64encode(again.state), base64.b64encode(first))
        assert body == self.body

    def finish(self):
        while not self.latest.status.finished:
            assert self.latest.status.revision < LONGEST_GAME
            self.move()


@contextlib.contextmanager
def everyone_playing(pool, tables):
    """Each table makes a move, and sends it again and again until just after the block ends."""
    over = threading.Event()
    deadline = time.monotonic() + LONGEST_UPSET_SECONDS

    def play(seed, table):
        rng = random.Random(seed)
        over.wait(rng.random())
        table.move()
        while not over.wait(rng.uniform(0.5, 2)) and time.monotonic() < deadline:
            table.retry()
        table.retry()

    playing = [pool.submit(play, *each) for each in enumerate(tables)]
    try:
        yield
    finally:
        over.set()
    for each in playing:
        each.result()


@pytest.fixture(scope="module")
def story(tmp_path_factory):
    """Half the games share one gRPC channel, and half use REST. Any failed call fails it all."""
    with contextlib.ExitStack() as stack:
        cluster = Cluster(tmp_path_factory.mktemp("cluster"), [OLD])
        stack.callback(cluster.close)
        channel = grpc.insecure_channel(cluster.grpc_address, [("grpc.enable_retries", 0)])
        ports = [Grpc(stack.enter_context(channel))] * (GAMES // 2)
        while len(ports) < GAMES:
            connection = http.client.HTTPConnection("127.0.0.1", cluster.http_port, timeout=60)
            ports.append(Rest(stack.enter_context(contextlib.closing(connection))))
        pool = stack.enter_context(ThreadPoolExecutor(GAMES))
        tables = list(pool.map(Table, ports))
        first_state = tables[0].latest.state

        with everyone_playing(pool, tables):
            cluster.replicas[0].kill()
            cluster.replicas[0].start([OLD])
        calls_around_the_kill = cluster.calls()
        with everyone_playing(pool, tables):
            cluster.restart_in_turn([OLD, NEW])
        with everyone_playing(pool, tables):
            cluster.restart_in_turn([NEW, OLD])
        list(pool.map(Table.move, tables))
        with everyone_playing(pool, tables):
            cluster.restart_in_turn([NEW])
        list(pool.map(Table.finish, tables))

        yield SimpleNamespace(
            cluster=cluster,
            tables=tables,
            first_state=first_state,
            calls_around_the_kill=calls_around_the_kill,
            calls=cluster.calls(),
        )


def test_every_game_finishes(story):
    assert [table.latest.status.finished for table in story.tables] == [True] * GAMES


def test_retries_were_compared_under_one_key_and_across_the_change_on_both_ports(story):
    for port in (Grpc, Rest):
        retries = sum((t.retries for t in story.tables if isinstance(t.port, port)), Counter())
        assert retries["same key"] >= GAMES // 2
        assert retries["other key"] > 0


def test_both_replicas_share_the_calls_of_one_channel(story):
    calls = [call for call in story.calls if call["path"].startswith(f"/{SERVICE.full_name}/")]
    assert len({call["connection"] for call in calls}) == 1
    answered = Counter(call["replicas"][-1] for call in calls)
    assert all(answered[host] > len(calls) / 5 for host in HOSTS)


@pytest.mark.parametrize("path", [f"/{SERVICE.full_name}/", "/v1/"])
def test_the_proxy_sent_the_killed_replicas_calls_to_the_other(story, path):
    calls = [call for call in story.calls_around_the_kill if call["path"].startswith(path)]
    assert list(HOSTS) in [call["replicas"] for call in calls]


def test_a_state_under_the_dropped_key_is_refused(story):
    with contextlib.closing(GrpcClient(story.cluster.grpc_address)) as client:
        refusal = client.refusal("GetView", state=base64.b64encode(story.first_state).decode())
    assert "a key that this service does not have" in refusal.message
