"""The log: text or JSON lines on standard output, with nothing that a caller sent.

Any exception's message, and any library's line, may quote a state, a token or a key. So of an
exception only the type and the stack are written, and of a library's line only where it came from.
"""

import json
import logging
import os
import sys
import traceback
from datetime import UTC, datetime
from typing import Any

_OWN = "cardrules_service"
_logger = logging.getLogger(__name__)


def start_logging(log_format: str, level: str) -> None:
    handler = logging.StreamHandler(sys.stdout)
    handler.setFormatter(_JsonFormatter() if log_format == "json" else _TextFormatter())
    own_level = logging.getLevelNamesMapping()[level.upper()]
    logging.basicConfig(handlers=[handler], level=max(own_level, logging.WARNING), force=True)
    logging.getLogger(_OWN).setLevel(own_level)
    _logger.setLevel(logging.INFO)
    logging.captureWarnings(True)
    sys.excepthook = lambda _kind, error, _stack: log_crash(error)
    # gRPC's core writes past this module, in its own format, and quotes bad headers.
    os.environ.setdefault("GRPC_VERBOSITY", "NONE")


def announce(message: str) -> None:
    """Writes at any level, for the line that scripts wait for."""
    _logger.info(message)


def log_crash(error: BaseException | None) -> None:
    _logger.critical("cardrules crashed", exc_info=error)


def fields(**values: object) -> dict[str, object]:
    """A record's `extra`. The values must be the service's own, never a caller's."""
    return {"fields": values}


def _entry(record: logging.LogRecord) -> dict[str, Any]:
    time = datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds")
    is_own = record.name.startswith(_OWN)
    entry = {
        "time": time.replace("+00:00", "Z"),
        "level": record.levelname.lower(),
        "message": record.getMessage()
        if is_own
        else f"{record.name} reported a problem at {record.filename}:{record.lineno}",
        "pid": record.process,
        **getattr(record, "fields", {}),
    }
    if record.exc_info and record.exc_info[1]:
        entry["traceback"] = _stacks(record.exc_info[1])
    return entry


def _stacks(error: BaseException) -> str:
    chain: list[BaseException] = []
    link: BaseException | None = error
    while link is not None and link not in chain:
        chain.append(link)
        link = link.__cause__ or link.__context__
    return "\nwhich led to\n".join(
        "".join(traceback.format_tb(each.__traceback__)) + type(each).__qualname__
        for each in reversed(chain)
    )


class _JsonFormatter(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        return json.dumps(_entry(record))


class _TextFormatter(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        entry = _entry(record)
        stacks = entry.pop("traceback", "")
        words = [entry.pop("time"), entry.pop("level").upper(), f"[{entry.pop('pid')}]"]
        words += [entry.pop("message"), *(f"{name}={value}" for name, value in entry.items())]
        return f"{' '.join(words)}\n{stacks}".rstrip()
