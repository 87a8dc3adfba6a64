"""The one door through which every edge makes a call."""

import logging
from collections.abc import Callable
from concurrent.futures import Future
from time import perf_counter

from google.protobuf.message import Message

from cardrules_service.api.calls import Call
from cardrules_service.api.errors import CallError, Code, overloaded
from cardrules_service.api.handlers.context import Context
from cardrules_service.process.logs import fields
from cardrules_service.process.long_calls import LongCalls
from cardrules_service.process.metrics import OK, Metrics
from cardrules_service.sealing.vault import Vault
from cardrules_service.wire.encoder import Plain

Reader = Callable[[bytes], Message]
Writer = Callable[[Plain], bytes]

logger = logging.getLogger(__name__)


class Referee:
    def __init__(self, vault: Vault, metrics: Metrics | None = None) -> None:
        self.metrics = metrics or Metrics()
        self._vault = vault
        self._long_calls = LongCalls()
        self._logs_calls = logger.isEnabledFor(logging.DEBUG)

    def answer(
        self, call: Call, read: Reader, write: Writer, body: bytes, accept_language: str
    ) -> bytes:
        """From a request's bytes to its response's. Raises only `CallError`."""
        context = Context(self._vault, accept_language)
        code, reason, started = OK, "", perf_counter()
        try:
            return write(call.answer(read(body), context))
        except CallError as error:
            code, reason = error.code.name, error.reason
            raise
        except Exception:
            code, reason = Code.INTERNAL.name, "BUG"
            logger.exception("%s failed", call.name)
            raise CallError(
                Code.INTERNAL, reason, "The service has a bug; its log has the details."
            ) from None
        finally:
            self._record(call, context.game, code, reason, perf_counter() - started)

    def answer_in_turn(
        self, call: Call, read: Reader, write: Writer, body: bytes, accept_language: str
    ) -> Future[bytes]:
        """For long calls: answers on a thread that they share."""
        return self._long_calls.submit(
            lambda: self.answer(call, read, write, body, accept_language),
            on_refusal=lambda: self.record_refusal(call, overloaded()),
        )

    def record_refusal(self, call: Call, error: CallError) -> None:
        """Counts a call that was turned away before it ran."""
        self._record(call, "", error.code.name, error.reason, None)

    def _record(self, call: Call, game: str, code: str, reason: str, seconds: float | None) -> None:
        self.metrics.count_call(call.name, game, code, seconds)
        if self._logs_calls:
            took = round(seconds or 0, 6)
            extra = fields(call=call.name, game=game, code=code, reason=reason, seconds=took)
            logger.debug("call", extra=extra)
