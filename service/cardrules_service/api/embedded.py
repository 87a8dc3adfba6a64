"""The calls with no server around them: bytes in, bytes out. The offline client runs this.

It needs the engine, protobuf, googleapis-common-protos and charset-normalizer, and nothing else.
"""

import logging
from typing import NamedTuple

from cardrules_service.api import errors
from cardrules_service.api.calls import CALLS_BY_NAME
from cardrules_service.api.errors import CallError, Code
from cardrules_service.api.handlers.context import Context
from cardrules_service.sealing.vault import Vault
from cardrules_service.wire.writing import write_json

logger = logging.getLogger(__name__)


class Reply(NamedTuple):
    """`code` is the gRPC status. Unless that is 0, `body` is the error.

    An error is a `google.rpc.Status`, or in JSON what the REST port answers.
    """

    code: int
    body: bytes


class _KeylessVault(Vault):
    no_key_message = (
        "Sealed games need a server: offline, the key would be on the player's own device. "
        "To check your own moves here, start an open game from your view."
    )


_VAULT = _KeylessVault()


def answer(name: str, body: bytes, as_json: bool = False, accept_language: str = "") -> Reply:
    """Makes the call of that name, such as `ApplyMove`, for an open game. It never raises."""
    try:
        return Reply(0, _respond(name, body, as_json, accept_language))
    except CallError as error:
        failure = error
    except Exception:
        logger.exception("%s failed", name)
        failure = errors.bug()
    written = write_json(failure.to_json()) if as_json else failure.to_status().SerializeToString()
    return Reply(failure.code.number, written)


def _respond(name: str, body: bytes, as_json: bool, accept_language: str) -> bytes:
    call = CALLS_BY_NAME.get(name)
    if call is None:
        known = ", ".join(CALLS_BY_NAME)
        raise CallError(Code.UNIMPLEMENTED, "NO_SUCH_ROUTE", f"The calls are {known}.")
    context = Context(_VAULT, accept_language, is_binary=not as_json)
    if as_json:
        return write_json(call.answer(call.read_json(body), context))
    return call.write_binary(call.answer(call.read_binary(body), context))
