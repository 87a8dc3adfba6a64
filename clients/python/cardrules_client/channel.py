import json
from collections.abc import Sequence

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


def open_channel(
    target: str,
    credentials: grpc.ChannelCredentials | None = None,
    options: Sequence[tuple[str, int | str]] = (),
) -> grpc.Channel:
    """A channel that retries while the service is unavailable. Plain text without `credentials`."""
    options = [*options, ("grpc.service_config", json.dumps(_SERVICE_CONFIG))]
    if credentials is None:
        return grpc.insecure_channel(target, options)
    return grpc.secure_channel(target, credentials, options)
