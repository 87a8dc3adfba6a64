"""How a handler says what a call is about to cost, so that it holds up no other call.

A call starts in the place where cheap calls and health checks are answered. If it turns out to
need more than that place allows, its meter raises `Postponed`, and the server runs the whole call
again where it does no harm. So a handler tells the meter *before* it works or waits.
"""

from enum import Flag, auto

# Work is counted in moves listed, each about 2 µs. A call with no more than this is cheap.
CHEAP_WORK = 1000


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
    """One for each run of a call; the calls of a batch share it. By default it allows anything."""

    __slots__ = ("_allowed", "work")

    def __init__(self, allowed: Need = ~Need.NOTHING) -> None:
        self._allowed = allowed
        self.work = 0

    def will_work(self, amount: int) -> None:
        self.work += amount
        if self.work > CHEAP_WORK:
            self._require(Need.WORK)

    def will_search(self) -> None:
        self._require(Need.SEARCH | Need.WORK)

    def will_use_ledger(self) -> None:
        self._require(Need.LEDGER)

    def _require(self, need: Need) -> None:
        if need not in self._allowed:
            raise Postponed(self._allowed | need)
