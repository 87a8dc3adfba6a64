"""Each call at its costliest, under the manifests' memory cap. It fails if one passes a bound."""

import contextlib
import json
import multiprocessing
import os
import re
import sys
import time
from argparse import Namespace
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from http.client import HTTPConnection
from pathlib import Path
from typing import Any

import grpc

from benchmarks import servers
from benchmarks.costly_requests import Costly, costly_requests
from benchmarks.servers import Server
from cardrules_service.api.calls import CALLS, CALLS_BY_NAME
from cardrules_service.wire.protojson import from_plain

MOST_MEGABYTES = 200
MOST_HEALTH_MILLISECONDS = 50
# On each port, all at once.
CALLERS = 2
PAUSE_SECONDS = 0.005
MANIFEST = Path(__file__).parent.parent / "deploy/kubernetes/replicas.yaml"


def capped_python() -> tuple[str, ...]:
    """The kernel refuses it more memory than the manifests allow.

    Unlike a container's cap, this one also counts each thread's whole stack, so those are small.
    """
    [mebibytes] = re.findall(r"limits:\s+memory: (\d+)Mi", MANIFEST.read_text("utf-8"))
    return "prlimit", f"--data={int(mebibytes) << 20}", f"--stack={1 << 20}", sys.executable


def by_rest(costly: Costly, server: Server) -> str:
    """The size of the answer, or the reason for its refusal."""
    call = CALLS_BY_NAME[costly.call]
    body = json.dumps(costly.request, ensure_ascii=False, separators=(",", ":"))
    with contextlib.closing(HTTPConnection(server.http_address)) as connection:
        connection.request(call.http_method, call.path, body.encode())
        response = connection.getresponse()
        answer = response.read()
    if response.status == 200:
        return f"{len(answer) / 1e6:.1f} MB"
    reason = json.loads(answer)["error"]["details"][0]["reason"]
    if response.status >= 500 or reason == "REQUEST_TOO_LARGE":
        raise RuntimeError(f"{costly.call}, {costly.what}: {answer!r}")
    return f"`{reason}`"


def by_grpc(costly: Costly, server: Server) -> str:
    call = CALLS_BY_NAME[costly.call]
    options = [("grpc.use_local_subchannel_pool", 1), ("grpc.max_receive_message_length", -1)]
    with grpc.insecure_channel(server.grpc_address, options) as channel:
        send: Any = channel.unary_unary(call.rpc_path)
        try:
            send(from_plain(call.request_type, costly.request).SerializeToString())
        except grpc.RpcError as error:
            if error.code() in (grpc.StatusCode.INTERNAL, grpc.StatusCode.UNAVAILABLE):
                raise RuntimeError(f"{costly.call}, {costly.what}: {error}") from None
    return ""


def send_from_all(costly: Costly, server: Server) -> str:
    """What the first caller by REST got."""
    with ThreadPoolExecutor(2 * CALLERS) as threads:
        sent = [threads.submit(port, costly, server) for port in [by_rest, by_grpc] * CALLERS]
        return next(iter([each.result() for each in sent]))


def measure(costly: Costly, callers: ProcessPoolExecutor) -> tuple[str, float, float, float]:
    """The answer, the CPU seconds of a call, the peak megabytes, and the longest health check."""
    with (
        servers.running(servers.SERVICE, capped_python()) as server,
        contextlib.closing(HTTPConnection(server.http_address)) as connection,
    ):
        started, longest = server.cpu_seconds(), 0.0
        sending = callers.submit(send_from_all, costly, server)
        while not sending.done():
            before = server.cpu_seconds()
            connection.request("GET", "/healthz")
            if json.load(connection.getresponse()) != {"status": "SERVING"}:
                raise RuntimeError("the health check failed")
            longest = max(longest, server.cpu_seconds() - before)
            time.sleep(PAUSE_SECONDS)
        seconds = (server.cpu_seconds() - started) / (2 * CALLERS)
        return sending.result(), seconds, server.megabytes("VmHWM"), 1000 * longest


def run(options: Namespace) -> None:
    requests = list(costly_requests())
    if missing := {call.name for call in CALLS} - {costly.call for costly in requests}:
        sys.exit(f"There is no costly request for {missing.pop()}.")
    print("| call | request | answer, in JSON | CPU, s | peak MB | `/healthz`, ms |")
    print("|---|---|---|---|---|---|")
    cores, failed = os.sched_getaffinity(0), []
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as callers:
        callers.submit(os.sched_setaffinity, 0, {max(cores)}).result()
        # On the server's core, so that the server's clock stops while this waits to read it.
        os.sched_setaffinity(0, {min(cores)})
        for costly in requests:
            name = f"`{costly.call}` | {costly.what}"
            if re.search(options.only, name):
                answer, seconds, megabytes, health = measure(costly, callers)
                row = f"| {name} | {answer} | {seconds:.2f} | {megabytes:.0f} | {health:.0f} |"
                print(row, flush=True)
                if megabytes > MOST_MEGABYTES or health > MOST_HEALTH_MILLISECONDS:
                    failed.append(name)
        os.sched_setaffinity(0, cores)
    if failed:
        sys.exit(f"Over {MOST_MEGABYTES} MB or {MOST_HEALTH_MILLISECONDS} ms: {'; '.join(failed)}")
