"""Real servers on loopback, for benchmarks. They read /proc, so they need Linux."""

import contextlib
import json
import os
import re
import subprocess
import sys
import time
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from http.client import HTTPConnection
from pathlib import Path
from typing import Any

from benchmarks.cores import on_core
from benchmarks.releases import released_python
from cardrules_service.sealing.keys import new_key

KEY = new_key()
SERVICE = ("cardrules_service", "serve", "--grpc-port=0", "--http-port=0", "--idle-seconds=3600")
EMPTY = ("benchmarks.empty_server",)


@dataclass(frozen=True)
class Server:
    pid: int
    grpc_address: str
    http_address: str

    def post(self, path: str, **request: object) -> dict[str, Any]:
        """One REST call, which must succeed."""
        self._connection.request("POST", path, json.dumps(request))
        response = self._connection.getresponse()
        answer: dict[str, Any] = json.load(response)
        if response.status != 200:
            raise RuntimeError(f"{path} failed: {answer}")
        return answer

    @cached_property
    def _connection(self) -> HTTPConnection:
        return HTTPConnection(self.http_address)

    def cpu_seconds(self) -> float:
        # The id of a process's CPU clock, as clock_getcpuclockid(3) makes it on Linux.
        return time.clock_gettime(~self.pid << 3 | 2)

    def megabytes(self, field: str) -> float:
        status = Path(f"/proc/{self.pid}/status").read_text()
        return int(status.split(f"{field}:")[1].split()[0]) * 1024 / 1e6


@contextlib.contextmanager
def running(
    module_and_arguments: tuple[str, ...], python: tuple[str, ...] = (sys.executable,)
) -> Iterator[Server]:
    """On the first core."""
    variables = {name: text for name, text in os.environ.items() if "CARDRULES_" not in name}
    with subprocess.Popen(
        [*on_core(0), *python, "-m", *module_and_arguments],
        env=variables | {"CARDRULES_KEYS": KEY},
        stdout=subprocess.PIPE,
        text=True,
    ) as process:
        try:
            line = process.stdout.readline() if process.stdout else ""
            if not (found := re.search(r"gRPC on (\S+), HTTP on http://(\S+)", line)):
                raise RuntimeError(f"the server did not start: {line}")
            yield Server(process.pid, found[1], found[2])
        finally:
            process.terminate()
            process.communicate()


def running_release() -> contextlib.AbstractContextManager[Server]:
    # With -E, a PYTHONPATH that names our service does not reach the release.
    return running(SERVICE, (released_python(), "-E"))
