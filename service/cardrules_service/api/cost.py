"""How a handler says what a call is about to cost, so that it holds up no other call.

A call starts in the place where cheap calls and health checks are answered. If it turns out to
need more than that place allows, its meter raises `Postponed`, and the server runs the whole call
again where it does no harm. So a handler tells the meter *before* it works or waits.

Not all work can be foreseen: a passive move may list a whole hand's plays, and a plug-in may do
anything. So whatever repeats also looks at the processor's clock, each time round.
"""

from collections.abc import Callable
from enum import Flag, auto
from time import perf_counter

# Work is counted in moves listed, each about 2 µs. A call with no more than this is cheap.
CHEAP_WORK = 1000
# Nor is one cheap that has used the processor for longer than this.
CHEAP_SECONDS = 0.01
_WORK_A_PASSIVE_MOVE = 5
# Reading the processor's clock is a system call, which a call that ends sooner never makes.
_SECONDS_BETWEEN_READINGS = 0.001


class Need(Flag):
    NOTHING = 0
    # More than `CHEAP_WORK`.
    WORK = auto()
    SEARCH = auto()
    LEDGER = auto()


class Postponed(BaseException):
    """Not an `Exception`, so that no handler takes it for a failure of the call."""

    def __init__(self, needs: Need) -> None:
        self.needs = needs


class Meter:
    """One for each run of a call; the calls of a batch share it. By default it allows anything.

    `clock` gives the thread's processor time. With none, as offline, no time passes.
    """

    __slots__ = ("_allowed", "_clock", "_next_reading", "_seconds", "_started", "work")

    def __init__(
        self, allowed: Need = ~Need.NOTHING, clock: Callable[[], float] | None = None
    ) -> None:
        self._allowed = allowed
        self._clock = clock
        self._next_reading = self._seconds = 0.0
        self._started: float | None = None
        self.work = 0

    def seconds(self) -> float:
        """The processor time since about when this was first asked. It can postpone the call."""
        now = perf_counter()
        if now >= self._next_reading:
            if self._next_reading and self._clock:
                self._read(self._clock())
            self._next_reading = now + _SECONDS_BETWEEN_READINGS
        return self._seconds

    def will_move_passively(self) -> None:
        """Each counts the same, so that `work` shows nothing of the mover's hand."""
        self.will_work(_WORK_A_PASSIVE_MOVE)
        self.seconds()

    def will_work(self, amount: int) -> None:
        self.work += amount
        if self.work > CHEAP_WORK:
            self._require(Need.WORK)

    def will_search(self) -> None:
        self._require(Need.SEARCH | Need.WORK)

    def will_use_ledger(self) -> None:
        self._require(Need.LEDGER)

    def _read(self, clock: float) -> None:
        if self._started is None:
            self._started = clock
        self._seconds = clock - self._started
        if self._seconds > CHEAP_SECONDS:
            self._require(Need.WORK)

    def _require(self, need: Need) -> None:
        if need not in self._allowed:
            raise Postponed(self._allowed | need)
