"""Answers that are made, and that their clients have not yet taken."""

import threading
from collections import Counter
from collections.abc import Callable, Hashable
from time import monotonic
from typing import NamedTuple

from cardrules_service.api.errors import overloaded
from cardrules_service.api.limits import MOST_UNSENT_BYTES, MOST_UNSENT_BYTES_A_CONNECTION

# Costly calls are refused sooner, so that their large answers leave room for cheap calls.
_MOST_FOR_COSTLY_CALLS = MOST_UNSENT_BYTES * 3 // 4
# When room runs out, an answer that has waited this long is dropped for a new call.
STALLED_SECONDS = 1


class _Answer(NamedTuple):
    connection: str
    size: int
    since: float
    drop: Callable[[], object]


class UnsentAnswers:
    """Any thread may use it."""

    def __init__(self) -> None:
        self._bytes = 0
        self._bytes_by_connection: Counter[str] = Counter()
        self._oldest_first: dict[Hashable, _Answer] = {}
        self._lock = threading.Lock()

    def __bool__(self) -> bool:
        return self._bytes > 0

    def hold(self, key: Hashable, connection: str, size: int, drop: Callable[[], object]) -> None:
        """Counts an answer until `release(key)`. `drop` gives it up, and frees its memory."""
        with self._lock:
            self._oldest_first[key] = _Answer(connection, size, monotonic(), drop)
            self._bytes += size
            self._bytes_by_connection[connection] += size

    def release(self, key: Hashable) -> None:
        with self._lock:
            if answer := self._oldest_first.pop(key, None):
                self._bytes -= answer.size
                self._bytes_by_connection[answer.connection] -= answer.size
                if not self._bytes_by_connection[answer.connection]:
                    del self._bytes_by_connection[answer.connection]

    def require_room(self, connection: str, is_costly: bool = False) -> None:
        """Raises `OVERLOADED` if a new call's answer would be one too many."""
        if self._bytes <= MOST_UNSENT_BYTES_A_CONNECTION:
            return
        if self._bytes_by_connection[connection] > MOST_UNSENT_BYTES_A_CONNECTION:
            raise overloaded()
        while self._bytes > (_MOST_FOR_COSTLY_CALLS if is_costly else MOST_UNSENT_BYTES):
            if not self._drop_oldest(STALLED_SECONDS):
                raise overloaded()

    def drop_older_than(self, seconds: float) -> None:
        while self._drop_oldest(seconds):
            pass

    def _drop_oldest(self, least_age: float) -> bool:
        with self._lock:
            key, answer = next(iter(self._oldest_first.items()), (None, None))
        if answer is None or monotonic() - answer.since < least_age:
            return False
        self.release(key)
        answer.drop()
        return True
