"""Running a call for either port: at once if it is cheap, and otherwise in its turn."""

import contextlib
import logging
import sys
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import Future
from dataclasses import dataclass
from math import ceil
from time import monotonic, perf_counter, thread_time
from typing import Any

from google.protobuf.message import Message

from cardrules_service.api.calls import Call
from cardrules_service.api.cost import Meter, Need, Postponed
from cardrules_service.api.errors import CallError, answer_too_large, bug, overloaded
from cardrules_service.api.handlers.context import Context
from cardrules_service.api.limits import (
    BYTES_A_PLACE,
    LARGEST_ANSWER,
    LARGEST_CHEAP_REQUEST,
    LEDGER_THREADS,
    LONGEST_WAIT_SECONDS,
    MOST_UNSENT_BYTES_A_CONNECTION,
    QUEUE_PLACES,
)
from cardrules_service.dispatch.api_keys import ApiKeys
from cardrules_service.dispatch.logs import fields
from cardrules_service.dispatch.metrics import OK, Metrics
from cardrules_service.dispatch.tracing import Arrival, Tracer
from cardrules_service.dispatch.turns import Caller, FairQueue, Ticket
from cardrules_service.dispatch.unsent import UnsentAnswers
from cardrules_service.sealing.vault import Vault

Reader = Callable[[bytes], Message]
Writer = Callable[[Any], bytes]

# A cheap call asks for the interpreter's lock several times, and by default a thread that
# computes keeps it for 5 ms each time.
SWITCH_SECONDS = 0.0001

logger = logging.getLogger(__name__)


@dataclass(slots=True)
class Job:
    """One request, and the forms in which it is read and answered."""

    call: Call
    read: Reader
    write: Writer
    body: bytes
    accept_language: str
    # A function, since finding out has a cost, and most calls are answered without it.
    caller: Callable[[], Caller]
    # Only while there is a tracer.
    arrival: Arrival | None = None


class Dispatcher:
    """With `api_keys`, a port asks them about each caller before it reads the request."""

    def __init__(
        self, vault: Vault, metrics: Metrics | None = None, api_keys: ApiKeys | None = None
    ) -> None:
        self.api_keys = api_keys
        self.tracer: Tracer | None = None
        self.metrics = metrics or Metrics()
        self.unsent = UnsentAnswers()
        self._vault = vault
        self._logs_calls = logger.isEnabledFor(logging.DEBUG)
        self._switching = _QuickSwitching()
        # A queue for each need, so that no call waits for what it does not need itself. Those
        # that compute have one thread: more would finish no sooner, and slow the cheap calls.
        self._searches = FairQueue("search", QUEUE_PLACES)
        self._queues = {
            Need.WORK: FairQueue("work", QUEUE_PLACES),
            Need.LEDGER: FairQueue("ledger", QUEUE_PLACES, LEDGER_THREADS),
            Need.WORK | Need.LEDGER: FairQueue("work-and-ledger", QUEUE_PLACES),
        }

    @property
    def most_postponed(self) -> int:
        return sum(queue.most_tickets for queue in (self._searches, *self._queues.values()))

    def answer(self, job: Job) -> bytes | Future[bytes]:
        """The response, or its future, which may be cancelled. Either fails only by `CallError`."""
        needs = Need.WORK
        if len(job.body) <= LARGEST_CHEAP_REQUEST:
            try:
                return self._run(job, Need.NOTHING)
            except Postponed as postponed:
                needs = postponed.needs
        answer: Future[bytes] = Future()
        self._postpone(job, needs, answer, monotonic() + LONGEST_WAIT_SECONDS)
        return answer

    def count_refusal(self, call: Call, arrival: Arrival | None, error: CallError) -> CallError:
        """For a call that was turned away before it ran. Returns the error, to be raised."""
        self._record(call, arrival, "", error.code.name, error.reason, None)
        return error

    def _postpone(self, job: Job, needs: Need, answer: Future[bytes], latest_start: float) -> None:
        is_costly = Need.WORK in needs

        def finish(outcome: bytes | CallError) -> None:
            if answer.set_running_or_notify_cancel():
                if isinstance(outcome, CallError):
                    answer.set_exception(outcome)
                else:
                    answer.set_result(outcome)

        def refuse() -> None:
            finish(self.count_refusal(job.call, job.arrival, overloaded()))

        def run() -> None:
            if answer.cancelled():
                return
            if monotonic() > latest_start:
                refuse()
                return
            try:
                with self._switching.quickly() if is_costly else contextlib.nullcontext():
                    finish(self._run(job, needs))
            except CallError as error:
                finish(error)
            except Postponed as postponed:
                self._postpone(job, postponed.needs, answer, latest_start)

        queue = self._searches if Need.SEARCH in needs else self._queues[needs]
        places = max(1, ceil(len(job.body) / BYTES_A_PLACE))
        queue.join(job.caller(), Ticket(places, run, refuse))

    def _run(self, job: Job, allowed: Need) -> bytes:
        call, arrival = job.call, job.arrival
        if self.unsent.bytes > MOST_UNSENT_BYTES_A_CONNECTION:
            try:
                self.unsent.require_room(job.caller().connection, Need.WORK in allowed)
            except CallError as error:
                raise self.count_refusal(call, arrival, error) from None
        meter = Meter(allowed, thread_time)
        context = Context(self._vault, job.accept_language, meter, job.write is call.write_binary)
        started = perf_counter()
        try:
            response = job.write(call.answer(job.read(job.body), context))
            if len(response) > LARGEST_ANSWER:
                raise answer_too_large(LARGEST_ANSWER)
        except CallError as error:
            self._record(call, arrival, context.game, error.code.name, error.reason, started)
            raise
        except Exception:
            logger.exception("%s failed", call.name)
            failure = bug()
            self._record(call, arrival, context.game, failure.code.name, failure.reason, started)
            raise failure from None
        self._record(call, arrival, context.game, OK, "", started)
        return response

    def _record(
        self,
        call: Call,
        arrival: Arrival | None,
        game: str,
        code: str,
        reason: str,
        started: float | None,
    ) -> None:
        seconds = None if started is None else perf_counter() - started
        self.metrics.count_call(call.name, game, code, seconds)
        if arrival and self.tracer:
            self.tracer.record(arrival, call.name, game, code, reason)
        if self._logs_calls:
            took = round(seconds or 0, 6)
            extra = fields(call=call.name, game=game, code=code, reason=reason, seconds=took)
            logger.debug("call", extra=extra)


class _QuickSwitching:
    """Makes threads switch often while any costly call runs. At other times it would only cost."""

    def __init__(self) -> None:
        self._usual_seconds = sys.getswitchinterval()
        self._costly_calls = 0
        self._lock = threading.Lock()

    @contextlib.contextmanager
    def quickly(self) -> Iterator[None]:
        self._count(+1)
        try:
            yield
        finally:
            self._count(-1)

    def _count(self, change: int) -> None:
        with self._lock:
            self._costly_calls += change
            sys.setswitchinterval(SWITCH_SECONDS if self._costly_calls else self._usual_seconds)
