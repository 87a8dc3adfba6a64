"""The ledger on a real Valkey."""

import contextlib
import signal

import pytest

from tests.support.clients import RestClient
from tests.support.ledgers import KEY, LedgerTests, first_turn
from tests.support.server import running_server
from tests.support.valkey import Valkey


class TestValkey(LedgerTests):
    @pytest.fixture(scope="class")
    @classmethod
    def url(cls, tmp_path_factory):
        with Valkey(tmp_path_factory.mktemp("valkey")) as valkey:
            yield valkey.url.replace("redis:", "valkey:")


def test_games_wait_out_a_ledger_that_dies_or_hangs(tmp_path):
    with (
        Valkey(tmp_path) as valkey,
        running_server("--ledger", valkey.url, CARDRULES_KEYS=KEY) as server,
        contextlib.closing(RestClient(server.url)) as client,
    ):
        game, turn, moves = first_turn(client)
        after = client.call("ApplyMove", **turn, move=moves[0])
        by_host = {"state": after["state"], "hostToken": game["hostToken"]}

        valkey.kill()
        for error in (
            client.refusal("TimeOut", **by_host),
            client.refusal("NewGame", game="battle_line", sealed=True),
        ):
            assert (error.http_status, error.reason) == (503, "LEDGER_UNAVAILABLE")
        assert client.call("GetView", **by_host, withViews=True)["views"]
        assert client.call("NewGame", game="battle_line")["state"]

        valkey.start()
        assert client.refusal("ApplyMove", **turn, move=moves[1]).reason == "STATE_ALREADY_USED"
        assert client.call("ApplyMove", **turn, move=moves[0]) == after

        # This change reaches Valkey, but its answer does not come back in time.
        valkey.process.send_signal(signal.SIGSTOP)
        assert client.refusal("TimeOut", **by_host).reason == "LEDGER_UNAVAILABLE"
        valkey.process.send_signal(signal.SIGCONT)
        assert client.call("TimeOut", **by_host)["status"]["revision"] == 2

        log = server.log()
    assert log.count("The ledger cannot be reached") == 2
    assert valkey.password not in log
    assert "pass%20word" not in log
