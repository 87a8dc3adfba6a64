"""The committed project, installed away from the checkout as a user would install it."""

import contextlib
import random
import subprocess
import venv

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


def test_a_built_wheel_serves_a_game(tmp_path):
    subprocess.run(["git", "clone", "--quiet", ROOT, tmp_path / "source"], check=True)
    build = ["pip", "wheel", "--quiet", "--no-deps", "--wheel-dir", tmp_path, tmp_path / "source"]
    subprocess.run(build, check=True)
    assert_plays_a_game(installed(tmp_path, *tmp_path.glob("*.whl")), tmp_path)


def test_an_install_from_a_git_url_serves_a_game_to_the_python_client(tmp_path):
    url = f"git+{ROOT.as_uri()}"
    tools = installed(tmp_path, url, f"{url}#subdirectory=clients/python")
    assert_plays_a_game(tools, tmp_path)
    with running_server(
        command=[tools / "cardrules"], cwd=tmp_path, CARDRULES_KEYS=new_key()
    ) as server:
        example = [tools / "python", ROOT / "clients/python/example.py", server.grpc_address]
        assert "sealed, with 2 tokens: " in subprocess.check_output(example, text=True)
