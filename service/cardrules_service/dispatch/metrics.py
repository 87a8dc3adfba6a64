"""Counting calls, in memory that all workers share.

prometheus-client writes the page, but does not count: across processes it would need a writable
folder. Every label's values are known in advance, so each series has a fixed place.
"""

import mmap
import threading
from bisect import bisect_left
from collections.abc import Iterator
from itertools import accumulate, product
from typing import TYPE_CHECKING

from cardrules import COMPILED
from cardrules.registry import all_games
from cardrules_service import __version__
from cardrules_service.api.calls import CALLS
from cardrules_service.api.errors import Code

if TYPE_CHECKING:
    from prometheus_client import Metric

OK = "OK"
CONTENT_TYPE = b"text/plain; version=0.0.4; charset=utf-8"
BUCKETS = (0.0001, 0.00025, 0.0005, 0.001, 0.0025, 0.005, 0.01, 0.025, 0.1, 0.25, 1.0, 2.5, 10.0)

# Prometheus cannot see the step from no series to 1, so those worth an alert are there from zero.
_ALWAYS_SHOWN = {OK, "ABORTED", "INTERNAL", "RESOURCE_EXHAUSTED", "UNAVAILABLE"}

# A worker's numbers: its restarts, a histogram for each call, then a count for each series.
_CALLS = [call.name for call in CALLS]
_RESTARTS = 0
_SUM = len(BUCKETS) + 1
_HISTOGRAMS = {call: 1 + n * (_SUM + 1) for n, call in enumerate(_CALLS)}
_FIRST_COUNT = 1 + len(_CALLS) * (_SUM + 1)


class Metrics:
    """Made before workers are forked. A new worker counts on from the one that it replaces."""

    def __init__(self, workers: int = 1) -> None:
        games = ["", *(game.listing.id for game in all_games())]
        series = product(_CALLS, games, [OK, *(code.name for code in Code)])
        self._counts = {labels: at for at, labels in enumerate(series, _FIRST_COUNT)}
        numbers = _FIRST_COUNT + len(self._counts)
        shared = memoryview(mmap.mmap(-1, workers * numbers * 8)).cast("d")
        self._workers = [shared[n * numbers : (n + 1) * numbers] for n in range(workers)]
        self._own = self._workers[0]
        self._lock = threading.Lock()

    def count_as(self, worker: int) -> None:
        self._own = self._workers[worker]

    def count_restart(self, worker: int) -> None:
        self._workers[worker][_RESTARTS] += 1

    def count_call(self, call: str, game: str, code: str, seconds: float | None) -> None:
        """`seconds` is None for a call that was refused before it ran."""
        numbers, count, histogram = self._own, self._counts[call, game, code], _HISTOGRAMS[call]
        with self._lock:
            numbers[count] += 1
            if seconds is not None:
                numbers[histogram + bisect_left(BUCKETS, seconds)] += 1
                numbers[histogram + _SUM] += seconds

    def page(self) -> bytes:
        # Imported here, to keep it out of start-up.
        from prometheus_client import generate_latest

        return generate_latest(self)

    def collect(self) -> Iterator["Metric"]:
        from prometheus_client.core import (
            CounterMetricFamily,
            GaugeMetricFamily,
            HistogramMetricFamily,
        )

        totals = [sum(column) for column in zip(*self._workers, strict=True)]
        calls = CounterMetricFamily(
            "cardrules_calls", "Calls answered or refused.", labels=["call", "game", "code"]
        )
        for labels, at in self._counts.items():
            if totals[at] or labels[-1] in _ALWAYS_SHOWN:
                calls.add_metric(labels, totals[at])
        yield calls
        durations = HistogramMetricFamily(
            "cardrules_call_duration_seconds", "Time from request to response.", labels=["call"]
        )
        bounds = [*map(str, BUCKETS), "+Inf"]
        for call, at in _HISTOGRAMS.items():
            buckets = list(zip(bounds, accumulate(totals[at : at + _SUM]), strict=True))
            durations.add_metric([call], buckets, totals[at + _SUM])
        yield durations
        yield CounterMetricFamily(
            "cardrules_worker_restarts", "Workers that ended unasked.", totals[_RESTARTS]
        )
        build = GaugeMetricFamily("cardrules_build_info", "Always 1.", labels=["version", "engine"])
        build.add_metric([__version__, "compiled" if COMPILED else "pure"], 1)
        yield build
