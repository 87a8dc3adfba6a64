"""Adapters that crash, hang or print junk, as processes and over HTTP."""

import contextlib
import json
import signal
import socket
import subprocess
import threading
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from cardrules_conformance.adapters.process import ProcessAdapter
from cardrules_conformance.adapters.web import WebAdapter
from cardrules_conformance.common import CannotCheck
from tests.conformance.engine_adapter import answer
from tests.conformance.running import ONE_QUESTION, conform, is_running, outcome_of
from tests.support.server import CARDRULES, clean_environment

PATIENT, BRIEF = 60, 0.3
UNSUPPORTED = "echo '{\"unsupported\": true}'"


def error_of(adapter):
    outcome = outcome_of(adapter, "battle_line", turns=3, only=["play"])
    assert outcome.exit_code == 2
    return outcome.error


def soon(condition):
    deadline = time.monotonic() + PATIENT
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.01)


@pytest.mark.parametrize(
    ("command", "timeout", "cause"),
    [
        ("no-such-adapter", PATIENT, "exited with code 127"),
        ("true", PATIENT, "exited with code 0"),
        ("read q; echo oops >&2; exit 3", PATIENT, "| oops"),
        ("read q; kill -9 $$", PATIENT, "signal 9"),
        ("read q; sleep 600 & exit 4", PATIENT, "exited with code 4"),
        ("read q; printf '{\"legal\"'", PATIENT, 'Its last output: {"legal"'),
        ("exec >&-; sleep 600", PATIENT, "closed its standard output"),
        ("sleep 600", BRIEF, "no answer in 0.3 s"),
        ("yes >&2", BRIEF, "no answer in 0.3 s"),
        ("while :; do echo; sleep 0.01; done", BRIEF, "no answer in 0.3 s"),
        ("cat /dev/zero", PATIENT, "longer than 4 MiB"),
        ("yes", PATIENT, "not JSON in UTF-8: y"),
        ("read q; printf '\\377\\n'; cat", PATIENT, "not JSON in UTF-8"),
        ("cat", PATIENT, 'must be {"legal": […]}'),
        ("read q; echo null; cat", PATIENT, "not: null"),
        ("read q; echo '{\"legal\": [1]}'; cat", PATIENT, "must be text"),
        ("read q; yes [ | head -99999 | tr -d '\\n'; echo; cat", PATIENT, "not JSON"),
        (f"while read q; do {UNSUPPORTED}; done; echo bye", PATIENT, "more than its answer: bye"),
        ("yes '{\"legal\": []}'", PATIENT, "more than its answer"),
    ],
)
@pytest.mark.long
def test_a_faulty_command_is_an_error_with_its_cause(command, timeout, cause):
    assert cause in error_of(ProcessAdapter(command, timeout))


def test_a_bom_blank_lines_crlf_and_a_flood_of_logs_do_no_harm():
    reply = "printf '\\r\\n\\357\\273\\277{\"legal\": []}\\r\\n\\n'"
    command = f"while read q; do yes | head -c 300000 >&2; {reply}; done"
    with contextlib.closing(ProcessAdapter(command, PATIENT)) as adapter:
        assert [adapter.ask({"long": "x" * 100_000}) for _ in range(2)] == [{"legal": []}] * 2


@pytest.mark.parametrize("ending", ["answers", "crashes", "is cancelled"])
@pytest.mark.long
def test_no_process_of_the_adapter_outlives_the_run(tmp_path, ending):
    pid = tmp_path / "pid"
    then = {"answers": f"{UNSUPPORTED}; cat", "crashes": "exit 1", "is cancelled": "wait"}[ending]
    command = f"trap '' TERM; read q; sleep 600 & echo $! > {pid}.new; mv {pid}.new {pid}; {then}"
    arguments = [*CARDRULES, "conform", *ONE_QUESTION, "--exec", command]
    with subprocess.Popen(arguments, env=clean_environment(), stderr=subprocess.DEVNULL) as run:
        soon(pid.exists)
        if ending == "is cancelled":
            run.terminate()
        assert run.wait(PATIENT) == (128 + signal.SIGTERM if ending == "is cancelled" else 2)
    soon(lambda: not is_running(int(pid.read_text())))


def send(handler, body, status=200):
    handler.send_response(status)
    handler.send_header("Content-Length", str(len(body)))
    handler.end_headers()
    handler.wfile.write(body)


def correct(handler, question):
    assert handler.path == "/rules?key=1"
    send(handler, json.dumps(answer(question)).encode())


def correct_but_hangs_up(handler, question):
    correct(handler, question)
    handler.close_connection = True


def endless(pause, chunk):
    def respond(handler, question):
        handler.send_response(200)
        handler.end_headers()
        while True:
            handler.wfile.write(chunk)
            time.sleep(pause)

    return respond


@contextlib.contextmanager
def web_adapter(respond, listen_after=0):
    class Handler(BaseHTTPRequestHandler):
        protocol_version = "HTTP/1.1"

        def do_POST(self):
            question = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
            self.close_connection = respond is None
            with contextlib.suppress(OSError, TypeError):
                respond(self, question)

        def log_message(self, *_):
            pass

    def serve():
        time.sleep(listen_after)
        server.server_activate()
        listening.set()
        server.serve_forever(0.01)

    listening = threading.Event()
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler, bind_and_activate=False) as server:
        server.server_bind()
        threading.Thread(target=serve).start()
        assert listen_after or listening.wait(PATIENT)
        try:
            yield f"http://127.0.0.1:{server.server_port}/rules?key=1"
        finally:
            server.shutdown()


@pytest.mark.parametrize("respond", [correct, correct_but_hangs_up])
@pytest.mark.long
def test_a_correct_adapter_passes_over_http(respond):
    with web_adapter(respond) as url:
        result = conform("--url", url, "--game", "seven_bridge", "--only", "play", "--turns", 30)
    assert (result.returncode, result.stdout[:9]) == (0, "Conforms.")


@pytest.mark.parametrize(
    ("respond", "timeout", "cause"),
    [
        (lambda handler, _: send(handler, b"Traceback", 500), PATIENT, "status 500: Traceback"),
        (lambda handler, _: send(handler, b"", 307), PATIENT, "status 307"),
        (lambda handler, _: send(handler, b"<html>"), PATIENT, "not JSON in UTF-8: <html>"),
        (None, PATIENT, "No answer from 127.0.0.1"),
        (endless(0.02, b" "), BRIEF, "no answer in 0.3 s"),
        (endless(0, b" " * 65536), PATIENT, "longer than 4 MiB"),
    ],
)
def test_a_faulty_server_is_an_error_with_its_cause(respond, timeout, cause):
    with web_adapter(respond) as url:
        assert cause in error_of(WebAdapter(url, timeout, 0))


def test_a_server_that_is_still_starting_is_waited_for_only_when_asked():
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        url = f"http://127.0.0.1:{closed.getsockname()[1]}"
        assert "Connection refused" in error_of(WebAdapter(url, PATIENT, 0))
    with web_adapter(correct, listen_after=0.3) as url:
        adapter = WebAdapter(url, PATIENT, PATIENT)
        assert outcome_of(adapter, "battle_line", turns=3, only=["play"]).exit_code == 0


@pytest.mark.parametrize(
    "url", ["localhost:1", "file:///x", "http://a:b@localhost", "http://[", "http://localhost:x"]
)
def test_a_url_that_cannot_be_used_is_refused(url):
    with pytest.raises(CannotCheck, match="The URL cannot be used"):
        WebAdapter(url, PATIENT, 0)
