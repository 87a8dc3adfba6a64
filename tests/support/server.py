"""A real `cardrules serve`, on free ports."""

import contextlib
import os
import re
import subprocess
import sys
import tempfile
import time
from pathlib import Path

CARDRULES = [sys.executable, "-m", "cardrules_service"]
LISTENING = re.compile(r"gRPC on (\S+), HTTP on (https?://[^\s\"]+)")
START_SECONDS = 60


def clean_environment(**variables):
    return {k: v for k, v in os.environ.items() if not k.startswith("CARDRULES_")} | variables


def run_cardrules(*arguments, timeout=120, stdin=None, cwd=None, **variables):
    return subprocess.run(
        [*CARDRULES, *map(str, arguments)],
        env=clean_environment(**variables),
        input=stdin,
        capture_output=True,
        encoding="utf-8",
        timeout=timeout,
        cwd=cwd,
        check=False,
    )


class Server:
    """`grpc_address` is `host:port`, `url` is `http://host:port`, and `log()` is all its output."""

    def __init__(self, process, log_path):
        self.process = process
        self._log_path = log_path
        deadline = time.monotonic() + START_SECONDS
        while not (found := LISTENING.search(self.log())):
            assert process.poll() is None, f"the server stopped:\n{self.log()}"
            assert time.monotonic() < deadline, f"the server did not start:\n{self.log()}"
            time.sleep(0.02)
        self.grpc_address, self.url = found.groups()

    def log(self):
        return self._log_path.read_text("utf-8")


@contextlib.contextmanager
def running_server(*flags, command=CARDRULES, cwd=None, **variables):
    """Keyword arguments are environment variables."""
    variables = {"CARDRULES_GRPC_PORT": "0", "CARDRULES_HTTP_PORT": "0"} | variables
    with tempfile.TemporaryDirectory() as scratch:
        log_path = Path(scratch, "log")
        with log_path.open("wb") as log:
            process = subprocess.Popen(
                [*command, "serve", *map(str, flags)],
                env=clean_environment(**variables),
                stdout=log,
                stderr=subprocess.STDOUT,
                cwd=cwd,
            )
        try:
            yield Server(process, log_path)
        finally:
            process.terminate()
            try:
                process.wait(30)
            except subprocess.TimeoutExpired:
                process.kill()
                raise
