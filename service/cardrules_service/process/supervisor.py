"""The parent of several workers: it forks them, replaces one that dies, and passes signals on.

It never starts gRPC or a thread itself, which is what makes forking safe.
"""

import logging
import os
import signal
import sys
import time
from collections.abc import Callable
from dataclasses import dataclass
from multiprocessing import Pipe, get_context
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess

from cardrules_service.api.limits import GRACE_SECONDS
from cardrules_service.dispatch.logs import fields, log_crash
from cardrules_service.dispatch.metrics import Metrics
from cardrules_service.process.ports import CannotListen
from cardrules_service.process.settings import Settings

# Takes the lifeline, and a function to call once both ports answer.
Work = Callable[[int, Callable[[], None]], None]

POLL_SECONDS = 0.02
FIRST_DELAY_SECONDS = 0.1
LONGEST_DELAY_SECONDS = 10.0
# A worker that lived this long was not in a crash loop.
STEADY_SECONDS = 30

logger = logging.getLogger(__name__)


@dataclass
class _Place:
    number: int
    process: BaseProcess | None = None
    # Kept open, so that the worker can always write to it.
    report: Connection | None = None
    start_at: float = 0
    delay: float = FIRST_DELAY_SECONDS


class Supervisor:
    def __init__(self, work: Work, settings: Settings, metrics: Metrics) -> None:
        self._work = work
        self._metrics = metrics
        self._drain_seconds = settings.drain_seconds
        self._places = [_Place(number) for number in range(settings.workers)]
        self._signals: list[int] = []
        # Nothing is ever written: workers see this pipe end when the parent does, even by SIGKILL.
        self._lifeline, self._parents_end = Pipe(duplex=False)

    def run(self, on_ready: Callable[[], None]) -> None:
        for number in (signal.SIGTERM, signal.SIGINT):
            signal.signal(number, lambda number, _frame: self._signals.append(number))
        try:
            for report in [self._start(place) for place in self._places]:
                self._await_ready(report)
            if not self._signals:
                on_ready()
            while not self._signals:
                time.sleep(5 * POLL_SECONDS)
                for place in self._places:
                    self._keep_filled(place)
        finally:
            self._stop()

    def _start(self, place: _Place) -> Connection:
        place.report, reporter = Pipe(duplex=False)
        place.process = get_context("fork").Process(
            target=self._be_worker, args=(place.number, reporter)
        )
        place.start_at = time.monotonic()
        place.process.start()
        reporter.close()
        return place.report

    def _be_worker(self, number: int, reporter: Connection) -> None:
        signal.signal(signal.SIGTERM, signal.SIG_DFL)
        self._parents_end.close()
        self._metrics.count_as(number)
        try:
            self._work(self._lifeline.fileno(), lambda: reporter.send(""))
        except CannotListen as error:
            logger.error("%s", error)
            sys.exit(1)
        except Exception as error:
            log_crash(error)
            # Not `sys.exit`, which would wait for gRPC's threads.
            os._exit(1)

    def _await_ready(self, report: Connection) -> None:
        try:
            report.recv()
        except EOFError:
            if not self._signals:
                raise CannotListen("A worker could not start; the log says why.") from None

    def _keep_filled(self, place: _Place) -> None:
        now = time.monotonic()
        if self._signals:
            return
        if place.process is None:
            if now >= place.start_at:
                self._start(place)
        elif place.process.exitcode is not None:
            if now - place.start_at > STEADY_SECONDS:
                place.delay = FIRST_DELAY_SECONDS
            death = fields(
                worker=place.process.pid, exit_code=place.process.exitcode, delay=place.delay
            )
            logger.error("a worker ended, and will be replaced", extra=death)
            self._metrics.count_restart(place.number)
            place.process, place.start_at = None, now + place.delay
            place.delay = min(2 * place.delay, LONGEST_DELAY_SECONDS)

    def _stop(self) -> None:
        workers = [place.process for place in self._places if place.process]
        for worker in workers:
            worker.terminate()
        drained = time.monotonic() + self._drain_seconds
        while any(worker.is_alive() for worker in workers):
            if set(self._signals) != {signal.SIGTERM} or time.monotonic() > drained:
                self._parents_end.close()
            if time.monotonic() > drained + GRACE_SECONDS + 2:
                for worker in workers:
                    worker.kill()
            time.sleep(POLL_SECONDS)
