"""Failing fast while the ledger is known to be down, and noticing as soon as it is back."""

import logging
import threading
from collections.abc import Callable
from contextlib import suppress
from time import monotonic
from typing import TypeVar

from cardrules_service.sealing.ledger.store import Unreachable

# How long calls wait for a trial, from its start. A ledger that is back answers sooner.
TRIAL_SECONDS = 0.1

T = TypeVar("T")
logger = logging.getLogger(__name__)


class Breaker:
    """After a failure, one call at a time is tried, on a thread that nobody waits long for.

    The log gets a line when the ledger is lost and when it is back, not one for each call.
    """

    def __init__(self) -> None:
        self._is_down = False
        self._trial: threading.Thread | None = None
        self._wait_until = 0.0
        self._lock = threading.Lock()

    def call(self, question: Callable[[], T]) -> T:
        """Raises `Unreachable`. The question may still be asked, and answered, after that."""
        if self._is_down:
            answers: list[T] = []
            self._join_trial(lambda: answers.append(question()))
            if answers:
                return answers[0]
            if self._is_down:
                raise Unreachable
        try:
            return question()
        except Unreachable as error:
            with self._lock:
                if not self._is_down:
                    self._is_down = True
                    logger.error("The ledger cannot be reached: %s", error)
            raise

    def _join_trial(self, attempt: Callable[[], None]) -> None:
        """The attempt becomes the trial, unless one is under way."""
        with self._lock:
            if self._trial is None or not self._trial.is_alive():
                self._trial = threading.Thread(target=self._try, args=(attempt,), daemon=True)
                self._wait_until = monotonic() + TRIAL_SECONDS
                self._trial.start()
            trial, wait_until = self._trial, self._wait_until
        trial.join(max(0, wait_until - monotonic()))

    def _try(self, attempt: Callable[[], None]) -> None:
        # An exception that ended this thread would end the worker.
        try:
            with suppress(Unreachable):
                attempt()
                self._is_down = False
                logger.info("The ledger can be reached again.")
        except Exception:
            logger.exception("a trial of the ledger failed")
