"""The image that .ci/image.sh has built, on a read-only file system."""

import contextlib
import json
import os
import random
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from cardrules_service.sealing.keys import new_key, parse_keys
from tests.conformance.running import example_over_http
from tests.support.checkout import copy_of
from tests.support.clients import GrpcClient, RestClient
from tests.support.container import Image
from tests.support.random_games import GAME_IDS
from tests.support.shared_data import ROOT

NO_MOVES_ADAPTER = """
while read -r question; do
  case $question in
    *'"apply"'*) echo '{"unsupported": true}' ;;
    *) echo '{"legal": []}' ;;
  esac
done
"""


@pytest.fixture(scope="module")
def image():
    with contextlib.closing(Image(os.environ["IMAGE"])) as built:
        yield built


@pytest.mark.parametrize("workers", [1, 2])
def test_the_default_command_plays_sealed_games_on_both_ports(image, tmp_path, workers):
    settings = {"CARDRULES_KEYS": new_key(), "CARDRULES_WORKERS": workers}
    with image.serving(tmp_path / "log", **settings) as server:
        for client in (RestClient(server.url), GrpcClient(server.grpc_address)):
            with contextlib.closing(client):
                assert [game["id"] for game in client.call("ListGames")["games"]] == GAME_IDS
                started = client.call("NewGame", game="battle_line", sealed=True)
                assert client.play_to_the_end(started, random.Random(1))["status"]["finished"]


def test_the_service_is_not_root_and_has_no_capabilities(image, tmp_path):
    with image.serving(tmp_path / "log") as server:
        lines = Path(f"/proc/{server.pid}/status").read_text().splitlines()
    status = {name: values for name, *values in map(str.split, lines)}
    assert set(status["Uid:"] + status["Gid:"]) == {"10001"}
    assert int(status["CapEff:"][0], 16) == 0


def test_a_new_volume_at_the_working_folder_is_the_services_own_for_a_ledger(image):
    assert image.run("-c", "%u", ".", entrypoint=["stat"]).stdout == "10001\n"


def test_these_tests_run_with_not_even_tmp_writable(image):
    assert "Read-only file system" in image.run("/tmp/file", entrypoint=["touch"]).stderr


def test_the_health_check_passes_until_sigterm_stops_the_service_cleanly(image, tmp_path):
    with image.serving(tmp_path / "log") as server:
        assert image.check_health(server) == 0
        os.kill(server.pid, signal.SIGTERM)
        assert server.process.wait(30) == 0
        assert image.check_health(server) == 1


def test_by_default_it_listens_on_every_address_and_exposes_both_ports(image):
    assert "CARDRULES_HOST=::" in image.config["Env"]
    assert set(image.config["ExposedPorts"]) == {"8080/tcp", "50051/tcp"}


def test_another_command_runs_in_place_of_serve(image):
    assert len(parse_keys(image.run("keygen").stdout)) == 1


def test_the_engine_is_compiled(image):
    assert image.run("--version").stdout.endswith("(compiled engine)\n")


def test_the_compiled_engine_plays_the_games_that_the_pure_one_does(image, tmp_path):
    copy_of(tmp_path, "tests/__init__.py", "tests/support")
    module = "-m", "tests.support.transcript"
    compiled = image.run(*module, entrypoint=["python3"], folder=tmp_path).stdout.splitlines()
    pure = subprocess.check_output([sys.executable, *module], cwd=ROOT, text=True).splitlines()
    assert (compiled[0], pure[0]) == ("compiled: True", "compiled: False")
    assert len(compiled) > 1000
    assert compiled[1:] == pure[1:]


def test_a_plug_in_is_added_by_its_own_dockerfile(tmp_path):
    with (
        contextlib.closing(Image(os.environ["IMAGE_WITH_HEARTS"])) as image,
        image.serving(tmp_path / "log", CARDRULES_KEYS=new_key()) as server,
        contextlib.closing(RestClient(server.url)) as client,
    ):
        assert image.config["User"] == "10001:10001"
        started = client.call("NewGame", game="hearts", sealed=True)
        assert started["status"]["game"] == "hearts"
        assert [folder.name for folder in image.root.glob("opt/*")] == ["cardrules"]


@pytest.mark.parametrize(("moves", "exit_code"), [([], 0), (["play AS 3"], 1), ("junk", 2)])
def test_verify_reads_a_mounted_record_and_its_exit_code_comes_out(
    image, tmp_path, moves, exit_code
):
    record = {"version": 1, "game": "battle_line", "seed": 1, "moves": moves}
    (tmp_path / "game.json").write_text(json.dumps(record))
    assert image.run("verify", "game.json", folder=tmp_path).returncode == exit_code


def test_conform_starts_a_mounted_adapter_and_fails_one_that_lists_no_moves(image, tmp_path):
    (tmp_path / "adapter.sh").write_text(NO_MOVES_ADAPTER)
    flags = "--game=battle_line", "--only=case"
    result = image.run("conform", "--exec", "sh adapter.sh", *flags, folder=tmp_path)
    assert result.returncode == 1, result.stdout + result.stderr
    assert "missing" in result.stdout.lower()


def test_conform_passes_the_example_adapter_over_http_and_writes_its_report(image, tmp_path):
    flags = "--game=battle_line", "--turns=100", "--wait=30", "--junit=junit.xml"
    with example_over_http() as url:
        result = image.run("conform", "--url", url, *flags, folder=tmp_path)
    assert result.returncode == 0, result.stdout + result.stderr
    assert 'failures="0"' in (tmp_path / "junit.xml").read_text()
    assert image.run("conform", "--url", url, "--game=battle_line").returncode == 2


def test_the_image_holds_no_compiler_build_tools_or_source(image):
    for leftover in (
        "usr/bin/*gcc*",
        "usr/bin/cc",
        "usr/include/python3*/Python.h",
        "src",
        # CI takes the wheel through a mount there, which leaves an empty folder.
        "wheel/*",
    ):
        assert not list(image.root.glob(leftover))
    assert [folder.name for folder in image.root.glob("opt/*")] == ["cardrules"]


def test_the_image_holds_the_pinned_packages_and_no_others(image):
    pins = (ROOT / "requirements/runtime.txt").read_text("utf-8").replace("-", "_").split()
    folders = image.root.glob("opt/cardrules/lib/*/site-packages/*.dist-info")
    installed = {folder.stem.lower().replace("-", "==") for folder in folders}
    assert [each.partition("==")[0] for each in installed - set(pins)] == ["cardrules"]
