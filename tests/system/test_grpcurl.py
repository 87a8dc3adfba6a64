import json
import shlex
import subprocess

from tests.support.shared_data import ROOT


def test_grpcurl_describes_a_method(server):
    method = "cardrules.v1.RulesService.NewGame"
    command = ["grpcurl", "-plaintext", server.grpc_address, "describe", method]
    assert "rpc NewGame" in subprocess.check_output(command, text=True)


def test_the_documented_grpcurl_command_starts_a_game(server):
    page = (ROOT / "docs/api.md").read_text("utf-8")
    [line] = [line for line in page.splitlines() if line.startswith("grpcurl ")]
    command = shlex.split(line.replace("localhost:50051", server.grpc_address))
    assert json.loads(subprocess.check_output(command))["status"]["game"] == "battle_line"
