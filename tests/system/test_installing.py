"""The committed project, installed away from the checkout as a user would install it."""

import contextlib
import random
import subprocess
import sys
import venv

import pytest

from cardrules_service.sealing.keys import new_key
from tests.support.clients import GrpcClient, RestClient
from tests.support.server import running_server
from tests.support.shared_data import ROOT


def installed(folder, *requirements):
    venv.create(folder / "venv", with_pip=True, symlinks=True)
    subprocess.run([folder / "venv/bin/pip", "install", "--quiet", *requirements], check=True)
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
    subprocess.run(build, check=True)
    [wheel] = folder.glob("*.whl")
    return installed(folder, wheel), wheel


def test_a_built_wheel_is_compiled_and_serves_a_game(from_wheel, tmp_path):
    tools, _ = from_wheel
    assert version(tools).endswith("(compiled engine)\n")
    assert_plays_a_game(tools, tmp_path)


def test_both_builds_play_the_same_games_from_the_same_seeds(from_wheel):
    tools, _ = from_wheel
    compiled, pure = (
        subprocess.check_output([python, "-m", "tests.support.transcript"], cwd=ROOT).splitlines()
        for python in (tools / "python", sys.executable)
    )
    assert (compiled[0], pure[0]) == (b"compiled: True", b"compiled: False")
    assert len(compiled) > 1000
    assert compiled[1:] == pure[1:]


def test_the_compiled_engine_passes_the_engines_tests(from_wheel):
    tools, wheel = from_wheel
    subprocess.run([tools / "pip", "install", "--quiet", f"{wheel}[test]"], check=True)
    service = ["calls", "batch", "protojson", "ports_agree"]
    folders = ["tests/engine", "tests/games", "tests/records", "tests/formats"]
    folders += [f"tests/service/test_{name}.py" for name in service]
    subprocess.run([tools / "pytest", "--quiet", *folders], cwd=ROOT, check=True)


def test_an_install_from_a_git_url_without_a_compiler_serves_the_python_client(
    tmp_path, monkeypatch
):
    monkeypatch.setenv("CC", "no-such-compiler")
    url = f"git+{ROOT.as_uri()}"
    tools = installed(tmp_path, url, f"{url}#subdirectory=clients/python")
    assert version(tools).endswith("(pure Python engine)\n")
    assert_plays_a_game(tools, tmp_path)
    with running_server(
        command=[tools / "cardrules"], cwd=tmp_path, CARDRULES_KEYS=new_key()
    ) as server:
        example = [tools / "python", ROOT / "clients/python/example.py", server.grpc_address]
        assert "sealed, with 2 tokens: " in subprocess.check_output(example, text=True)
