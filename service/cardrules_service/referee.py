"""The one door through which every edge makes a call."""

import logging
from collections.abc import Callable

from google.protobuf.message import Message

from cardrules_service.calls import Call
from cardrules_service.errors import CallError, Code
from cardrules_service.handlers.context import Context
from cardrules_service.sealing.vault import Vault

logger = logging.getLogger(__name__)


class Referee:
    def __init__(self, vault: Vault) -> None:
        self._vault = vault

    def answer(
        self, call: Call, read: Callable[[bytes], Message], body: bytes, accept_language: str
    ) -> Message:
        """Reads the body with one of the call's readers and answers it. Raises only `CallError`."""
        context = Context(self._vault, accept_language)
        try:
            return call.answer(read(body), context)
        except CallError:
            raise
        except Exception:
            logger.exception("%s failed", call.name)
            raise CallError(
                Code.INTERNAL, "BUG", "The service has a bug; its log has the details."
            ) from None
