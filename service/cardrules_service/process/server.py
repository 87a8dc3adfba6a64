"""Taking the ports, and serving them from this process or from several workers."""

import contextlib
import gc
import socket
import sys
from collections.abc import Callable

from cardrules_service.dispatch.dispatcher import Dispatcher
from cardrules_service.dispatch.logs import announce
from cardrules_service.dispatch.metrics import Metrics
from cardrules_service.process.ports import address, listen, reserve
from cardrules_service.process.settings import Settings
from cardrules_service.process.worker import Worker
from cardrules_service.sealing.vault import Vault


def serve(vault: Vault, settings: Settings) -> None:
    _allow_open_files(4 * settings.limits.max_connections)
    dispatcher = Dispatcher(vault, Metrics(settings.workers), settings.api_keys)
    # What is loaded by now stays: the collector need not walk it, nor workers copy its pages.
    gc.freeze()
    (_serve_alone if settings.workers == 1 else _serve_with_workers)(dispatcher, settings)


def _serve_alone(dispatcher: Dispatcher, settings: Settings) -> None:
    listener = listen(settings.host, settings.http_port, "--http-port")
    # grpcio reports a port in use only in its own log, so the port is tried here first.
    with listen(settings.host, settings.grpc_port, "--grpc-port") as probe:
        grpc_address = _address_of(probe)
    Worker(dispatcher, settings).run(
        grpc_address, listener, lambda: _announce(settings, grpc_address, listener)
    )


def _serve_with_workers(dispatcher: Dispatcher, settings: Settings) -> None:
    from cardrules_service.process.supervisor import Supervisor

    with (
        reserve(settings.host, settings.http_port, "--http-port") as http,
        reserve(settings.host, settings.grpc_port, "--grpc-port") as grpc,
    ):

        def work(lifeline: int, on_ready: Callable[[], None]) -> None:
            host, port = http.getsockname()[:2]
            listener = listen(host, port, "--http-port", shared=True)
            Worker(dispatcher, settings, lifeline).run(_address_of(grpc), listener, on_ready)

        supervisor = Supervisor(work, settings, dispatcher.metrics)
        supervisor.run(lambda: _announce(settings, _address_of(grpc), http))


def _address_of(bound: socket.socket) -> str:
    return address(*bound.getsockname()[:2])


def _announce(settings: Settings, grpc_address: str, http: socket.socket) -> None:
    url = f"{'https' if settings.tls else 'http'}://{_address_of(http)}"
    announce(f"cardrules is listening: gRPC on {grpc_address}, HTTP on {url}")


def _allow_open_files(wanted: int) -> None:
    """The usual allowance of 1,024 would run out before the limit on connections."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        if 0 <= soft < wanted:
            with contextlib.suppress(ValueError, OSError):
                allowed = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
                resource.setrlimit(resource.RLIMIT_NOFILE, (allowed, hard))
