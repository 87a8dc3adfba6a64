"""The queue in which long calls take turns, beside the short ones."""

import sys
import threading
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from time import monotonic

from cardrules_service.api.errors import overloaded
from cardrules_service.api.limits import LONGEST_WAIT_SECONDS, MOST_LONG_CALLS

# A short call asks for the interpreter's lock several times, and by default a thread that
# computes keeps it for 5 ms each time.
SWITCH_SECONDS = 0.0001


class LongCalls:
    """One runs at a time: more would finish no sooner, and take more from the short calls."""

    def __init__(self) -> None:
        self._thread = ThreadPoolExecutor(1, "long-call")
        self._places = threading.Semaphore(MOST_LONG_CALLS)

    def submit(self, work: Callable[[], bytes], on_refusal: Callable[[], None]) -> Future[bytes]:
        """The future ends in `overloaded` if the queue is full, or the call's turn comes late."""
        if not self._places.acquire(blocking=False):
            on_refusal()
            refused: Future[bytes] = Future()
            refused.set_exception(overloaded())
            return refused
        latest_start = monotonic() + LONGEST_WAIT_SECONDS
        answer: Future[bytes] = Future()
        self._thread.submit(self._take_turn, answer, work, on_refusal, latest_start)
        return answer

    def _take_turn(
        self,
        answer: Future[bytes],
        work: Callable[[], bytes],
        on_refusal: Callable[[], None],
        latest_start: float,
    ) -> None:
        # A cancelled call keeps its place until now, since the queue holds its body until now.
        usual = sys.getswitchinterval()
        sys.setswitchinterval(SWITCH_SECONDS)
        try:
            if not answer.set_running_or_notify_cancel():
                return
            if monotonic() > latest_start:
                on_refusal()
                raise overloaded()
            answer.set_result(work())
        except Exception as error:
            answer.set_exception(error)
        finally:
            sys.setswitchinterval(usual)
            self._places.release()
