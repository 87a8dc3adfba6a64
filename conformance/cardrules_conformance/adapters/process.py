"""An adapter that is a command: a line of JSON to its standard input, and a line back."""

import os
import selectors
import signal
import subprocess
import time
from contextlib import suppress
from typing import IO

from cardrules.core.text import printable
from cardrules_conformance.adapters import wire
from cardrules_conformance.common import CannotCheck, Crashed, Json
from cardrules_conformance.text import excerpt

GRACE_SECONDS = 1.0
_POLL_SECONDS = 0.05
_CHUNK = 1 << 16
_STDERR_BYTES_KEPT = 4000
_LOG_ADVICE = "\nStandard output is for answers only. Write logs to standard error."


class NoAnswer(CannotCheck):
    """The time ran out."""


class ProcessAdapter:
    """`called` is the word for the program in messages."""

    def __init__(self, command: str, timeout: float, called: str = "adapter") -> None:
        self._called = called
        self._command = command
        self._timeout = timeout
        self._child: _Child | None = None

    @property
    def is_running(self) -> bool:
        return self._child is not None

    def ask(self, message: Json, timeout: float | None = None) -> object:
        child = self._child = self._child or _Child(self._command, self._called)
        try:
            line = child.exchange(wire.encode(message) + b"\n", timeout or self._timeout)
            return wire.decode(line, _LOG_ADVICE)
        except CannotCheck as error:
            self._child = None
            child.end(0)
            raise type(error)(f"{error}{child.last_words()}") from None

    def close(self, require_silence: bool = True) -> None:
        child, self._child = self._child, None
        if child is not None:
            child.end(GRACE_SECONDS)
            if require_silence:
                child.require_silence()


class _Child:
    """No read or write blocks, so a child that stops reading or never stops writing is survived."""

    def __init__(self, command: str, called: str) -> None:
        self._name = f"The {called}"
        if os.name != "posix":
            raise CannotCheck("--exec needs Linux or macOS: use --url, WSL or the container.")
        pipe = subprocess.PIPE
        # A session of its own, so that whatever it starts can be ended with it.
        self._process = process = subprocess.Popen(
            command, shell=True, stdin=pipe, stdout=pipe, stderr=pipe, start_new_session=True
        )
        assert process.stdin
        assert process.stdout
        assert process.stderr
        self._stdin: IO[bytes] = process.stdin
        self._stdout: IO[bytes] = process.stdout
        self._stderr: IO[bytes] = process.stderr
        self._output, self._errors = bytearray(), bytearray()
        self._selector = selectors.DefaultSelector()
        os.set_blocking(self._stdin.fileno(), False)
        self._selector.register(self._stdout, selectors.EVENT_READ, self._output)
        self._selector.register(self._stderr, selectors.EVENT_READ, self._errors)

    def exchange(self, line: bytes, timeout: float) -> bytes:
        self.require_silence()
        deadline = time.monotonic() + timeout
        while True:
            line = self._write(line)
            answer, newline, _ = self._output.lstrip().partition(b"\n")
            if newline:
                del self._output[: self._output.index(answer) + len(answer)]
                return bytes(answer)
            if len(self._output) > wire.LARGEST_ANSWER:
                raise wire.too_large()
            if time.monotonic() > deadline:
                raise NoAnswer(
                    f"{self._name} gave no answer in {timeout:g} s. It must end each answer with a "
                    "newline and flush its output. If it is only slow, raise --timeout."
                )
            busy = self._read(_POLL_SECONDS)
            if self._stdout.closed or (not busy and self._process.poll() is not None):
                self._read(0)
                if b"\n" not in self._output.lstrip():
                    raise self._stopped()

    def require_silence(self) -> None:
        if self._output.strip():
            said = excerpt(self._output)
            raise CannotCheck(f"{self._name} printed more than its answer: {said}{_LOG_ADVICE}")
        self._output.clear()

    def end(self, grace: float) -> None:
        """Lets the child go at the end of its input, and then ends all that is left of it."""
        try:
            self._stdin.close()
            self._drain(grace)
        finally:
            with suppress(ProcessLookupError, PermissionError):
                os.killpg(self._process.pid, signal.SIGKILL)
            self._process.wait()
        self._read(0)
        self._selector.close()
        self._stdout.close()
        self._stderr.close()

    def last_words(self) -> str:
        lines = self._errors.decode(errors="replace").strip().splitlines()
        # The bar keeps a line from being read as a command by a CI system.
        quoted = "".join(f"\n  | {printable(line.expandtabs(4))}" for line in lines[-30:])
        return f"\nIts standard error ends:{quoted}" if lines else ""

    def _write(self, data: bytes) -> bytes:
        """Returns what is still to be written."""
        try:
            return data[os.write(self._stdin.fileno(), data) :] if data else data
        except BlockingIOError:
            return data
        except BrokenPipeError:
            return b""

    def _read(self, seconds: float) -> bool:
        ready = self._selector.select(seconds)
        for key, _ in ready:
            chunk = os.read(key.fd, _CHUNK)
            key.data.extend(chunk)
            if not chunk:
                self._selector.unregister(key.fileobj)
                (self._stdout if key.data is self._output else self._stderr).close()
        del self._errors[:-_STDERR_BYTES_KEPT]
        return bool(ready)

    def _drain(self, seconds: float) -> None:
        deadline = time.monotonic() + seconds
        while self._process.poll() is None and time.monotonic() < deadline:
            self._read(_POLL_SECONDS / 10)
            del self._output[wire.LARGEST_ANSWER :]

    def _stopped(self) -> CannotCheck:
        self._drain(GRACE_SECONDS)
        code = self._process.returncode
        if code is None:
            how = "closed its standard output"
        else:
            how = f"exited with code {code}" if code >= 0 else f"was ended by signal {-code}"
        said = f" Its last output: {excerpt(self._output)}" if self._output.strip() else ""
        return Crashed(f"{self._name} {how} before it answered.{said}")
