"""A queue in which callers take turns, however many calls each of them sends."""

import logging
import threading
from collections import deque
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import NamedTuple

logger = logging.getLogger(__name__)


class Caller(NamedTuple):
    """From the widest name to the narrowest.

    Turns go round the addresses, then round the clients that each forwards for, then round each
    one's connections. So a made-up `X-Forwarded-For` only divides the share of its own address.
    """

    address: str
    forwarded_for: str
    connection: str

    @staticmethod
    def of(address: str, forwarded_header: str, connection: str) -> "Caller":
        """The header's last entry is the nearest proxy's own; a client can write the others."""
        return Caller(address, forwarded_header.rpartition(",")[2].strip(), connection)


class Ticket(NamedTuple):
    """Exactly one of `run` and `refuse` is called."""

    places: int
    run: Callable[[], None]
    refuse: Callable[[], None]


class FairQueue:
    """When it is full, whoever has the most in it loses their newest ticket."""

    def __init__(self, name: str, places: int, threads: int = 1) -> None:
        self.most_tickets = places + threads
        self._places = places
        self._waiting = _Share()
        self._lock = threading.Lock()
        self._threads = ThreadPoolExecutor(threads, name)
        self._idle_threads = threads

    def join(self, caller: Caller, ticket: Ticket) -> None:
        refused = []
        with self._lock:
            self._waiting.add(caller, ticket)
            while self._waiting.places > self._places:
                refused.append(self._waiting.take_from_largest())
            if self._idle_threads:
                self._idle_threads -= 1
                self._threads.submit(self._give_turns)
        for each in refused:
            each.refuse()

    def _give_turns(self) -> None:
        while ticket := self._next_or_retire():
            try:
                ticket.run()
            except Exception:
                logger.exception("a queued call failed")

    def _next_or_retire(self) -> Ticket | None:
        with self._lock:
            if self._waiting.places:
                return self._waiting.take_next()
            self._idle_threads += 1
            return None


class _Share:
    """The tickets of all the callers whose names start alike. Its parts are in turn order."""

    def __init__(self) -> None:
        self.places = 0
        self._parts: dict[str, _Share] = {}
        self._tickets: deque[Ticket] = deque()

    def add(self, names: Sequence[str], ticket: Ticket) -> None:
        self.places += ticket.places
        if names:
            self._parts.setdefault(names[0], _Share()).add(names[1:], ticket)
        else:
            self._tickets.append(ticket)

    def take_next(self) -> Ticket:
        if self._parts:
            name = next(iter(self._parts))
            part = self._parts.pop(name)
            ticket = part.take_next()
            if part.places:
                self._parts[name] = part
        else:
            ticket = self._tickets.popleft()
        self.places -= ticket.places
        return ticket

    def take_from_largest(self) -> Ticket:
        if self._parts:
            # Reversed, so that of equals the last to come loses.
            name = max(reversed(self._parts), key=lambda name: self._parts[name].places)
            ticket = self._parts[name].take_from_largest()
            if not self._parts[name].places:
                del self._parts[name]
        else:
            ticket = self._tickets.pop()
        self.places -= ticket.places
        return ticket
