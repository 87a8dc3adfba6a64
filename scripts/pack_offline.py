"""Runs inside Pyodide, for the TypeScript client's offline build: packs all the Python it needs.

Compiling is most of Python's start-up, and the standard library most of its size. So the pack has
bytecode, and of other people's modules only those that the referee imports. Nobody can tell what
a plug-in will import in the middle of a game, so with one the whole standard library goes in.
"""

import json
import logging
import py_compile
import sys
import tempfile
import zipfile
from base64 import b64encode
from importlib import import_module
from io import StringIO
from pathlib import Path
from typing import Any

import cardrules
from cardrules.registry import GAMES
from cardrules_service.api.embedded import answer
from cardrules_service.records.files import ENCODINGS

# The build installs them here, and the worker unpacks them to the same place.
PLUGINS = Path("/plugins")
HAS_PLUGINS = any(PLUGINS.iterdir())
NOT_FOR_PLAYING = ("testing",) if HAS_PLUGINS else ("plugin", "testing")
STANDARD_LIBRARY = next(path for path in sys.path if path.endswith(".zip"))


def call(name: str, **request: object) -> Any:
    reply = answer(name, json.dumps(request).encode(), as_json=True)
    assert reply.code == 0, reply.body
    return json.loads(reply.body)


def import_all_that_is_used() -> None:
    """Some imports happen only inside a call, so each call is made once."""
    engine = Path(cardrules.__file__).parent
    for path in engine.rglob("*.py"):
        parts = path.relative_to(engine).with_suffix("").parts
        if parts[0] not in NOT_FOR_PLAYING:
            import_module(".".join(["cardrules", *parts]).removesuffix(".__init__"))
    for game in call("ListGames")["games"][: len(GAMES)]:
        table = {"game": game["id"], "players": game["minPlayers"], "seed": 1}
        state = call("NewGame", **table, withViews=True, explain=True, language="ja")["state"]
        move = call("SuggestMove", state=state, budget=10)["move"]
        position = call("GetView", state=state, revealAll=True)["position"]
        call("NewGame", game=game["id"], position=position)
        call("ValidateMove", state=state, move={"notation": "ｘ"})
        call("Replay", record={**table, "version": 2, "moves": ["timeout"]}, withSteps=True)
        calls = [{"applyMove": {"state": state, "move": move}}, {"resign": {"player": 0}}]
        call("Batch", calls=[*calls, {"listGames": {}}, {"legalMoves": {"state": state}}])
    for body in (
        b"{",
        b"\xff",
        '{"game": 1}'.encode("utf-16"),
        '{"sealed": true}'.encode("utf-8-sig"),
    ):
        answer("NewGame", body, as_json=True)
    for encoding in ENCODINGS:
        file = '{"version": 1, "game": "battle_line", "seed": 1, "matchId": "対局"}'
        call("Replay", recordFile=b64encode(file.encode(encoding, "replace")).decode())
    # What a bug's traceback needs.
    logger = logging.Logger("packing")
    logger.addHandler(logging.StreamHandler(StringIO()))
    try:
        call("NoSuchCall")
    except AssertionError:
        logger.exception("an example")


def fault_of_plugins() -> str:
    """Loads them all, and has the bot think about the first move of each new game."""
    try:
        games = cardrules.list_games()
    except cardrules.BrokenPlugin as error:
        return str(error)
    for game in games[len(GAMES) :]:
        try:
            dealt = cardrules.new_game(game["id"], game["minPlayers"], seed=1)
            cardrules.suggest_move(dealt, dealt.players_to_act[0], budget=10)
        except Exception as error:
            return f"The game {game['id']} fails with {type(error).__name__}: {error}"
    return ""


def plugins_and_all_they_may_import(packed: dict[str, bytes]) -> dict[str, bytes]:
    """A plug-in's files stay as they were installed, since it may read its data or its source."""
    with zipfile.ZipFile(STANDARD_LIBRARY) as library:
        rest = [name for name in library.namelist() if name.endswith(".py") and name not in packed]
        found = {name: library.read(name) for name in rest}
    files = [path for path in PLUGINS.rglob("*") if path.is_file()]
    return found | {str(path.relative_to("/")): path.read_bytes() for path in files}


def sources() -> dict[str, bytes]:
    """By its path in the pack, each module that has been imported from a file."""
    found = {}
    with zipfile.ZipFile(STANDARD_LIBRARY) as library:
        for module in list(sys.modules.values()):
            spec = getattr(module, "__spec__", None)
            if spec is None or not (spec.origin or "").endswith(".py"):
                continue
            if Path(spec.origin).is_relative_to(PLUGINS):
                continue
            is_package = spec.submodule_search_locations is not None
            name = spec.name.replace(".", "/") + ("/__init__.py" if is_package else ".py")
            in_library = spec.origin.startswith(STANDARD_LIBRARY)
            found[name] = library.read(name) if in_library else Path(spec.origin).read_bytes()
    return found


def bytecode(name: str, source: bytes) -> bytes:
    with tempfile.TemporaryDirectory() as scratch:
        Path(scratch, "source").write_bytes(source)
        py_compile.compile(
            f"{scratch}/source",
            f"{scratch}/compiled",
            name,
            doraise=True,
            # Level 2 drops docstrings, which Pyodide's own modules read.
            optimize=0 if "pyodide" in name else 2,
            invalidation_mode=py_compile.PycInvalidationMode.UNCHECKED_HASH,
        )
        return Path(scratch, "compiled").read_bytes()


def pack(target: str) -> str:
    """Writes the archive, or says which plug-in is at fault.

    The archive is not compressed: gzip over all of it does better than zip does file by file.
    """
    if fault := fault_of_plugins():
        return f"Cannot run offline, on Python {sys.version.split()[0]} in WebAssembly: {fault}"
    import_all_that_is_used()
    modules = sources()
    files = {name + "c": bytecode(name, source) for name, source in modules.items()}
    if HAS_PLUGINS:
        files |= plugins_and_all_they_may_import(modules)
    folders = {f"{folder}/" for name in files for folder in Path(name).parents[:-1]}
    with zipfile.ZipFile(target, "w") as archive:
        # A package without an __init__, such as `google`, is found by its folder's entry.
        for name, content in sorted((dict.fromkeys(folders, b"") | files).items()):
            archive.writestr(zipfile.ZipInfo(name), content)
    return ""
