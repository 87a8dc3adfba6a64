import contextlib

import pytest

from tests.support.clients import RestClient
from tests.support.server import run_cardrules, running_server


def test_the_service_listens_on_loopback_unless_told_otherwise(server, rest):
    assert server.grpc_address.startswith("127.0.0.1:")
    assert server.url.startswith("http://127.0.0.1:")
    assert rest.http.get("/healthz").status_code == 200


def test_a_flag_is_also_a_variable():
    with running_server(CARDRULES_HOST="127.0.0.2") as server:
        assert server.url.startswith("http://127.0.0.2:")
        with contextlib.closing(RestClient(server.url)) as client:
            assert client.call("ListGames")["games"]


@pytest.mark.parametrize(("taken", "free"), [("grpc", "http"), ("http", "grpc")])
def test_a_port_in_use_gets_a_plain_message(server, taken, free):
    port = (server.url if taken == "http" else server.grpc_address).rpartition(":")[2]
    result = run_cardrules("serve", f"--{taken}-port", port, f"--{free}-port", "0")
    assert result.returncode == 1
    assert result.stderr == (
        f"Error: Port {port} on 127.0.0.1 is already in use. "
        f"Stop what listens there, or choose another port with --{taken}-port.\n"
    )


def test_a_bad_variable_is_named():
    result = run_cardrules("serve", CARDRULES_HTTP_PORT="eighty")
    assert result.returncode == 2
    assert "CARDRULES_HTTP_PORT" in result.stderr
