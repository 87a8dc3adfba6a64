"""What the tests of the clients share."""

import collections
import contextlib
import os
import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from types import SimpleNamespace

import grpc

from cardrules_service.v1.service_pb2 import NewGameRequest
from tests.support.server import clean_environment


def bash(script, cwd, **variables):
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    result = subprocess.run(
        ["bash", "-euo", "pipefail", "-c", script],
        cwd=cwd,
        env=clean_environment(PATH=path, **{name: str(v) for name, v in variables.items()}),
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        timeout=900,
        check=False,
    )
    assert result.returncode == 0, result.stdout
    # Maven prints colour codes even into a pipe.
    return re.sub(r"\x1b\[\d*m", "", result.stdout)


@contextlib.contextmanager
def failing_server():
    """Fails NewGame with the status that its `matchId` names. `seen` counts the calls by status."""
    seen = collections.Counter()

    def fail(request, context):
        seen[request.match_id] += 1
        context.abort(grpc.StatusCode[request.match_id], "as asked")

    calls = {"NewGame": grpc.unary_unary_rpc_method_handler(fail, NewGameRequest.FromString)}
    handler = grpc.method_handlers_generic_handler("cardrules.v1.RulesService", calls)
    server = grpc.server(ThreadPoolExecutor(1), [handler])
    port = server.add_insecure_port("127.0.0.1:0")
    server.start()
    try:
        yield SimpleNamespace(address=f"127.0.0.1:{port}", seen=seen)
    finally:
        server.stop(None).wait()
