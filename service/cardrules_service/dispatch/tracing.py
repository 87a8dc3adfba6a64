"""A span for each call, by OpenTelemetry's SDK. With tracing off, none of the SDK is imported.

A span is made when its call ends, from what the log gets. Of the caller's headers only
`traceparent` is read: `tracestate` and baggage are free text, which no span may hold.
"""

import os
from collections.abc import Callable
from time import time_ns
from typing import TYPE_CHECKING, NamedTuple

from cardrules_service import __version__
from cardrules_service.api.calls import SERVICE

if TYPE_CHECKING:
    from opentelemetry.sdk.trace.export import SpanExporter

# The others are the caller's doing, and do not mark the server's span as failed.
_SERVERS_FAULTS = ("INTERNAL", "UNAVAILABLE")
_OTLP_EXPORTERS = {"http/protobuf": "otlp_proto_http", "grpc": "otlp_proto_grpc"}

Exporters = list[Callable[[], "SpanExporter"]]


class BadTracing(Exception):
    pass


class Arrival(NamedTuple):
    """What a port notes of a call for its span."""

    traceparent: str
    time_ns: int

    @staticmethod
    def now(traceparent: str) -> "Arrival":
        return Arrival(traceparent, time_ns())


def exporters_asked_for() -> Exporters:
    """By the standard variables. Unlike the SDK's default, none unless a variable asks for one."""
    has_endpoint = _otlp_setting("ENDPOINT")
    names = _setting("TRACES_EXPORTER") or ("otlp" if has_endpoint else "none")
    if names == "none" or _setting("SDK_DISABLED") == "true":
        return []
    from importlib.metadata import entry_points

    installed = {each.name: each for each in entry_points(group="opentelemetry_traces_exporter")}
    exporters = []
    for name in names.replace(",", " ").split():
        if name == "otlp":
            protocol = _otlp_setting("PROTOCOL") or "http/protobuf"
            if protocol not in _OTLP_EXPORTERS:
                raise BadTracing(f"the OTLP protocol must be {' or '.join(_OTLP_EXPORTERS)}")
            name = _OTLP_EXPORTERS[protocol]
        if name not in installed:
            raise BadTracing(f"the exporter {name} is not installed; OTLP's is in the extra `otel`")
        exporters.append(installed[name].load())
    return exporters


def _setting(name: str) -> str:
    return os.environ.get(f"OTEL_{name}", "").strip().lower()


def _otlp_setting(name: str) -> str:
    return _setting(f"EXPORTER_OTLP_TRACES_{name}") or _setting(f"EXPORTER_OTLP_{name}")


class Tracer:
    """One for each worker, made after the fork, since it starts threads."""

    def __init__(self, exporters: Exporters) -> None:
        from opentelemetry import trace
        from opentelemetry.sdk.resources import OTELResourceDetector, Resource
        from opentelemetry.sdk.trace import TracerProvider
        from opentelemetry.sdk.trace.export import BatchSpanProcessor
        from opentelemetry.trace.propagation.tracecontext import TraceContextTextMapPropagator

        ours = Resource.create({"service.name": "cardrules", "service.version": __version__})
        resource = ours.merge(OTELResourceDetector().detect())
        self._provider = TracerProvider(resource=resource, shutdown_on_exit=False)
        for exporter in exporters:
            self._provider.add_span_processor(BatchSpanProcessor(exporter()))
        self._tracer = self._provider.get_tracer("cardrules", __version__)
        self._parent_in = TraceContextTextMapPropagator().extract
        self._kind, self._failed = trace.SpanKind.SERVER, trace.StatusCode.ERROR

    def record(self, arrival: Arrival, call: str, game: str, code: str, reason: str) -> None:
        name = f"{SERVICE.full_name}/{call}"
        attributes = {
            "rpc.method": name,
            "rpc.response.status_code": code,
            "cardrules.game": game,
            "cardrules.reason": reason,
        }
        span = self._tracer.start_span(
            name,
            self._parent_in({"traceparent": arrival.traceparent}),
            self._kind,
            {key: value for key, value in attributes.items() if value},
            start_time=arrival.time_ns,
        )
        if code in _SERVERS_FAULTS:
            span.set_status(self._failed, reason)
        span.end()

    def close(self) -> None:
        """Sends the spans that are still waiting."""
        self._provider.shutdown()
