"""Makes a program of a Python function, so that it can be stopped and cannot reach the real game.

`python -m cardrules_arena.function_host MODULE:FUNCTION` first answers one line to say that it has
loaded the function, and then speaks as any program does.
"""

import json
import os
import sys
import time
import traceback
from collections.abc import Callable
from importlib import import_module
from importlib.util import module_from_spec, spec_from_file_location
from pathlib import Path
from types import ModuleType

from cardrules import Move
from cardrules_arena.turn import Json, Turn

Function = Callable[[Turn], object]


def main(name: str) -> None:
    # Whatever the function prints goes to standard error, and not among the answers.
    answers = os.fdopen(os.dup(1), "w")
    os.dup2(2, 1)
    function = _load(name)
    for number, line in enumerate(sys.stdin):
        answer = _answer(function, Turn.from_json(json.loads(line))) if number else {}
        print(json.dumps(answer, default=repr), file=answers, flush=True)


def _load(name: str) -> Function:
    source, _, attribute = name.rpartition(":")
    sys.path.insert(0, str(Path.cwd()))
    try:
        module = _import_file(Path(source)) if source.endswith(".py") else import_module(source)
        function: Function | None = getattr(module, attribute, None)
    except (ImportError, OSError) as error:
        sys.exit(f"{type(error).__name__}: {error}")
    if not callable(function):
        sys.exit(f"{source} has no function {attribute}")
    return function


def _import_file(path: Path) -> ModuleType:
    """As a script would, it can import the files beside it."""
    sys.path.insert(0, str(path.resolve().parent))
    spec = spec_from_file_location(path.stem, path)
    assert spec
    assert spec.loader
    module = module_from_spec(spec)
    sys.modules.setdefault(path.stem, module)
    spec.loader.exec_module(module)
    return module


def _answer(function: Function, turn: Turn) -> Json:
    began = time.process_time()
    try:
        move = function(turn)
    except Exception:
        return {"error": traceback.format_exc()}
    spent = time.process_time() - began
    return {"move": str(move) if isinstance(move, Move) else move, "cpuMs": spent * 1000}


if __name__ == "__main__":
    main(sys.argv[1])
