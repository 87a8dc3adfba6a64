"""The limits of the two ports, for each worker. docs/limits.md lists them."""

from dataclasses import dataclass

# The largest position is about 4 KB as JSON.
USUAL_REQUEST_LIMIT = 64 * 1024
LARGE_REQUEST_LIMIT = 1024 * 1024
# No built-in game can reach it. A plug-in might, with long lists for several players at once.
LARGEST_ANSWER = 24 * 1024 * 1024
LARGEST_HEADERS = 32 * 1024
MOST_PIPELINED_REQUESTS = 16
MOST_UNFINISHED_BODY_BYTES = 32 * 1024 * 1024
MOST_UNSENT_BYTES = 32 * 1024 * 1024
MOST_UNSENT_BYTES_A_CONNECTION = 8 * 1024 * 1024
# Reading a larger request is costly in itself.
LARGEST_CHEAP_REQUEST = 16 * 1024
# In each queue. A call takes one place for each `BYTES_A_PLACE` of its request, or part of that.
QUEUE_PLACES = 256
BYTES_A_PLACE = 64 * 1024
LONGEST_WAIT_SECONDS = 15
LEDGER_THREADS = 16
MOST_STREAMS = 1024
MOST_UNSEEN_CALLS = 4096
MOST_SIDE_STREAMS = 32
MOST_HEALTH_WATCHERS = 1024
# Connections that the kernel keeps until the worker accepts them.
BACKLOG = 1024
# Enough for a call that has only just joined a queue, and less than Kubernetes' 30.
GRACE_SECONDS = 20


@dataclass(frozen=True)
class Limits:
    """Those that flags set."""

    max_calls: int = 256
    max_connections: int = 2048
    request_seconds: float = 10
    # Over the 60 of common load balancers, so that they close first.
    idle_seconds: float = 65
