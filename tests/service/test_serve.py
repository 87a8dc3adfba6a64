import contextlib
import signal
import socket

import pytest
from grpc_health.v1 import health_pb2, health_pb2_grpc

from tests.support.clients import GrpcClient, RestClient
from tests.support.server import run_cardrules, running_server
from tests.support.wire import (
    RULES,
    RawGrpc,
    connect,
    eventually,
    frame,
    get,
    grpc_health,
    is_refused,
    read_response,
)


def test_the_service_listens_on_loopback_unless_told_otherwise(server, rest):
    assert server.grpc_address.startswith("127.0.0.1:")
    assert server.url.startswith("http://127.0.0.1:")
    assert rest.http.get("/healthz").status_code == 200


def test_a_flag_is_also_a_variable():
    with running_server(CARDRULES_HOST="127.0.0.2") as server:
        assert server.url.startswith("http://127.0.0.2:")
        with contextlib.closing(RestClient(server.url)) as client:
            assert client.call("ListGames")["games"]


@pytest.mark.long
def test_the_host_for_all_addresses_takes_both_kinds():
    with running_server("--host", "::") as server:
        ports = [address.rpartition(":")[2] for address in (server.url, server.grpc_address)]
        for host in ["127.0.0.1", *(["[::1]"] if has_ipv6_loopback() else [])]:
            server.url, server.grpc_address = f"http://{host}:{ports[0]}", f"{host}:{ports[1]}"
            assert (get(server, "/healthz").status_code, grpc_health(server)) == (200, "SERVING")
        assert run_cardrules("health", "--host", "::", "--http-port", ports[0]).returncode == 0


def has_ipv6_loopback():
    with contextlib.suppress(OSError), socket.create_server(("::1", 0), family=socket.AF_INET6):
        return True
    return False


def test_the_service_runs_where_uvloop_does_not_install(tmp_path):
    (tmp_path / "uvloop.py").write_text("raise ImportError")
    with running_server(PYTHONPATH=str(tmp_path)) as server:
        assert get(server, "/v1/games").json()["games"]


def test_a_broken_plug_in_stops_the_start_and_is_named(tmp_path):
    record = tmp_path / "tarot_rules-1.0.dist-info"
    record.mkdir()
    (record / "METADATA").write_text("Metadata-Version: 2.1\nName: tarot-rules\nVersion: 1.0\n")
    (record / "entry_points.txt").write_text("[cardrules.games]\ntarot = no_tarot:Tarot\n")
    result = run_cardrules("serve", "--http-port=0", "--grpc-port=0", PYTHONPATH=str(tmp_path))
    assert (result.returncode, result.stdout) == (1, "")
    [line] = result.stderr.splitlines()
    assert all(word in line for word in ("tarot-rules", "no_tarot:Tarot", "ModuleNotFoundError"))


@pytest.mark.parametrize(("taken", "free"), [("grpc", "http"), ("http", "grpc")])
def test_a_port_in_use_gets_a_plain_message(server, taken, free):
    port = (server.url if taken == "http" else server.grpc_address).rpartition(":")[2]
    result = run_cardrules("serve", f"--{taken}-port", port, f"--{free}-port", "0")
    assert result.returncode == 1
    assert result.stderr == (
        f"Error: Port {port} on 127.0.0.1 is already in use. "
        f"Stop what listens there, or choose another port with --{taken}-port.\n"
    )


@pytest.mark.parametrize(
    ("variable", "value"), [("CARDRULES_HTTP_PORT", "eighty"), ("CARDRULES_IDLE_SECONDS", "nan")]
)
def test_a_bad_variable_is_named(variable, value):
    result = run_cardrules("serve", **{variable: value})
    assert result.returncode == 2
    assert variable in result.stderr


def health_command(server):
    port = server.url.rpartition(":")[2]
    return run_cardrules("health", CARDRULES_HTTP_PORT=port).returncode


@pytest.mark.parametrize("workers", [1, 2])
@pytest.mark.long
def test_health_turns_first_in_a_drain_and_ctrl_c_cuts_it_short(workers):
    with (
        running_server("--drain-seconds", 600, "--workers", workers) as server,
        contextlib.closing(GrpcClient(server.grpc_address)) as rpc,
        contextlib.closing(RestClient(server.url)) as rest,
    ):
        watch = health_pb2_grpc.HealthStub(rpc.channel).Watch(health_pb2.HealthCheckRequest())
        assert next(watch).status == health_pb2.HealthCheckResponse.SERVING
        assert health_command(server) == 0
        server.process.terminate()
        assert [each.status for each in watch] == [health_pb2.HealthCheckResponse.NOT_SERVING]
        eventually(lambda: server.log().count("draining") == workers)
        assert (get(server, "/healthz").status_code, grpc_health(server)) == (503, "NOT_SERVING")
        assert health_command(server) == 1
        assert rpc.call("ListGames") == rest.call("ListGames")
        assert rest.http.get("/v1/games").headers["connection"] == "close"
        rpc.close()
        server.process.send_signal(signal.SIGINT)
        assert server.process.wait(30) == 0
        assert all(" INFO " in line for line in server.log().splitlines())
        assert health_command(server) == 1


def test_calls_in_flight_finish_before_the_exit():
    with (
        running_server() as server,
        connect(server.url) as http,
        contextlib.closing(RawGrpc(server.grpc_address)) as rpc,
    ):
        http.sendall(b'POST /v1/new-game HTTP/1.1\r\ncontent-length: 23\r\n\r\n{"game": ')
        stream = rpc.start(f"{RULES}/ListGames")
        assert rpc.ending(rpc.start(f"{RULES}/ListGames", frame(b""))) == "OK"
        server.process.terminate()
        eventually(lambda: is_refused(server.url))
        http.sendall(b'"battle_line"}')
        assert read_response(http)[0] == 200
        rpc.finish(stream, frame(b""))
        assert rpc.ending(stream) == "OK"
        rpc.close()
        assert server.process.wait(30) == 0
