"""The threads that grpcio runs calls on."""

import threading
from collections import deque
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from queue import SimpleQueue
from typing import Any


class CallThreads(ThreadPoolExecutor):
    """A pool that makes no future for each call, which would cost as much as the move.

    grpcio wants this base class, and uses a future only to count calls, as `Lane` does itself.
    """

    def __init__(self, most_threads: int) -> None:
        super().__init__(most_threads)
        self._jobs: SimpleQueue[tuple[Callable[..., Any], tuple[Any, ...]]] = SimpleQueue()
        # A token for each thread that has nothing to do, and for each that may yet be started.
        self._idle: deque[None] = deque(maxlen=most_threads)
        self._unstarted = deque([None] * most_threads)
        self._done: Future[Any] = Future()
        self._done.set_result(None)

    def submit(self, work: Callable[..., Any], /, *arguments: Any, **_: Any) -> Future[Any]:
        self._jobs.put((work, arguments))
        if not _take(self._idle) and _take(self._unstarted):
            threading.Thread(target=self._work, name="grpc", daemon=True).start()
        return self._done

    def _work(self) -> None:
        while True:
            work, arguments = self._jobs.get()
            work(*arguments)
            # Or the call would live until this thread's next one.
            del work, arguments
            self._idle.append(None)


def _take(tokens: deque[None]) -> bool:
    try:
        tokens.pop()
    except IndexError:
        return False
    return True
