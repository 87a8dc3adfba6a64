"""The ledger in SQLite. tests/system/test_ledger_valkey.py holds Valkey to the same tests."""

import contextlib
import sqlite3
import threading
import time

import pytest

from cardrules.referee.start import start
from cardrules_service.api.calls import CALLS_BY_NAME
from cardrules_service.api.handlers.context import Context
from cardrules_service.sealing.keys import Keyring, parse_keys
from cardrules_service.sealing.ledger import BadLedger, Ledger, open_ledger
from cardrules_service.sealing.ledger.store import Unreachable, Verdict
from cardrules_service.sealing.vault import Vault
from tests.support.ledgers import KEY, LedgerTests, first_turn, ports, reason
from tests.support.wire import eventually


class TestSqlite(LedgerTests):
    @pytest.fixture(scope="class")
    @classmethod
    def url(cls, tmp_path_factory):
        return f"sqlite:{tmp_path_factory.mktemp('台帳 1') / 'ledger.db'}"

    def test_a_game_moves_only_under_the_ledger_that_it_began_under(self, replicas, tmp_path):
        under, _ = replicas
        _, turn, moves = first_turn(under)
        with ports() as (without, _):
            assert without.call("LegalMoves", **turn)["moves"] == moves
            for call in ("TimeOut", "Resign"):
                assert without.refusal(call, **turn).reason == "LEDGER_REQUIRED"
            _, free_turn, free_moves = first_turn(without)
        with ports("--ledger", f"sqlite:{tmp_path / 'other.db'}") as (elsewhere, _):
            error = elsewhere.refusal("ApplyMove", **turn, move=moves[0])
        assert (error.status, error.reason) == ("FAILED_PRECONDITION", "NOT_IN_LEDGER")

        open_state = under.call("NewGame", game="battle_line")["state"]
        for move in free_moves[:2]:
            assert under.call("ApplyMove", **free_turn, move=move)["events"]
        for call in ("TimeOut", "Resign"):
            assert under.call(call, state=open_state, player=0)["events"]


def rows(path):
    with contextlib.closing(sqlite3.connect(path)) as database:
        return database.execute("SELECT * FROM cardrules_ledger").fetchall()


def test_it_holds_nothing_that_a_caller_knows_or_chose(tmp_path):
    ledger = open_ledger(f"sqlite:{tmp_path / 'l.db'}", 1)
    for dealt in (start("battle_line", match_id="final") for _ in range(2)):
        ledger.begin(dealt)
        ledger.record(dealt.time_out(), "0: timeout")
    one, other = rows(tmp_path / "l.db")
    assert (one[1], other[1]) == (1, 1)
    assert one[0] != other[0]
    assert one[2] != other[2]


def test_new_matches_sweep_out_the_expired(tmp_path):
    url = f"sqlite:{tmp_path / 'l.db'}"
    brief, lasting = open_ledger(url, 0.01 / 86_400), open_ledger(url, 1)
    for seed in range(50):
        brief.begin(start("battle_line", seed=seed))
    time.sleep(0.05)
    for seed in range(50, 100):
        lasting.begin(start("battle_line", seed=seed))
    assert 50 <= len(rows(tmp_path / "l.db")) < 55


def test_a_locked_file_is_unavailable_and_the_state_stays_unused(tmp_path):
    ledger, dealt = open_ledger(f"sqlite:{tmp_path / 'l.db'}", 1), start("battle_line")
    ledger.begin(dealt)
    with contextlib.closing(sqlite3.connect(tmp_path / "l.db")) as other:
        other.execute("BEGIN IMMEDIATE")
        assert reason(ledger, dealt.time_out(), "timeout") == "LEDGER_UNAVAILABLE"
    assert reason(ledger, dealt.resign(0), "0: resign") is None


@pytest.mark.long
def test_a_file_that_is_locked_at_the_start_is_used_once_it_is_free(tmp_path, caplog):
    dealt = start("battle_line")
    with contextlib.closing(sqlite3.connect(tmp_path / "l.db")) as other:
        other.execute("BEGIN EXCLUSIVE")
        ledger = open_ledger(f"sqlite:{tmp_path / 'l.db'}", 1)
    assert "database is locked" in caplog.text
    ledger.begin(dealt)
    assert reason(ledger, dealt.time_out(), "timeout") is None


def test_three_slashes_before_a_folder_start_at_the_root(tmp_path):
    open_ledger(f"sqlite://{tmp_path / 'l.db'}", 1).begin(start("battle_line"))
    assert len(rows(tmp_path / "l.db")) == 1


def test_while_the_ledger_is_down_no_call_waits_for_it_and_one_at_a_time_tries_it():
    class Silent:
        asked, is_back = 0, threading.Event()

        def advance(self, name, revision, digest):
            self.asked += 1
            if self.asked == 1 or not self.is_back.wait(60):
                raise Unreachable("timed out")
            return Verdict.ACCEPTED

    store = Silent()
    ledger, after = Ledger(store), start("battle_line").time_out()
    assert {reason(ledger, after, "timeout") for _ in range(200)} == {"LEDGER_UNAVAILABLE"}
    assert store.asked == 2
    store.is_back.set()
    eventually(lambda: reason(ledger, after, "timeout") is None)


def test_a_batch_waits_for_an_unreachable_ledger_only_once():
    class Down:
        asked = 0

        def add(self, name):
            self.asked += 1
            raise Unreachable("timed out")

    store = Down()
    context = Context(Vault(Keyring(parse_keys(KEY)), ledger=Ledger(store)), "")
    sealing = (True, True, False, True)
    calls = [{"new_game": {"game": "battle_line", "sealed": sealed}} for sealed in sealing]
    batch = CALLS_BY_NAME["Batch"]
    for batches in (1, 2):
        written = batch.write_binary(batch.answer(batch.request_type(calls=calls), context))
        statuses = [each.error.status for each in batch.response_type.FromString(written).results]
        assert statuses == ["UNAVAILABLE", "UNAVAILABLE", "", "UNAVAILABLE"]
        assert store.asked == batches


def test_a_refused_change_leaves_no_trace_on_a_batchs_meter(tmp_path):
    vault = Vault(Keyring(parse_keys(KEY)), ledger=open_ledger(f"sqlite:{tmp_path / 'l.db'}", 1))
    context = Context(vault, "")

    def call(name, **request):
        found = CALLS_BY_NAME[name]
        return found.answer(found.request_type(**request), context)

    game = call("NewGame", game="battle_line", sealed=True)
    by_host = {"state": game["state"], "host_token": game["hostToken"], "with_views": True}
    call("Resign", **by_host, player=0)
    works = []
    for refused in ({"time_out": by_host}, {}):
        context.meter.work = 0
        [result] = call("Batch", calls=[refused])["results"].as_json()
        assert (b"STATE_ALREADY_USED" in result) == bool(refused)
        works.append(context.meter.work)
    assert works[0] == works[1]


@pytest.mark.parametrize(
    ("url", "days", "words"),
    [
        ("ledger.db", 30, "it must be sqlite:FILE"),
        ("postgres://me:hunter2@localhost", 30, "it must be sqlite:FILE"),
        ("sqlite:", 30, "it needs a file"),
        ("sqlite::memory:", 30, "it needs a file"),
        ("sqlite:no/such/folder/l.db", 30, "cannot be used: unable to open"),
        ("sqlite:no/such/folder/l.db", 30, "there is no folder .*such"),
        ("sqlite:///no-such-ledger.db", 30, "two places: write sqlite:no-such-ledger.db for the"),
        ("redis+sentinel://:hunter2@localhost:26379", 30, "looks like redis.sentinel://.*/NAME"),
        ("sqlite:notes.txt", 30, "cannot be used: file is not a database"),
        ("redis://:hunter2@localhost:port", 30, "its URL cannot be read"),
        ("redis://:hunter2@localhost?colour=red", 30, "its URL cannot be read"),
        ("sqlite:l.db", 0, "days must be more than 0"),
        ("sqlite:l.db", float("nan"), "days must be more than 0"),
    ],
)
def test_a_bad_ledger_is_named_without_its_password(url, days, words, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "notes.txt").write_text("Not a database, and not to be overwritten.\n" * 9)
    with pytest.raises(BadLedger, match=words) as caught:
        open_ledger(url, days)
    assert "hunter2" not in str(caught.value)
