"""The two ports of a copy of this API."""

import os
from contextlib import suppress
from typing import Any
from urllib.parse import urlsplit

import grpc
from google.protobuf.message import DecodeError
from google.rpc import error_details_pb2, status_pb2

from cardrules.core.text import plain
from cardrules_conformance.adapters import wire
from cardrules_conformance.adapters.target import Port, Refused
from cardrules_conformance.adapters.web import Endpoint
from cardrules_conformance.common import CannotCheck, Json
from cardrules_conformance.text import excerpt
from cardrules_service.api.calls import CALLS_BY_NAME
from cardrules_service.wire.protojson import from_plain, to_plain

# Any other status says that the service is unwell, not that its rules differ.
_REFUSALS = ("INVALID_ARGUMENT", "FAILED_PRECONDITION")
# Not a flag, which other users could read, and which a report's commands would repeat.
_API_KEY_VARIABLE = "CARDRULES_API_KEY"


def open_port(address: str, timeout: float, wait: float) -> Port:
    """REST for `http://` and `https://`; gRPC for `grpc://`, `grpcs://` and a bare `host:port`."""
    address = address.strip()
    if address.lower().startswith(("http://", "https://")):
        return _RestPort(Endpoint(address, timeout, wait, _authorization()))
    try:
        parts = urlsplit(address if "://" in address else f"grpc://{address}")
        usable = parts.scheme in ("grpc", "grpcs") and parts.hostname and parts.port
    except ValueError:
        usable = False
    if not usable or "@" in parts.netloc or parts.path.strip("/"):
        raise CannotCheck("The target must look like http://HOST:8080 or grpc://HOST:50051.")
    return _GrpcPort(parts.netloc, parts.scheme == "grpcs", timeout, wait)


def _authorization() -> dict[str, str]:
    key = plain(os.environ.get(_API_KEY_VARIABLE, "")).strip()
    if not (key.isascii() and key.isprintable()):
        raise CannotCheck(f"{_API_KEY_VARIABLE} has a character that a header cannot carry.")
    return {"authorization": f"Bearer {key}"} if key else {}


def _error(call: str, status: str, reason: str, message: str) -> Exception:
    if status in _REFUSALS and reason != "SEALED_REQUIRED":
        return Refused(call, status, reason, message)
    if reason == "API_KEY_REQUIRED":
        return CannotCheck(f"The target needs one of its API keys, in {_API_KEY_VARIABLE}.")
    return CannotCheck(f"The target answered {call} with {excerpt(f'{status}: {message}')}")


class _RestPort:
    def __init__(self, endpoint: Endpoint) -> None:
        self._endpoint = endpoint

    def call(self, name: str, request: Json) -> Json:
        call = CALLS_BY_NAME[name]
        path = self._endpoint.path.rstrip("/") + call.path
        status, body = self._endpoint.send(call.http_method, path, request)
        match status, wire.decode(body, f" (HTTP status {status})"):
            case 200, dict(response):
                return response
            case _, {"error": {"status": str(code), "message": str(message)} as error}:
                match error.get("details"):
                    case [{"reason": str(reason)}, *_]:
                        raise _error(name, code, reason, message)
                raise _error(name, code, "", message)
        raise CannotCheck(f"The target answered {name} with HTTP status {status}: {excerpt(body)}")

    def close(self) -> None:
        self._endpoint.close()


class _GrpcPort:
    def __init__(self, address: str, secure: bool, timeout: float, wait: float) -> None:
        self._address, self._secure = address, secure
        self._timeout, self._wait = timeout, wait
        self._channel: grpc.Channel | None = None
        self._metadata = tuple(_authorization().items())

    def call(self, name: str, request: Json) -> Json:
        call = CALLS_BY_NAME[name]
        self._channel = self._channel or self._connect()
        send: grpc.UnaryUnaryMultiCallable[bytes, bytes] = self._channel.unary_unary(call.rpc_path)
        wait, self._wait = self._wait, 0
        try:
            data = send(
                from_plain(call.request_type, request).SerializeToString(),
                timeout=self._timeout + wait,
                metadata=self._metadata,
                wait_for_ready=wait > 0,
            )
            return to_plain(call.response_type.FromString(data))
        except grpc.RpcError as error:
            raise _error(name, error.code().name, _reason(error), error.details() or "") from None
        except DecodeError:
            raise CannotCheck(f"The target's response to {name} cannot be read.") from None

    def close(self) -> None:
        channel, self._channel = self._channel, None
        if channel is not None:
            channel.close()

    def _connect(self) -> grpc.Channel:
        address, options = f"dns:///{self._address}", [("grpc.enable_http_proxy", 0)]
        if self._secure:
            return grpc.secure_channel(address, grpc.ssl_channel_credentials(), options)
        return grpc.insecure_channel(address, options)


def _reason(error: grpc.RpcError) -> str:
    metadata: Any = error.trailing_metadata() or ()
    packed = dict(metadata).get("grpc-status-details-bin", b"")
    info = error_details_pb2.ErrorInfo()
    with suppress(DecodeError):
        for detail in status_pb2.Status.FromString(packed).details:
            if detail.Unpack(info):
                return str(info.reason)
    return ""
