"""The project, installed as a user would install it. .ci/tools.sh gives the built packages."""

import contextlib
import json
import os
import random
import re
import shutil
import subprocess
import sys
import venv
import zipfile
from pathlib import Path

import pytest

from cardrules_service.sealing.keys import new_key
from tests.support.checkout import VERSION, copy_of
from tests.support.clients import GrpcClient, RestClient
from tests.support.server import running_server
from tests.support.shared_data import ROOT
from tests.system.client_support import bash

PLUG_INS = ["examples/hearts", "examples/house-rule"]


def installed(folder, *requirements):
    venv.create(folder / "venv", with_pip=True, symlinks=True)
    subprocess.run(
        [folder / "venv/bin/pip", "install", "--quiet", "--no-compile", *requirements], check=True
    )
    return folder / "venv/bin"


def assert_plays_a_game(tools, cwd):
    with running_server(command=[tools / "cardrules"], cwd=cwd) as server:
        for client in (RestClient(server.url), GrpcClient(server.grpc_address)):
            with contextlib.closing(client):
                started = client.call("NewGame", game="battle_line")
                assert client.play_to_the_end(started, random.Random(1))["status"]["winners"]
        with contextlib.closing(RestClient(server.url)) as client:
            assert client.http.get("/openapi.json").json()["paths"]
            assert "<title>" in client.http.get("/").text


def beside_the_wheel(folder, *requirements):
    """With uv, which is quicker. The image's build installs the same wheel with pip."""
    uv, environment = [sys.executable, "-m", "uv", "--quiet"], folder / "venv"
    subprocess.run([*uv, "venv", "--python", sys.executable, environment], check=True)
    install = [*uv, "pip", "install", "--python", environment, os.environ["WHEEL"]]
    subprocess.run([*install, *requirements], check=True)
    return environment / "bin"


def test_the_wheel_is_compiled_and_serves_a_game(tmp_path):
    tools = beside_the_wheel(tmp_path)
    version = subprocess.check_output([tools / "cardrules", "--version"], text=True)
    assert version == f"cardrules {VERSION} (compiled engine)\n"
    assert_plays_a_game(tools, tmp_path)


def test_a_releases_sdist_builds_a_wheel_with_all_the_same_sources(checkout, tmp_path):
    def sources(wheel):
        with zipfile.ZipFile(wheel) as archive:
            return {name for name in archive.namelist() if Path(name).suffix not in ("", ".so")}

    release = 'python scripts/release.py "$FOLDER" service'
    printed = bash(release, checkout, FOLDER=tmp_path, CARDRULES_COMPILE="no")
    wheel = f"cardrules-{VERSION}-py3-none-any.whl"
    assert printed.splitlines()[-2:] == [wheel, f"cardrules-{VERSION}.tar.gz"]
    assert sources(tmp_path / wheel) == sources(os.environ["WHEEL"])


def test_plug_ins_beside_the_wheel_are_played_sealed_through_the_typescript_client(tmp_path):
    sources = copy_of(tmp_path / "sources", *PLUG_INS)
    tools = beside_the_wheel(tmp_path, *(sources / plug_in for plug_in in PLUG_INS))
    shutil.rmtree(sources)
    app = tmp_path / "app"
    app.mkdir()
    bash('npm init --yes; npm install "$TYPESCRIPT_CLIENT"', app)
    shutil.copy(ROOT / "tests/system/play_plug_ins.mjs", app)
    with running_server(
        "--require-sealed", command=[tools / "cardrules"], cwd=tmp_path, CARDRULES_KEYS=new_key()
    ) as server:
        said = subprocess.check_output(["node", "play_plug_ins.mjs", server.url], cwd=app)
    endings = json.loads(said)
    assert sorted(endings) == ["daifugo", "hearts", "seven_bridge"]
    assert endings["daifugo"]["extra"] == {"aceGuard": True}
    assert endings["daifugo"]["customEvents"] > 0
    assert endings["seven_bridge"]["extra"] == {"sevensStay": True}
    assert not [move for move in endings["seven_bridge"]["listed"] if move.startswith("discard 7")]
    for ending in endings.values():
        assert ending["winners"]
        assert ending["moves"] > 0
        assert ending["endReason"] not in ("", "RESIGNATION")


def test_an_install_from_a_git_url_that_cannot_compile_says_so_and_serves_the_python_client(
    tmp_path, monkeypatch
):
    monkeypatch.setenv("CC", "no-such-compiler")
    url = f"git+{ROOT.as_uri()}"
    tools = installed(tmp_path, url, f"{url}#subdirectory=clients/python")
    said = subprocess.run([tools / "cardrules", "--version"], capture_output=True, text=True)
    assert said.stdout.endswith("(pure Python engine)\n")
    assert re.search("could not compile its engine: .*no-such-compiler", said.stderr)
    assert_plays_a_game(tools, tmp_path)
    with running_server(
        command=[tools / "cardrules"], cwd=tmp_path, CARDRULES_KEYS=new_key()
    ) as server:
        assert re.search("WARNING .* could not compile its engine", server.log())
        example = [tools / "python", ROOT / "clients/python/example.py", server.grpc_address]
        assert "sealed, with 2 tokens: " in subprocess.check_output(example, text=True)


@pytest.mark.parametrize(
    "platform",
    [
        "x86_64-apple-darwin",
        "aarch64-apple-darwin",
        "x86_64-pc-windows-msvc",
        "aarch64-manylinux_2_28",
    ],
)
def test_the_dependencies_that_pip_would_choose_all_have_wheels(platform):
    def chosen(*flags):
        resolve = [sys.executable, "-m", "uv", "pip", "compile", "--system-certs", "--no-header"]
        target = ["--quiet", f"--python-platform={platform}", "pyproject.toml"]
        return subprocess.check_output([*resolve, *target, *flags], cwd=ROOT, text=True)

    assert chosen("--only-binary=:all:") == chosen()
