"""Spans, as a real OTLP receiver gets them."""

import contextlib
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from http.server import BaseHTTPRequestHandler, HTTPServer

import grpc
import pytest
from opentelemetry.proto.collector.trace.v1 import trace_service_pb2_grpc as collector
from opentelemetry.proto.collector.trace.v1.trace_service_pb2 import (
    ExportTraceServiceRequest,
    ExportTraceServiceResponse,
)

from cardrules_service import __version__
from cardrules_service.api.calls import CALLS_BY_NAME
from cardrules_service.dispatch.tracing import BadTracing, exporters_asked_for
from cardrules_service.sealing.keys import new_key
from tests.support.clients import GrpcClient, RestClient
from tests.support.server import clean_environment, running_server

TRACE, PARENT = "4bf92f3577b34da6a3ce929d0e0e4736", "00f067aa0ba902b7"
RULES = "cardrules.v1.RulesService"
API_KEY = new_key()
HEADERS = {
    "authorization": f"Bearer {API_KEY}",
    "traceparent": f"00-{TRACE}-{PARENT}-01",
    "tracestate": "player=Akiko",
    "baggage": "player=Akiko",
}


@contextlib.contextmanager
def http_receiver(exports):
    class Receiver(BaseHTTPRequestHandler):
        def do_POST(self):
            body = self.rfile.read(int(self.headers["content-length"]))
            exports.append(ExportTraceServiceRequest.FromString(body))
            self.send_response(200 if self.path == "/v1/traces" else 404)
            self.end_headers()

    with HTTPServer(("127.0.0.1", 0), Receiver) as receiver:
        threading.Thread(target=receiver.serve_forever, args=(0.02,)).start()
        try:
            yield {"OTEL_EXPORTER_OTLP_ENDPOINT": f"http://127.0.0.1:{receiver.server_port}"}
        finally:
            receiver.shutdown()


@contextlib.contextmanager
def grpc_receiver(exports):
    class Receiver(collector.TraceServiceServicer):
        def Export(self, request, context):
            exports.append(request)
            return ExportTraceServiceResponse()

    receiver = grpc.server(ThreadPoolExecutor(1))
    collector.add_TraceServiceServicer_to_server(Receiver(), receiver)
    port = receiver.add_insecure_port("127.0.0.1:0")
    receiver.start()
    try:
        yield {
            "OTEL_EXPORTER_OTLP_TRACES_ENDPOINT": f"http://127.0.0.1:{port}",
            "OTEL_EXPORTER_OTLP_PROTOCOL": "grpc",
            "OTEL_SERVICE_NAME": "referee",
            "CARDRULES_WORKERS": "2",
        }
    finally:
        receiver.stop(None)


def attributes(holder):
    return {each.key: each.value.string_value for each in holder.attributes}


@pytest.mark.parametrize(
    "receiver", [http_receiver, pytest.param(grpc_receiver, marks=pytest.mark.long)]
)
@pytest.mark.long
def test_each_call_has_one_span_in_the_callers_trace_with_nothing_that_the_caller_sent(receiver):
    exports = []
    with (
        receiver(exports) as variables,
        running_server(**variables, CARDRULES_KEYS=new_key(), CARDRULES_API_KEYS=API_KEY) as server,
        contextlib.closing(RestClient(server.url, headers=HEADERS)) as rest,
        contextlib.closing(GrpcClient(server.grpc_address, headers=HEADERS)) as rpc,
    ):
        names = {"playerNames": ["Akiko", "Ben"], "explain": True}
        game = rest.call("NewGame", game="battle_line", sealed=True, matchId="Akiko", **names)
        turn = {"state": game["state"], "playerToken": game["playerTokens"][0], **names}
        rpc.call("SuggestMove", **turn, budget=1)
        rpc.refusal("ApplyMove", **turn, move={"notation": "Akiko"})
        rest.http.post(CALLS_BY_NAME["GetView"].rpc_path, json=turn).raise_for_status()
        rest.http.post("/v1/resign", headers={"authorization": "Akiko"})
        rest.http.get("/v1/games", headers={"traceparent": f"00-{TRACE}-{PARENT}-00"})
        rest.http.post("/v1/batch", headers={"traceparent": "Akiko"})
        rest.http.get("/healthz")
    batches = [each for export in exports for each in export.resource_spans]
    spans = [span for each in batches for scope in each.scope_spans for span in scope.spans]
    *joined, alone = sorted(spans, key=lambda span: span.start_time_unix_nano)
    assert [[*attributes(span).values()] for span in joined] == [
        [f"{RULES}/NewGame", "OK", "battle_line"],
        [f"{RULES}/SuggestMove", "OK", "battle_line"],
        [
            "cardrules.v1.RulesService/ApplyMove",
            "INVALID_ARGUMENT",
            "battle_line",
            "UNREADABLE_MOVE",
        ],
        [f"{RULES}/GetView", "OK", "battle_line"],
        [f"{RULES}/Resign", "UNAUTHENTICATED", "API_KEY_REQUIRED"],
    ]
    assert {(s.trace_id.hex(), s.parent_span_id.hex(), s.kind) for s in joined} == {
        (TRACE, PARENT, alone.SPAN_KIND_SERVER)
    }
    assert (alone.name, alone.parent_span_id) == (f"{RULES}/Batch", b"")
    service = attributes(batches[0].resource)
    assert service["service.name"] == variables.get("OTEL_SERVICE_NAME", "cardrules")
    assert service["service.version"] == __version__
    for secret in ("Akiko", API_KEY, game["state"][:20], game["hostToken"], turn["playerToken"]):
        assert secret not in str(exports)


@pytest.mark.parametrize(
    ("variables", "count"),
    [
        ({"SERVICE_NAME": "referee"}, 0),
        ({"TRACES_EXPORTER": "OTLP, console"}, 2),
        ({"EXPORTER_OTLP_ENDPOINT": "http://127.0.0.1:9", "TRACES_EXPORTER": "none"}, 0),
        ({"EXPORTER_OTLP_ENDPOINT": "http://127.0.0.1:9", "SDK_DISABLED": "True"}, 0),
    ],
)
def test_the_standard_variables_turn_it_on_and_off(variables, count, monkeypatch):
    for name, value in variables.items():
        monkeypatch.setenv(f"OTEL_{name}", value)
    assert len(exporters_asked_for()) == count


def test_an_exporter_that_is_not_installed_is_named(monkeypatch):
    monkeypatch.setenv("OTEL_TRACES_EXPORTER", "zipkin")
    with pytest.raises(BadTracing, match=r"zipkin is not installed.* the extra `otel`"):
        exporters_asked_for()


@pytest.mark.long
def test_when_it_is_off_the_sdk_is_not_even_imported():
    script = (
        "import sys; from cardrules_service.cli import main; "
        "from cardrules_service.process import worker; "
        "worker.Worker._serve = lambda *_: sys.exit('opentelemetry' in sys.modules); "
        "main(['serve', '--grpc-port=0', '--http-port=0'])"
    )
    subprocess.run([sys.executable, "-c", script], env=clean_environment(), check=True)
