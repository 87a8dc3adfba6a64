"""Running a changed copy of the engine, in a process of its own."""

import gc
import importlib
import os
import pickle
import sys
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache
from importlib.machinery import SourceFileLoader
from pathlib import Path
from types import CodeType, ModuleType
from typing import Generic, TypeVar
from unittest.mock import patch

from benchmarks.mutants.changes import ENGINE

T = TypeVar("T")


class Fork(Generic[T]):
    """Work that goes on in a copy of this process."""

    def __init__(self, work: Callable[[], T]) -> None:
        # Or the collector would touch, and so copy, every page of the questions.
        gc.freeze()
        self._reading, writing = os.pipe()
        self._child = os.fork()
        if not self._child:
            try:
                with os.fdopen(writing, "wb") as pipe:
                    pickle.dump(work(), pipe)
            except Exception:
                traceback.print_exc()
            finally:
                os._exit(0)
        os.close(writing)

    def fileno(self) -> int:
        """Readable once the work is done."""
        return self._reading

    def result(self) -> T | None:
        """Waits for it. None if the process died."""
        with os.fdopen(self._reading, "rb") as pipe:
            data = pipe.read()
        os.waitpid(self._child, 0)
        return pickle.loads(data) if data else None


@cache
def unchanged_code() -> dict[Path, CodeType]:
    """Ask for it before forking, so that no copy has to compile the engine again."""
    return {
        path: compile(path.read_bytes(), path, "exec", dont_inherit=True)
        for path in ENGINE.rglob("*.py")
    }


def engine_with(codes: dict[Path, CodeType]) -> ModuleType:
    """Imports the engine anew, with this code for these files. The old one lives on beside it."""
    for name in [name for name in sys.modules if name.partition(".")[0] == "cardrules"]:
        del sys.modules[name]
    with _loading(unchanged_code() | codes):
        return importlib.import_module("cardrules")


@contextmanager
def _loading(codes: dict[Path, CodeType]) -> Iterator[None]:
    from_disk = SourceFileLoader.get_code

    def get_code(loader: SourceFileLoader, name: str) -> CodeType | None:
        return codes.get(Path(loader.path)) or from_disk(loader, name)

    with patch.object(SourceFileLoader, "get_code", get_code):
        yield
