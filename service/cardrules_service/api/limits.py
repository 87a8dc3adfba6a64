"""The limits of the two ports, for each worker. docs/limits.md lists them."""

from dataclasses import dataclass

LARGEST_HEADERS = 32 * 1024
MOST_PIPELINED_REQUESTS = 16
MOST_UNFINISHED_BODY_BYTES = 32 * 1024 * 1024
MOST_LONG_CALLS = 16
LONGEST_WAIT_SECONDS = 15
MOST_STREAMS = 1024
MOST_UNSEEN_CALLS = 4096
MOST_SIDE_STREAMS = 32
MOST_HEALTH_WATCHERS = 1024
# Enough for a long call that has only just begun to wait, and less than Kubernetes' 30.
GRACE_SECONDS = 20


@dataclass(frozen=True)
class Limits:
    """Those that flags set."""

    max_calls: int = 256
    max_connections: int = 2048
    request_seconds: float = 10
    # Over the 60 of common load balancers, so that they close first.
    idle_seconds: float = 65
