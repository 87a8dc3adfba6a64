import json
import shlex
import subprocess

from tests.support.shared_data import ROOT


def test_the_documented_grpcurl_command_starts_a_game(server):
    page = (ROOT / "docs/api.md").read_text("utf-8")
    [line] = [line for line in page.splitlines() if line.startswith("grpcurl ")]
    command = shlex.split(line.replace("localhost:50051", server.grpc_address))
    assert json.loads(subprocess.check_output(command))["status"]["game"] == "battle_line"
