import contextlib

import pytest

pytest.register_assert_rewrite("tests.support")

from cardrules_service.sealing.keys import new_key  # noqa: E402
from tests.support.clients import GrpcClient, RestClient  # noqa: E402
from tests.support.server import running_server  # noqa: E402


@pytest.fixture(scope="session")
def server():
    """One real server for all tests, with a key for sealed games."""
    with running_server(CARDRULES_KEYS=new_key()) as running:
        yield running


@pytest.fixture(scope="session")
def rest(server):
    with contextlib.closing(RestClient(server.url)) as client:
        yield client


@pytest.fixture(scope="session")
def rpc(server):
    with contextlib.closing(GrpcClient(server.grpc_address)) as client:
        yield client


@pytest.fixture(params=["rest", "rpc"])
def client(request):
    """Each port in turn."""
    return request.getfixturevalue(request.param)
