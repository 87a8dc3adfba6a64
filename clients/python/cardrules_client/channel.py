import json
from collections.abc import Callable, Sequence
from typing import Any

import grpc

# Any call is safe to send again: even under a ledger, the latest gets the same answer.
# A replica that is stopping cancels the calls that reach it too late.
_SERVICE_CONFIG = {
    "methodConfig": [
        {
            "name": [{"service": "cardrules.v1.RulesService"}],
            "timeout": "30s",
            "retryPolicy": {
                "maxAttempts": 5,
                "initialBackoff": "0.25s",
                "maxBackoff": "2s",
                "backoffMultiplier": 2,
                "retryableStatusCodes": ["UNAVAILABLE", "CANCELLED"],
            },
        }
    ]
}


class _SendKey(grpc.UnaryUnaryClientInterceptor):
    """gRPC's own call credentials need TLS, which a private network often goes without."""

    def __init__(self, key: str) -> None:
        self._header = ("authorization", f"Bearer {key}")

    def intercept_unary_unary(
        self, continuation: Callable[[Any, Any], Any], client_call_details: Any, request: Any
    ) -> Any:
        metadata = [*(client_call_details.metadata or ()), self._header]
        return continuation(client_call_details._replace(metadata=metadata), request)


def open_channel(
    target: str,
    credentials: grpc.ChannelCredentials | None = None,
    options: Sequence[tuple[str, int | str]] = (),
    api_key: str = "",
) -> grpc.Channel:
    """A channel that retries while the service is unavailable. Plain text without `credentials`.

    `api_key` is sent with every call, for a service that requires one.
    """
    options = [*options, ("grpc.service_config", json.dumps(_SERVICE_CONFIG))]
    if credentials is None:
        channel = grpc.insecure_channel(target, options)
    else:
        channel = grpc.secure_channel(target, credentials, options)
    return grpc.intercept_channel(channel, _SendKey(api_key)) if api_key else channel
