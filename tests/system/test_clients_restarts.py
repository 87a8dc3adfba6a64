"""The Python client plays on, in eight threads, while the service is replaced six times."""

import contextlib
import subprocess
import sys
import sysconfig

from tests.support.checkout import copy_of
from tests.support.flaky_proxy import flaky_proxy
from tests.support.server import clean_environment, running_server

RESTARTS = 6
SITE_PACKAGES = sysconfig.get_path("purelib")
# For each line that it reads, it waits until more calls have been answered. An error ends it.
PLAYERS = """
import os, sys, threading, traceback
from cardrules.v1.service_pb2 import NewGameRequest
from cardrules.v1.service_pb2_grpc import RulesServiceStub
from cardrules_client import Match, open_channel

referee, moved = RulesServiceStub(open_channel(sys.argv[1])), threading.Event()

def play():
    try:
        while True:
            match = Match.start(referee, NewGameRequest(game="battle_line"))
            while moves := match.legal_moves():
                match.apply(moves[0])
                moved.set()
    except Exception:
        traceback.print_exc()
        os._exit(1)

for _ in range(8):
    threading.Thread(target=play, daemon=True).start()
for _ in sys.stdin:
    for _ in range(100):
        moved.clear()
        moved.wait()
    print("playing", flush=True)
os._exit(0)
"""


def test_no_call_fails_through_restarts(tmp_path):
    client = copy_of(tmp_path / "source", "clients/python", "service") / "clients/python"
    install = [sys.executable, "-m", "pip", "install", "--quiet", "--no-deps", "--target", tmp_path]
    subprocess.run([*install, client], check=True)
    with contextlib.ExitStack() as stack:
        server = stack.enter_context(running_server())
        proxy = stack.enter_context(flaky_proxy(server.grpc_address))
        players = subprocess.Popen(
            [sys.executable, "-S", "-c", PLAYERS, proxy.address],
            # Without the site's hooks, `cardrules` is the client's package and not the engine.
            env=clean_environment(PYTHONPATH=f"{tmp_path}:{SITE_PACKAGES}"),
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
        )
        stack.enter_context(players)

        def keep_playing():
            print(file=players.stdin, flush=True)
            return players.stdout.readline() == "playing\n"

        assert keep_playing()
        for _ in range(RESTARTS):
            # The next one is up first, so that the test does not depend on how quickly it starts.
            old, server = server, stack.enter_context(running_server())
            host, port = server.grpc_address.rsplit(":", 1)
            proxy.upstream = host, int(port)
            old.process.terminate()
            old.process.wait()
            assert keep_playing()
    assert players.returncode == 0
