"""The arithmetic that both fits share: rows of inputs that are on, and Adam's steps."""

from itertools import chain

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array

Floats = NDArray[np.float32]


def matrix_of(rows: list[list[int]], columns: int) -> csr_array[np.float32]:
    """A 1 for each time that a row lists a column."""
    ends = np.cumsum([0, *map(len, rows)], dtype=np.int32)
    listed = np.fromiter(chain.from_iterable(rows), np.int32, ends[-1])
    return csr_array((np.ones(len(listed), np.float32), listed, ends), (len(rows), columns))


class Weights:
    """An array that climbs by Adam's method, which remembers the slopes of about `memory` steps."""

    def __init__(self, start: NDArray[np.floating], memory: int = 500) -> None:
        self._memory = memory
        self.now: Floats = start.astype(np.float32)
        self._drift = np.zeros_like(self.now)
        self._spread = np.zeros_like(self.now)
        self._steps = 0

    def climb(self, slope: Floats, rate: float) -> None:
        self._steps += 1
        self._drift += max(0.1, 1 / self._steps) * (slope - self._drift)
        self._spread += 1 / min(self._memory, self._steps) * (slope * slope - self._spread)
        self.now += rate * self._drift / (np.sqrt(self._spread) + 1e-6)

    def as_bytes(self, one: int) -> bytes:
        """As the engine keeps them: 128 is zero, and `one` more is 1."""
        self.now.clip(-127 / one, 127 / one, out=self.now)
        return (np.rint(self.now * one) + 128).astype(np.uint8).tobytes()
