"""Sealed games through what a managed Valkey does: failovers, clusters, Sentinels and limits."""

import contextlib
import random
import signal
import threading
from collections import Counter, defaultdict
from concurrent.futures import ThreadPoolExecutor

import pytest

from cardrules.referee.start import start
from cardrules_service.api.errors import CallError
from cardrules_service.sealing.ledger import BadLedger, open_ledger
from tests.support.certificates import identity, key_pem
from tests.support.clients import Refused
from tests.support.cluster import free_ports, wait_until
from tests.support.flaky_proxy import flaky_proxy
from tests.support.ledgers import first_turn, ports, reason
from tests.support.valkey import LOGIN, PASSWORD, Sentinel, Valkey
from tests.support.wire import outcome


@pytest.fixture
def stack():
    with contextlib.ExitStack() as stack:
        yield stack


@pytest.fixture
def valkey(stack, tmp_path):
    return lambda **settings: stack.enter_context(Valkey(tmp_path, **settings))


@pytest.fixture
def pair(valkey):
    primary, replica = valkey(), valkey()
    replica.follow(primary)
    return primary, replica


@pytest.fixture
def endpoint(stack, pair):
    """One address for the primary. When it is pointed elsewhere, old connections stay."""
    proxy = stack.enter_context(flaky_proxy(pair[0].address))
    proxy.url = f"redis://{LOGIN}@{proxy.address}"
    proxy.point_at = lambda server: setattr(proxy, "upstream", ("127.0.0.1", server.port))
    return proxy


class Cheats:
    """Players who send several changes for each state, at once, to all replicas of the service."""

    def __init__(self, clients, games=4):
        self._clients, self._must_stop = clients, threading.Event()
        self._threads = ThreadPoolExecutor(games * 3)
        # For each state, the states that it was moved on to.
        self.successors = defaultdict(set)
        self._moves = Counter()
        self._games = [self._threads.submit(self._play, seed) for seed in range(games)]

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self._must_stop.set()
        for game in self._games:
            game.result()
        assert {len(each) for each in self.successors.values()} == {1}

    def wait_for_moves(self):
        wanted = {seed: self._moves[seed] + 5 for seed in range(len(self._games))}

        def have_moved():
            assert not any(game.done() and game.result() for game in self._games)
            return all(self._moves[seed] >= count for seed, count in wanted.items())

        wait_until(have_moved, "every game has moved on")

    def _play(self, seed):
        rng, latest = random.Random(seed), None
        while not self._must_stop.is_set():
            if latest is None or latest["status"]["finished"]:
                latest = game = self._insist(rng, "NewGame", game="battle_line", sealed=True)
                used = []
            turn = {"state": latest["state"], "hostToken": game["hostToken"]}
            moves = self._clients[0].call("LegalMoves", **turn)["moves"]
            race = [turn | {"move": move} for move in rng.sample(moves, min(2, len(moves)))]
            racers = [self._threads.submit(self._insist, rng, "ApplyMove", **one) for one in race]
            [latest] = [answer for racer in racers if (answer := racer.result())]
            self.successors[turn["state"]].add(latest["state"])
            used.append(turn)
            assert not self._insist(rng, "Resign", **rng.choice(used[-3:]), player=0)
            self._moves[seed] += 1

    def _insist(self, rng, name, **request):
        """The answer, or None if the state was used. It sends the same call while it must."""
        answers = []

        def is_settled():
            try:
                answers.append(rng.choice(self._clients).call(name, **request))
            except Refused as error:
                if error.reason not in ("LEDGER_UNAVAILABLE", "STATE_ALREADY_USED"):
                    raise
                return error.reason == "STATE_ALREADY_USED"
            return True

        wait_until(is_settled, "the ledger is back")
        return answers[0] if answers else None


def replicas(stack, *flags):
    return [stack.enter_context(ports("--ledger", *flags))[port] for port in range(2)]


def test_games_go_on_through_failovers_in_which_the_old_primary_stays_up(stack, pair, endpoint):
    primary, replica = pair
    with Cheats(replicas(stack, endpoint.url)) as cheats:
        for _ in range(2):
            cheats.wait_for_moves()
            primary.tell("FAILOVER")
            primary.wait_until_it_follows(replica)
            endpoint.point_at(replica)
            primary, replica = replica, primary
        cheats.wait_for_moves()
    assert "READONLY" in str(primary.client.info("errorstats"))


def test_a_failover_behind_the_address_costs_the_next_call_nothing(pair, endpoint):
    (primary, replica), dealt = pair, start("battle_line")
    ledger = open_ledger(endpoint.url, 1)
    ledger.begin(dealt)
    primary.tell("FAILOVER")
    primary.wait_until_it_follows(replica)
    endpoint.point_at(replica)
    assert reason(ledger, dealt.time_out(), "timeout") is None


def test_a_replica_gives_no_verdict_since_its_entries_may_be_stale(pair):
    (primary, replica), dealt = pair, start("battle_line")
    ledger = open_ledger(primary.url, 1, replicas=1)
    ledger.begin(dealt)
    ledger.record(dealt.time_out(), "timeout")
    for moment in (dealt, start("battle_line")):
        stale = open_ledger(replica.url, 1)
        assert reason(stale, moment.resign(0), "0: resign") == "LEDGER_UNAVAILABLE"


@pytest.mark.parametrize(("confirming", "ways"), [(0, 2), (1, 1)])
def test_two_primaries_split_a_game_unless_a_replica_must_confirm(pair, valkey, confirming, ways):
    (primary, replica), dealt = pair, start("battle_line")
    open_ledger(primary.url, 1, replicas=1).begin(dealt)
    replica.tell("REPLICAOF", "NO", "ONE")
    valkey().follow(replica)
    old, new = (open_ledger(server.url, 1, confirming) for server in pair)
    outcomes = reason(old, dealt.resign(0), "0: resign"), reason(new, dealt.time_out(), "timeout")
    assert (outcomes.count(None), outcomes[1]) == (ways, None)


def test_with_a_confirming_replica_games_go_on_through_an_unplanned_failover(stack, pair, endpoint):
    primary, replica = pair
    with Cheats(replicas(stack, endpoint.url, "--ledger-replicas", 1)) as cheats:
        cheats.wait_for_moves()
        replica.tell("REPLICAOF", "NO", "ONE")
        endpoint.point_at(replica)
        behind = primary.client.info("replication")["master_repl_offset"]
        wait_until(
            lambda: primary.client.info("replication")["master_repl_offset"] > behind,
            "the old primary takes a write that will be lost",
        )
        primary.follow(replica)
        cheats.wait_for_moves()


def test_a_silent_ledger_is_waited_for_once_and_not_by_each_call(stack, valkey):
    server = valkey()
    client, _ = stack.enter_context(ports("--ledger", server.url))
    _, turn, _ = first_turn(client)
    before = server.client.info("stats")["total_connections_received"]
    server.process.send_signal(signal.SIGSTOP)
    with ThreadPoolExecutor(200) as threads:
        outcomes = Counter(threads.map(lambda _: outcome(client, "TimeOut", **turn), range(200)))
    server.process.send_signal(signal.SIGCONT)
    assert outcomes == {"LEDGER_UNAVAILABLE": 200}
    wait_until(lambda: outcome(client, "TimeOut", **turn) == "OK", "the ledger is back")
    assert server.client.info("stats")["total_connections_received"] - before < 30


@pytest.mark.parametrize(
    ("trouble", "remedy"),
    [
        ("CONFIG SET maxmemory 1", "CONFIG SET maxmemory 0"),
        ("CONFIG SET min-replicas-to-write 1", "CONFIG SET min-replicas-to-write 0"),
        ("ACL SETUSER default -evalsha", "ACL SETUSER default +evalsha"),
        ("CLIENT PAUSE 60000 WRITE", "CLIENT UNPAUSE"),
    ],
)
def test_a_server_that_will_not_write_is_unavailable_until_it_will(valkey, trouble, remedy):
    server, dealt = valkey(), start("battle_line")
    ledger = open_ledger(server.url, 1)
    ledger.begin(dealt)
    server.tell(*trouble.split())
    assert {reason(ledger, dealt.time_out(), "timeout") for _ in "12"} == {"LEDGER_UNAVAILABLE"}
    server.tell(*remedy.split())
    wait_until(lambda: reason(ledger, dealt.time_out(), "timeout") is None, "it writes")
    for upkeep in ("SCRIPT FLUSH", "CLIENT KILL TYPE normal"):
        server.tell(*upkeep.split())
        assert reason(ledger, dealt.resign(0), "0: resign") == "STATE_ALREADY_USED"


def test_a_server_that_evicts_is_refused_at_the_start_and_named_if_it_begins_later(valkey, caplog):
    server = valkey(maxmemory_policy="volatile-lru")
    ledger = open_ledger(server.url, 1)
    ledger.begin(start("battle_line"))
    server.tell("CONFIG", "SET", "maxmemory", "100mb")
    with pytest.raises(BadLedger, match=r"volatile-lru.*set noeviction.*--ledger-allow-eviction"):
        open_ledger(server.url, 1)
    open_ledger(server.url, 1, allow_eviction=True).begin(start("battle_line"))
    assert caplog.text == ""
    assert reason(ledger, start("battle_line").time_out(), "timeout") == "NOT_IN_LEDGER"
    assert "can lose matches: its server has maxmemory-policy volatile-lru" in caplog.text


@pytest.fixture
def cluster(valkey):
    """Two primaries, and a replica of the first."""
    nodes = first, second, replica = [valkey(cluster_enabled="yes") for _ in range(3)]
    for epoch, (node, slots) in enumerate([(first, (0, 8191)), (second, (8192, 16383))], 1):
        node.tell("CLUSTER", "SET-CONFIG-EPOCH", epoch)
        node.tell("CLUSTER", "ADDSLOTSRANGE", *slots)
    for node, other in ((first, second), (first, replica), (second, replica)):
        node.tell("CLUSTER", "MEET", "127.0.0.1", other.port, other.bus_port)
    wait_until(lambda: all(b"state:ok" in n.tell("CLUSTER", "INFO") for n in nodes), "it is whole")
    replica.tell("CLUSTER", "REPLICATE", first.tell("CLUSTER", "MYID"))
    replica.wait_until_it_follows(first)
    return nodes


def test_games_go_on_in_a_cluster_through_a_failover_and_the_loss_of_the_urls_node(stack, cluster):
    first, second, replica = cluster
    with Cheats(replicas(stack, first.url), games=6) as cheats:
        cheats.wait_for_moves()
        wait_until(
            lambda: b"slave" in second.tell("CLUSTER", "NODES"), "the voter knows the replica"
        )
        replica.tell("CLUSTER", "FAILOVER")
        first.wait_until_it_follows(replica)
        cheats.wait_for_moves()
        first.kill()
        cheats.wait_for_moves()


def test_a_cluster_is_found_without_info_and_each_shard_confirms_its_own_writes(cluster):
    first, second, _ = cluster
    first.tell("ACL", "SETUSER", "default", "-info")
    plain, confirmed = open_ledger(first.url, 1), open_ledger(first.url, 1, replicas=1)
    outcomes = {}
    for seed in range(40):
        dealt, before = start("battle_line", seed=seed), second.client.dbsize()
        plain.begin(dealt)
        shard = second if second.client.dbsize() > before else first
        if shard not in outcomes:
            fresh = open_ledger(first.url, 1, replicas=1) if outcomes else confirmed
            outcomes[shard] = reason(fresh, dealt.time_out(), "timeout")
    assert outcomes == {first: None, second: "LEDGER_UNAVAILABLE"}


def test_games_go_on_when_a_sentinel_replaces_a_dead_primary(stack, pair, tmp_path):
    primary, replica = pair
    sentinel = stack.enter_context(Sentinel(tmp_path, primary.port))
    hosts = f"127.0.0.1:{free_ports(1)[0]},{sentinel.address}"
    url = f"redis+sentinel://{LOGIN}@{hosts}/ledger/2?sentinel_password=watcher"
    wait_until(lambda: sentinel.client.sentinel_slaves("ledger"), "it knows the replica")
    with Cheats(replicas(stack, url)) as cheats:
        cheats.wait_for_moves()
        # Unless writes are confirmed, only a primary that is idle dies without losing one.
        primary.tell("CLIENT", "PAUSE", 60_000, "WRITE")
        wait_until(lambda: offset(replica) == offset(primary), "the replica has every write")
        primary.kill()
        cheats.wait_for_moves()
    assert list(replica.client.info("keyspace")) == ["db2"]


def offset(server):
    return server.client.info("replication")["master_repl_offset"]


def test_a_wrong_url_for_a_sentinel_is_named_without_its_passwords(stack, valkey, tmp_path, caplog):
    sentinel = stack.enter_context(Sentinel(tmp_path, valkey().port))
    with pytest.raises(BadLedger, match=r"is a Sentinel: name its primary, as in redis\+sentinel"):
        open_ledger(f"redis://:watcher@{sentinel.address}", 1)
    for ending in ("misspelt?sentinel_password=watcher", "ledger?sentinel_password=hunter2"):
        ledger = open_ledger(f"redis+sentinel://{LOGIN}@{sentinel.address}/{ending}", 1)
        with pytest.raises(CallError, match="cannot be reached"):
            ledger.begin(start("battle_line"))
    assert "No master found for 'misspelt'" in caplog.text
    assert not any(secret in caplog.text for secret in (PASSWORD, "watcher", "hunter2"))


@pytest.mark.parametrize("kind", ["one server", "cluster", "sentinel"])
def test_each_kind_is_reached_by_tls_and_only_if_it_is_trusted(stack, valkey, tmp_path, kind):
    (certificate, key), pem = identity("ledger"), tmp_path / "ledger.pem"
    pem.write_bytes(certificate + key_pem(key))
    tls = {"tls_cert_file": pem, "tls_key_file": pem, "tls_ca_cert_file": pem}
    tls |= {"tls_auth_clients": "no"}
    port, watching_port = free_ports(2)
    server = valkey(**tls, tls_port=port, cluster_enabled="yes" if kind == "cluster" else "no")
    url = f"rediss://{LOGIN}@127.0.0.1:{port}?db=0"
    if kind == "cluster":
        server.tell("CLUSTER", "ADDSLOTSRANGE", 0, 16383)
        wait_until(lambda: b"state:ok" in server.tell("CLUSTER", "INFO"), "it is whole")
    if kind == "sentinel":
        watching = tls | {"tls_port": watching_port, "tls_replication": "yes"}
        stack.enter_context(Sentinel(tmp_path, port, **watching))
        url = (
            f"rediss+sentinel://{LOGIN}@127.0.0.1:{watching_port}/ledger?sentinel_password=watcher"
        )
    dealt = start("battle_line")
    trusting = open_ledger(f"{url}&ssl_ca_certs={pem}", 1)
    trusting.begin(dealt)
    assert reason(open_ledger(url, 1), dealt.time_out(), "timeout") == "LEDGER_UNAVAILABLE"
    assert reason(trusting, dealt.time_out(), "timeout") is None
