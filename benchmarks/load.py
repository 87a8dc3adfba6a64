"""Load from h2load (nghttp2), on another core than the server's."""

import json
import re
import subprocess
import tempfile
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any
from urllib.request import ProxyHandler, build_opener

from google.protobuf import json_format

from benchmarks.cores import on_core
from benchmarks.servers import Server
from cardrules_service.api.calls import CALLS_BY_NAME

PORTS = ("gRPC", "REST")
CONNECTIONS = 8
ROUND_SECONDS = 0.15
# Each has its own timer, and they start one after another, so that calls arrive evenly.
PACED_CONNECTIONS = 50


@dataclass(frozen=True)
class Load:
    """One request, sent again and again. `is_ours` is false for the empty server."""

    server: Server
    path: str
    body: bytes
    is_grpc: bool
    is_ours: bool = True

    @staticmethod
    def of(server: Server, port: str, name: str, request: dict[str, Any]) -> "Load":
        """The request is given as its JSON, for either port."""
        call = CALLS_BY_NAME[name]
        if port == "REST":
            return Load(server, call.path, json.dumps(request).encode(), is_grpc=False)
        message = json_format.ParseDict(request, call.request_type())
        return Load(server, call.rpc_path, message.SerializeToString(), is_grpc=True)

    def calls_per_cpu_second(self, calls: int) -> float:
        return calls / self._send(calls, f"--clients={CONNECTIONS}")

    def latencies_ms(self, calls_a_second: float, seconds: float) -> list[float]:
        with tempfile.NamedTemporaryFile("r") as log:
            self._send(
                round(calls_a_second * seconds),
                f"--clients={PACED_CONNECTIONS}",
                f"--rps={calls_a_second / PACED_CONNECTIONS:.2f}",
                "--rate=1",
                f"--rate-period={max(1, round(1000 / calls_a_second))}ms",
                f"--log-file={log.name}",
            )
            return [int(line.split()[2]) / 1000 for line in log]

    def _send(self, calls: int, *flags: str) -> float:
        """Gives the server's CPU seconds. Raises if a call fails, since errors are quick."""
        succeeded_before = self._succeeded()
        with tempfile.TemporaryDirectory() as scratch:
            data = Path(scratch, "body")
            if self.is_grpc:
                data.write_bytes(b"\0" + len(self.body).to_bytes(4, "big") + self.body)
                target = ["-Hcontent-type: application/grpc", "-Hte: trailers"]
                target.append(f"http://{self.server.grpc_address}{self.path}")
            else:
                data.write_bytes(self.body)
                target = ["--h1", f"http://{self.server.http_address}{self.path}"]
            command = [*on_core(-1), "h2load", f"--requests={calls}", *flags]
            if self.path != CALLS_BY_NAME["ListGames"].path:
                command.append(f"--data={data}")
            started = self.server.cpu_seconds()
            report = subprocess.check_output([*command, *target], text=True, timeout=300)
            seconds = self.server.cpu_seconds() - started
        # h2load does not read gRPC's status, so the service's own counters are asked as well.
        counted = self._succeeded() - succeeded_before
        if f"{calls} 2xx" not in report or (self.is_ours and counted != calls):
            raise RuntimeError(f"{counted} of {calls} calls to {self.path} succeeded:\n{report}")
        return seconds

    def _succeeded(self) -> int:
        if not self.is_ours:
            return 0
        with build_opener(ProxyHandler({})).open(
            f"http://{self.server.http_address}/metrics"
        ) as page:
            text = page.read().decode()
        counts = re.findall(r'^cardrules_calls_total{.*code="OK".*} (\S+)$', text, re.MULTILINE)
        return round(sum(map(float, counts)))


def warmed_up(*loads: Load) -> list[Callable[[], float]]:
    """For each load, what measures one round of it. All rounds have the same number of calls."""
    for _ in range(2):
        rates = [load.calls_per_cpu_second(10 * CONNECTIONS) for load in loads]
    calls = max(round(ROUND_SECONDS * min(rates)), 2 * CONNECTIONS)
    return [partial(load.calls_per_cpu_second, calls) for load in loads]
