"""Both ports in one process: gRPC on a pool of threads, HTTP on the main thread."""

import asyncio
import contextlib
import logging
import os
import signal
import socket
import threading
from collections.abc import Callable

from cardrules_service.dispatch.dispatcher import Dispatcher
from cardrules_service.dispatch.logs import log_crash
from cardrules_service.dispatch.tracing import Tracer
from cardrules_service.grpc.port import GrpcPort
from cardrules_service.http.port import HttpPort
from cardrules_service.http.routes import Routes
from cardrules_service.process.ports import CannotListen
from cardrules_service.process.settings import Settings

TICK_SECONDS = 0.25

logger = logging.getLogger(__name__)


class Worker:
    """SIGTERM drains and then stops. Ctrl-C, or the end of the `lifeline` pipe, skips the drain."""

    def __init__(
        self, dispatcher: Dispatcher, settings: Settings, lifeline: int | None = None
    ) -> None:
        self._dispatcher = dispatcher
        self._settings = settings
        self._lifeline = lifeline
        self._must_end = asyncio.Event()
        self._must_hurry = asyncio.Event()

    def run(self, grpc_address: str, listener: socket.socket, on_ready: Callable[[], None]) -> None:
        threading.excepthook = _crash
        exporters = self._settings.span_exporters
        self._dispatcher.tracer = tracer = Tracer(exporters) if exporters else None
        with asyncio.Runner(loop_factory=_new_event_loop) as runner:
            runner.run(self._serve(grpc_address, listener, on_ready))
        if tracer:
            tracer.close()

    async def _serve(
        self, grpc_address: str, listener: socket.socket, on_ready: Callable[[], None]
    ) -> None:
        settings = self._settings
        self._listen_for_the_end()
        grpc_port = self._start_grpc(grpc_address)
        health = grpc_port.health
        routes = Routes(self._dispatcher, lambda: health.is_serving, settings.limits.max_calls)
        http_port = HttpPort(routes, settings.limits, settings.cors_origins)
        await http_port.start(listener, settings.tls.context if settings.tls else None)
        async with asyncio.TaskGroup() as tasks:
            clock = tasks.create_task(_keep_time(grpc_port, http_port))
            on_ready()
            await self._must_end.wait()
            health.stop_serving()
            http_port.drain()
            logger.info("draining")
            with contextlib.suppress(TimeoutError):
                await asyncio.wait_for(self._must_hurry.wait(), settings.drain_seconds)
            await asyncio.gather(grpc_port.stop(), http_port.stop())
            clock.cancel()
        # A late signal must not spoil a clean exit.
        for number in (signal.SIGTERM, signal.SIGINT):
            signal.signal(number, signal.SIG_IGN)
        logger.info("stopped")

    def _start_grpc(self, address: str) -> GrpcPort:
        settings, tls = self._settings, self._settings.tls
        port = GrpcPort(self._dispatcher, settings.limits, is_shared=settings.workers > 1)
        try:
            port.start(address, tls.for_grpc() if tls else None)
        except RuntimeError:
            hint = " with this --tls-cert and --tls-key" if tls else ""
            raise CannotListen(f"gRPC cannot listen on {address}{hint}.") from None
        return port

    def _listen_for_the_end(self) -> None:
        loop = asyncio.get_running_loop()

        def hurry() -> None:
            self._must_end.set()
            self._must_hurry.set()
            if self._lifeline is not None:
                loop.remove_reader(self._lifeline)

        # Not the loop's own signal handlers, which Windows lacks. The tick wakes the loop.
        signal.signal(signal.SIGTERM, lambda *_: loop.call_soon_threadsafe(self._must_end.set))
        signal.signal(signal.SIGINT, lambda *_: loop.call_soon_threadsafe(hurry))
        if self._lifeline is not None:
            loop.add_reader(self._lifeline, hurry)


def _new_event_loop() -> asyncio.AbstractEventLoop:
    try:
        import uvloop
    except ImportError:
        # It does not install on Windows.
        return asyncio.new_event_loop()
    return uvloop.new_event_loop()


async def _keep_time(grpc_port: GrpcPort, http_port: HttpPort) -> None:
    while True:
        grpc_port.drop_overdue()
        http_port.tick()
        await asyncio.sleep(TICK_SECONDS)


def _crash(death: threading.ExceptHookArgs) -> None:
    """Without its thread gRPC answers nothing, and the other port must not go on saying healthy."""
    log_crash(death.exc_value)
    os._exit(1)
