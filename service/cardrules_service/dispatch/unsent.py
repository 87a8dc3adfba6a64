"""Answers that are made, and that their clients have not yet taken."""

import threading
from collections.abc import Callable, Hashable
from time import monotonic

from cardrules_service.api.errors import overloaded
from cardrules_service.api.limits import MOST_UNSENT_BYTES, MOST_UNSENT_BYTES_A_CONNECTION

# Costly calls are refused sooner, so that their large answers leave room for cheap calls.
_MOST_FOR_COSTLY_CALLS = MOST_UNSENT_BYTES * 3 // 4
# When room runs out, an answer that has waited this long is dropped for a new call.
STALLED_SECONDS = 1


class UnsentAnswers:
    """Any thread may use it. `bytes` is their size in all."""

    def __init__(self) -> None:
        self.bytes = 0
        self._bytes_by_connection: dict[str, int] = {}
        # Each answer's connection, its size, when it was made, and how to drop it.
        self._oldest_first: dict[Hashable, tuple[str, int, float, Callable[[], object]]] = {}
        self._lock = threading.Lock()

    def hold(self, key: Hashable, connection: str, size: int, drop: Callable[[], object]) -> None:
        """Counts an answer until `release(key)`. `drop` gives it up, and frees its memory."""
        by_connection = self._bytes_by_connection
        with self._lock:
            self._oldest_first[key] = connection, size, monotonic(), drop
            self.bytes += size
            by_connection[connection] = by_connection.get(connection, 0) + size

    def release(self, key: Hashable) -> None:
        with self._lock:
            if answer := self._oldest_first.pop(key, None):
                connection, size, _, _ = answer
                self.bytes -= size
                if left := self._bytes_by_connection.pop(connection) - size:
                    self._bytes_by_connection[connection] = left

    def require_room(self, connection: str, is_costly: bool = False) -> None:
        """Raises `OVERLOADED` if a new call's answer would be one too many."""
        if self._bytes_by_connection.get(connection, 0) > MOST_UNSENT_BYTES_A_CONNECTION:
            raise overloaded()
        while self.bytes > (_MOST_FOR_COSTLY_CALLS if is_costly else MOST_UNSENT_BYTES):
            if not self._drop_oldest(STALLED_SECONDS):
                raise overloaded()

    def drop_older_than(self, seconds: float) -> None:
        while self._drop_oldest(seconds):
            pass

    def _drop_oldest(self, least_age: float) -> bool:
        with self._lock:
            if not self._oldest_first:
                return False
            key, (_, _, since, drop) = next(iter(self._oldest_first.items()))
        if monotonic() - since < least_age:
            return False
        self.release(key)
        drop()
        return True
