"""200 sealed games under a real Valkey, while players cheat, and a replica and the ledger die."""

import contextlib
import http.client
import json
import random
import re
import threading
import time
from collections import Counter, defaultdict
from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

import grpc
import pytest
import yaml
from google.protobuf import json_format

from cardrules_service.api.calls import CALLS_BY_NAME
from cardrules_service.sealing.keys import new_key
from tests.support.clients import grpc_refusal
from tests.support.cluster import HOSTS, Cluster, wait_until
from tests.support.random_games import GAME_IDS
from tests.support.shared_data import ROOT
from tests.support.valkey import Valkey

GAMES = 200
SET_UPS = {
    "daifugo": {"players": 4, "rules": {"daifugo": {"deals": 1, "twelveBomber": True}}},
    "seven_bridge": {"players": 3, "rules": {"sevenBridge": {"deals": 1}}},
    "yubokumin": {"players": 2},
}
LONGEST_GAME = 1000
LONGEST_OUTAGE_SECONDS = 120
MOVES_AN_UPSET = 5
CHEATING_SHARE = 0.05
USED = "STATE_ALREADY_USED"
CARD = re.compile(r"\b(10|[2-9AJQK])[SHDC]\b|\bJK\b|[♠♥♦♣]")


class Refusal(Exception):
    """`said` is all that the caller got."""

    def __init__(self, status, reason, said):
        self.status, self.reason, self.said = status, reason, said


class Grpc:
    """Each port gives a response as a message, with only the fields that a table reads."""

    def __init__(self, channel):
        self._channel = channel

    def call(self, name, request):
        call = CALLS_BY_NAME[name]
        try:
            body = self._channel.unary_unary(call.rpc_path)(request.SerializeToString(), timeout=60)
        except grpc.RpcError as error:
            refusal = grpc_refusal(error)
            said = f"{refusal.message} {refusal.metadata}"
            raise Refusal(refusal.status, refusal.reason, said) from None
        return call.response_type.FromString(body)


class Rest:
    def __init__(self, port):
        self._port = port

    def call(self, name, request):
        call = CALLS_BY_NAME[name]
        with contextlib.closing(http.client.HTTPConnection("127.0.0.1", self._port, 60)) as proxy:
            proxy.request("POST", call.path, json_format.MessageToJson(request, indent=None))
            try:
                response = proxy.getresponse()
                said = response.read().decode()
            except (http.client.IncompleteRead, ConnectionError):
                # The replica was killed in the middle of its answer.
                raise Refusal("UNAVAILABLE", "", "") from None
        answer = json.loads(said)
        if response.status != 200:
            raise Refusal(answer["error"]["status"], answer["error"]["details"][0]["reason"], said)
        if "moves" in answer:
            return SimpleNamespace(moves=[SimpleNamespace(**move) for move in answer["moves"]])
        wanted = {key: answer[key] for key in answer.keys() & {"state", "status", "playerTokens"}}
        return json_format.ParseDict(wanted, call.response_type())


class Table:
    """`ways_on` has, for each revision, every move and next state that the service accepted."""

    def __init__(self, number, port, racers):
        self.game, self.port = GAME_IDS[number % len(GAME_IDS)], port
        self.ways_on, self.counts, self.refusals = defaultdict(set), Counter(), set()
        self._rng, self._racers, self._past = random.Random(number), racers, []
        request = {"game": self.game, "sealed": True, **SET_UPS.get(self.game, {})}
        self.latest = self._send("NewGame", json_format.ParseDict(request, _request("NewGame")))
        self._tokens = self.latest.player_tokens

    def move(self, cheating=CHEATING_SHARE):
        status = self.latest.status
        assert status.revision < LONGEST_GAME
        player = status.players_to_act[0]
        turn = {"state": self.latest.state, "player": player, "player_token": self._tokens[player]}
        listed = [
            m.notation for m in self._send("LegalMoves", _request("LegalMoves", **turn)).moves
        ]
        # A claim or a meld whenever there is one, which keeps games short.
        eager = [each for each in listed if each.startswith(("claim", "meld", "lay"))]
        chosen = self._rng.choice(eager or listed)
        others = [each for each in listed if each != chosen]
        moves = [chosen, *self._rng.sample(others, min(1, len(others)))]
        if others and self._rng.random() < cheating:
            rival = self._racers.submit(self._apply, status.revision, turn, moves[1])
            answers = [self._apply(status.revision, turn, chosen), rival.result()]
            [self.latest] = [answer for answer in answers if answer is not None]
            self.counts["races"] += 1
        else:
            self.latest = self._apply(status.revision, turn, chosen)
        self._past.append((status.revision, turn, moves))
        if self._rng.random() < cheating:
            self.replay(self._rng.randrange(len(self._past)))

    def replay(self, index):
        """Only the very latest call may be answered again."""
        revision, turn, moves = self._past[index]
        [(made, _)] = self.ways_on[revision]
        for move in moves:
            is_latest = (revision, move) == (self._past[-1][0], made)
            assert (self._apply(revision, turn, move) is not None) == is_latest
            self.counts["sent again" if is_latest else "replays"] += 1

    def finish(self):
        while not self.latest.status.finished:
            self.move()

    def _apply(self, revision, turn, notation):
        shown = {"with_view": True, "with_legal_moves": self.game == "daifugo"}
        request = _request("ApplyMove", **turn, **shown, move={"notation": notation})
        try:
            answer = self._send("ApplyMove", request)
        except Refusal as refusal:
            if refusal.reason != USED:
                raise
            return None
        self.ways_on[revision].add((notation, answer.state))
        return answer

    def _send(self, name, request):
        """As a client should: the same call again, while the service is unavailable."""
        deadline = time.monotonic() + LONGEST_OUTAGE_SECONDS
        while True:
            try:
                return self.port.call(name, request)
            except Refusal as refusal:
                self.refusals.add((refusal.reason, refusal.said))
                if (
                    refusal.status not in ("UNAVAILABLE", "CANCELLED")
                    or time.monotonic() > deadline
                ):
                    raise
                self.counts[refusal.reason] += 1
                time.sleep(0.5)


def _request(name, **fields):
    return CALLS_BY_NAME[name].request_type(**fields)


@contextlib.contextmanager
def everyone_cheating(pool, tables):
    """Moves are under way when the block begins. Afterwards each table replays its last state."""
    begun = threading.Semaphore(0)
    over = threading.Event()

    def play(table):
        for _ in range(MOVES_AN_UPSET):
            if not table.latest.status.finished:
                table.move(cheating=0.4)
            begun.release()
        over.wait(LONGEST_OUTAGE_SECONDS)
        table.replay(-1)

    playing = [pool.submit(play, table) for table in tables]
    try:
        assert all(begun.acquire(timeout=60) for _ in tables)
        yield
    finally:
        over.set()
        for each in playing:
            each.result()


@pytest.fixture(scope="module")
def story(tmp_path_factory):
    compose = yaml.safe_load((ROOT / "deploy/compose.yaml").read_text("utf-8"))
    with contextlib.ExitStack() as stack:
        ledger = stack.enter_context(Valkey(tmp_path_factory.mktemp("ledger")))
        _, *shipped = compose["services"]["ledger"]["command"]
        assert " ".join(shipped) in " ".join(map(str, ledger.process.args))
        keys = [new_key()]
        cluster = Cluster(tmp_path_factory.mktemp("cluster"), keys, "--ledger", ledger.url)
        stack.callback(cluster.close)
        channel = grpc.insecure_channel(cluster.grpc_address, [("grpc.enable_retries", 0)])
        ports = [Grpc(stack.enter_context(channel)), Rest(cluster.http_port)]
        pool, racers = (stack.enter_context(ThreadPoolExecutor(GAMES)) for _ in range(2))
        tables = list(pool.map(lambda n: Table(n, ports[n % 2], racers), range(GAMES)))

        with everyone_cheating(pool, tables):
            cluster.replicas[0].kill()
            cluster.replicas[0].start(keys)
        with everyone_cheating(pool, tables):
            ledger.kill()
            wait_until(
                lambda: sum(table.counts["LEDGER_UNAVAILABLE"] for table in tables) >= 20,
                "calls find the ledger gone",
            )
            ledger.start()
        with ThreadPoolExecutor(8) as few:
            list(few.map(Table.finish, tables))
        yield SimpleNamespace(tables=tables, calls=cluster.calls())


def test_every_game_of_every_kind_finishes_on_both_ports(story):
    assert all(table.latest.status.finished for table in story.tables)
    kinds = Counter((table.game, type(table.port)) for table in story.tables)
    assert list(kinds.values()) == [GAMES // 10] * 10


def test_no_state_moved_on_in_two_ways(story):
    for table in story.tables:
        assert {len(ways) for ways in table.ways_on.values()} == {1}
        assert len(table.ways_on) == table.latest.status.revision
    counts = sum((table.counts for table in story.tables), Counter())
    assert min(counts["races"], counts["replays"], counts["sent again"]) > GAMES


def test_no_refusal_shows_a_card_or_depends_on_the_game(story):
    refusals = set().union(*(table.refusals for table in story.tables))
    assert [said for _, said in refusals if CARD.search(said)] == []
    # One for each port.
    assert sum(reason == USED for reason, _ in refusals) == 2


def test_both_replicas_took_moves_and_the_killed_ones_calls_went_to_the_other(story):
    moves = [call for call in story.calls if call["path"].endswith(("ApplyMove", "apply-move"))]
    answered = Counter(call["replicas"][-1] for call in moves if call["replicas"])
    assert all(answered[host] > len(moves) / 5 for host in HOSTS)
    assert list(HOSTS) in [call["replicas"] for call in story.calls]
