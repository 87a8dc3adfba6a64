"""examples/rooms, from a copy outside the checkout: its README's command, its linters and tests."""

import json
import os
import re
import secrets
import shutil
import signal
import subprocess
import sys
import urllib.request
from contextlib import contextmanager
from pathlib import Path

from tests.support.pages import blocks
from tests.support.server import clean_environment, running_server
from tests.support.shared_data import ROOT
from tests.system.client_support import bash

ROOMS = Path("examples/rooms")
# The key of tests/formats, whose room.json is a room as ee419da saved it.
SAMPLES_KEY = "YSBzYW1wbGUga2V5IHRoYXQgZ3VhcmRzIG5vdGhpbmc="


@contextmanager
def started(checkout):
    """The README's command, which installs what it needs. Gives the back end's URL."""
    [command] = blocks((ROOT / ROOMS / "README.md").read_text("utf-8"), "sh")
    with subprocess.Popen(
        ["bash", "-c", command],
        cwd=checkout,
        env=clean_environment(ROOMS_PORT="0"),
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        start_new_session=True,
    ) as process:
        try:
            output = ""
            while not (found := re.search(r"^Rooms on (\S+)\n", output, re.M)):
                line = process.stdout.readline()
                assert line, output
                output += line
            yield found[1]
        finally:
            os.killpg(process.pid, signal.SIGINT)
            # The pipe closes only when the referee has stopped too.
            process.communicate(timeout=60)


def test_one_command_starts_it_and_starts_it_again_with_the_same_key(checkout):
    keys = []
    for _ in range(2):
        with started(checkout) as url:
            with urllib.request.urlopen(url) as page:
                assert b"page.js" in page.read()
            with urllib.request.urlopen(f"{url}/games") as games:
                assert "daifugo" in [game["id"] for game in json.load(games)]
        keys.append((checkout / ROOMS / "data/keys").read_text("utf-8"))
    assert keys[0] == keys[1] != ""


def test_its_linters_and_tests_pass(checkout, tmp_path):
    script = """
        [[ -d ../../clients/typescript/dist ]] || npm ci --prefix ../../clients/typescript
        [[ -d ../../clients/element/dist ]] || npm ci --prefix ../../clients/element
        [[ -d node_modules ]] || npm ci --ignore-scripts
        npm run lint; npm test
    """
    plug_ins = [checkout / "examples" / name for name in ("hearts", "house-rule")]
    install = [sys.executable, "-m", "pip", "install", "--quiet", "--no-deps", "--target", tmp_path]
    subprocess.run([*install, *plug_ins], check=True)
    path = os.pathsep.join(filter(None, [str(tmp_path), os.environ.get("PYTHONPATH")]))
    api_key = secrets.token_urlsafe(32)
    keys = {"CARDRULES_KEYS": SAMPLES_KEY, "CARDRULES_API_KEYS": api_key}
    with running_server(PYTHONPATH=path, **keys) as server:
        variables = {
            "PYTHONPATH": path,
            "REFEREE_URL": server.url,
            "CARDRULES_API_KEY": api_key,
            "CARDRULES": Path(sys.executable).parent / "cardrules",
            "CHROMIUM": os.environ.get("CHROMIUM") or shutil.which("chromium"),
        }
        print(bash(script, checkout / ROOMS, **variables))


def sources():
    files = [*(ROOT / ROOMS / "src").iterdir(), *(ROOT / ROOMS / "page").iterdir()]
    return "".join(path.read_text("utf-8") for path in files)


def test_the_guide_quotes_the_code_as_it_is():
    quoted = "".join(blocks((ROOT / "docs/online-game.md").read_text("utf-8"), "ts")).splitlines()
    assert quoted
    assert [line for line in quoted if line not in sources()] == []


def test_it_names_no_game(rest):
    for game in rest.call("ListGames")["games"]:
        assert game["id"] not in sources()
        assert game["jsonName"] not in sources()
