import json
import os
import signal
from pathlib import Path

import pytest

from tests.support.rigged_server import RIGGED
from tests.support.server import LISTENING, run_cardrules, running_server
from tests.support.wire import eventually, get, grpc_health, is_refused, metric

pytestmark = pytest.mark.skipif(not Path("/proc/self").exists(), reason="finds workers in /proc")


def workers_of(server):
    pid = server.process.pid
    return {int(each) for each in Path(f"/proc/{pid}/task/{pid}/children").read_text().split()}


def entries(server, **wanted):
    lines = [json.loads(line) for line in server.log().splitlines()]
    return [entry for entry in lines if wanted.items() <= entry.items()]


@pytest.fixture(scope="module")
def pair():
    with running_server("--workers", 2, "--log-format", "json", "--log-level", "debug") as server:
        yield server


def test_workers_share_the_calls_and_their_counts_outlive_them(pair):
    for _ in range(30):
        assert get(pair, "/v1/games").status_code == 200
    first = workers_of(pair)
    assert {entry["pid"] for entry in entries(pair, call="ListGames")} == first
    for pid in first:
        os.kill(pid, signal.SIGKILL)
    eventually(lambda: len(workers_of(pair) - first) == 2 and not is_refused(pair.url))
    assert get(pair, "/v1/games").status_code == 200
    assert grpc_health(pair) == "SERVING"
    assert metric(pair, "cardrules_calls_total", call="ListGames") == 31
    assert metric(pair, "cardrules_worker_restarts_total") == 2
    assert len(LISTENING.findall(pair.log())) == 1


@pytest.mark.parametrize(("taken", "free"), [("grpc", "http"), ("http", "grpc")])
def test_another_servers_workers_cannot_join_a_port(pair, taken, free):
    port = (pair.url if taken == "http" else pair.grpc_address).rpartition(":")[2]
    result = run_cardrules("serve", "--workers", 2, f"--{taken}-port", port, f"--{free}-port", 0)
    assert result.returncode == 1
    assert result.stderr.startswith(f"Error: Port {port} on 127.0.0.1 is already in use.")


def test_a_worker_that_keeps_dying_is_replaced_ever_more_slowly(tmp_path):
    broken = tmp_path / "broken"
    flags = "--workers", 2, "--log-format", "json"
    with running_server(*flags, command=RIGGED, BROKEN=str(broken)) as server:
        broken.touch()
        os.kill(min(workers_of(server)), signal.SIGKILL)
        eventually(lambda: len(entries(server, level="error")) >= 3)
        assert [entry["delay"] for entry in entries(server, level="error")[:3]] == [0.1, 0.2, 0.4]
        assert get(server, "/healthz").status_code == 200


def test_workers_end_when_their_parent_is_killed():
    with running_server("--workers", 2, "--drain-seconds", 600) as server:
        assert get(server, "/healthz").status_code == 200
        server.process.kill()
        eventually(lambda: server.log().count("stopped") == 2)
        assert is_refused(server.url)
        assert is_refused(server.grpc_address)
