"""Clients that misbehave, which real ones cannot be made to do, and ways to watch a server."""

import contextlib
import http.client
import json
import re
import socket
import time
from pathlib import Path

import grpc
import h2.config
import h2.connection
import h2.events
import h2.settings
import httpx
from grpc_health.v1 import health_pb2, health_pb2_grpc
from hyperframe.frame import GoAwayFrame
from prometheus_client.parser import text_string_to_metric_families

from tests.support.clients import Refused

RULES = "/cardrules.v1.RulesService"
PATIENCE_SECONDS = 30


def eventually(check):
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not (result := check()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.02)
    return result


def outcome(client, name, **request):
    """The reason for which a call was refused, or OK."""
    try:
        client.call(name, **request)
    except Refused as error:
        return error.reason
    return "OK"


def connect(address):
    host, port = address.rpartition("/")[2].split(":")
    return socket.create_connection((host, int(port)), timeout=PATIENCE_SECONDS)


def is_refused(address):
    try:
        connect(address).close()
    except ConnectionError:
        return True
    return False


def read_response(connection):
    """The status and the JSON body."""
    response = http.client.HTTPResponse(connection)
    response.begin()
    return response.status, json.loads(response.read())


def read_refusal(connection):
    status, body = read_response(connection)
    return status, body["error"]["details"][0]["reason"]


def read_until_closed(connection):
    """Raises `TimeoutError` if the server keeps the connection."""
    received = b""
    with contextlib.suppress(ConnectionError):
        while data := connection.recv(1 << 20):
            received += data
    return received


def get(server, path):
    """On a new connection, which may reach any worker."""
    return httpx.get(server.url + path, trust_env=False, verify=False, timeout=PATIENCE_SECONDS)


def grpc_health(server):
    with grpc.insecure_channel(server.grpc_address) as channel:
        request = health_pb2.HealthCheckRequest()
        answer = health_pb2_grpc.HealthStub(channel).Check(request, timeout=PATIENCE_SECONDS)
    return answer.ServingStatus.Name(answer.status)


def metric(server, name, **labels):
    """The sum of the samples that have these labels."""
    return sum(
        sample.value
        for family in text_string_to_metric_families(get(server, "/metrics").text)
        for sample in family.samples
        if sample.name == name and labels.items() <= sample.labels.items()
    )


def peak_megabytes(server):
    status = Path(f"/proc/{server.process.pid}/status").read_text()
    return int(re.search(r"VmHWM:\s+(\d+)", status).group(1)) / 1024


def frame(message, compressed=False):
    return bytes([compressed]) + len(message).to_bytes(4) + message


class RawGrpc:
    """gRPC by hand, on one connection. With a `window` of 0 the server can send it no message."""

    def __init__(self, address, window=65535):
        self.socket = connect(address)
        self._h2 = h2.connection.H2Connection(h2.config.H2Configuration(header_encoding="utf-8"))
        self._h2.initiate_connection()
        self._h2.update_settings({h2.settings.SettingCodes.INITIAL_WINDOW_SIZE: window})
        self._h2.increment_flow_control_window(1 << 30)
        self._endings = {}
        # h2 would end every stream at a GOAWAY, though those already open may finish.
        self._h2._frame_dispatch_table[GoAwayFrame] = lambda _frame: ([], [])

    def start(self, path, body=None, **headers):
        """Without a body, the stream is left open."""
        stream = self._h2.get_next_available_stream_id()
        start = {":method": "POST", ":scheme": "http", ":authority": "test", ":path": path}
        start |= {"te": "trailers", "content-type": "application/grpc"}
        start |= {name.replace("_", "-"): value for name, value in headers.items()}
        self._h2.send_headers(stream, list(start.items()))
        if body is not None:
            self.finish(stream, body)
        return stream

    def finish(self, stream, body):
        while body:
            while not (room := min(self._h2.local_flow_control_window(stream), 16384)):
                self._receive()
            self._h2.send_data(stream, body[:room])
            body = body[room:]
        self._h2.end_stream(stream)

    def greet(self):
        """Sends what is due, and acknowledges the server's settings."""
        self._receive()
        self.flush()

    def flush(self):
        self.socket.sendall(self._h2.data_to_send())

    def ending(self, stream):
        """The name of the stream's status."""
        while stream not in self._endings:
            self._receive()
        return self._endings[stream]

    def wait_for_any(self, streams, status):
        while status not in map(self._endings.get, streams):
            self._receive()

    def close(self):
        self.socket.close()

    def _receive(self):
        self.flush()
        data = self.socket.recv(1 << 20)
        assert data, "the server hung up"
        names = {str(code.value[0]): code.name for code in grpc.StatusCode}
        for event in self._h2.receive_data(data):
            if isinstance(event, h2.events.StreamReset):
                self._endings.setdefault(event.stream_id, "CANCELLED")
            elif status := dict(getattr(event, "headers", ())).get("grpc-status"):
                self._endings[event.stream_id] = names[status]
