"""The committed project, installed away from the checkout as a user would install it."""

import contextlib
import json
import os
import random
import re
import shutil
import subprocess
import sys
import venv

import pytest

from cardrules_service.sealing.keys import new_key
from tests.support.checkout import copy_of
from tests.support.clients import GrpcClient, RestClient
from tests.support.server import running_server
from tests.support.shared_data import ROOT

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


def version(tools):
    return subprocess.check_output([tools / "cardrules", "--version"], text=True)


@pytest.fixture(scope="module")
def from_wheel(tmp_path_factory):
    folder = tmp_path_factory.mktemp("wheel")
    subprocess.run(["git", "clone", "--quiet", ROOT, folder / "source"], check=True)
    build = ["pip", "wheel", "--quiet", "--no-deps", "--wheel-dir", folder, folder / "source"]
    # Optimising takes most of a build's time, and the image's tests have an optimised engine.
    compiler = folder / "cc"
    compiler.write_text('#!/bin/sh\nexec cc "$@" -O0\n')
    compiler.chmod(0o755)
    subprocess.run(build, check=True, env=os.environ | {"CC": str(compiler)})
    [wheel] = folder.glob("*.whl")
    return installed(folder, wheel), wheel


def test_a_built_wheel_is_compiled_and_serves_a_game(from_wheel, tmp_path):
    tools, _ = from_wheel
    assert version(tools).endswith("(compiled engine)\n")
    assert_plays_a_game(tools, tmp_path)


def test_the_compiled_engine_passes_the_engines_tests(from_wheel):
    tools, wheel = from_wheel
    subprocess.run([tools / "pip", "install", "--quiet", f"{wheel}[test]"], check=True)
    service = ["calls", "batch", "protojson", "ports_agree"]
    folders = ["tests/engine", "tests/games", "tests/records", "tests/formats"]
    folders += [f"tests/service/test_{name}.py" for name in service]
    subprocess.run([tools / "pytest", "--quiet", *folders], cwd=ROOT, check=True)


def test_plug_ins_beside_the_wheel_are_played_sealed_through_the_typescript_client(
    from_wheel, tmp_path
):
    tools = installed(tmp_path, from_wheel[1])
    sources = copy_of(tmp_path / "sources", *PLUG_INS, "clients", "proto")
    for plug_in in PLUG_INS:
        subprocess.run([tools / "pip", "install", "--quiet", sources / plug_in], check=True)
    app = app_with_client(tmp_path / "app", sources / "clients/typescript")
    shutil.rmtree(sources)
    shutil.copy(ROOT / "tests/system/play_plug_ins.mjs", app)
    with running_server(
        "--require-sealed", command=[tools / "cardrules"], cwd=tmp_path, CARDRULES_KEYS=new_key()
    ) as server:
        said = subprocess.check_output(["node", "play_plug_ins.mjs", server.url], cwd=app)
    endings = json.loads(said)
    assert len(endings) == len(PLUG_INS)
    assert "hearts" in endings
    for ending in endings.values():
        assert ending["winners"]
        assert ending["moves"] > 20
        assert ending["endReason"] not in ("", "RESIGNATION")


def app_with_client(app, client):
    def npm(*arguments, cwd):
        subprocess.run(["npm", "--no-audit", "--no-fund", *arguments], cwd=cwd, check=True)

    app.mkdir()
    npm("ci", "--ignore-scripts", cwd=client)
    npm("pack", "--silent", "--pack-destination", app, cwd=client)
    (app / "package.json").write_text("{}")
    npm("install", *app.glob("*.tgz"), cwd=app)
    return app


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
