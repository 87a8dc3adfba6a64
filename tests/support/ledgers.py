"""What must hold under any ledger. A test class inherits it, and gives the fixture `url`."""

import contextlib
import json
import random
import threading
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from cardrules.referee.start import start
from cardrules_service.api.errors import CallError
from cardrules_service.sealing.keys import new_key
from cardrules_service.sealing.ledger import open_ledger
from tests.support.clients import GrpcClient, Refused, RestClient
from tests.support.server import running_server

KEY = new_key()


@contextlib.contextmanager
def ports(*flags):
    with (
        running_server(*flags, CARDRULES_KEYS=KEY) as server,
        contextlib.closing(RestClient(server.url)) as rest,
        contextlib.closing(GrpcClient(server.grpc_address)) as rpc,
    ):
        yield rest, rpc


def first_turn(client, **request):
    """A sealed game, what its first player sends, and their moves."""
    game = client.call("NewGame", game="battle_line", sealed=True, **request)
    turn = {"state": game["state"], "player": 0, "playerToken": game["playerTokens"][0]}
    return game, turn, client.call("LegalMoves", **turn)["moves"]


def reason(ledger, moment, entry):
    try:
        ledger.record(moment, entry)
    except CallError as error:
        return error.reason
    return None


class LedgerTests:
    @pytest.fixture(scope="class")
    @classmethod
    def replicas(cls, url):
        """Two processes, which share nothing but the key and the ledger."""
        with ports("--ledger", url) as (rest, _), ports("--ledger", url) as (_, rpc):
            yield rest, rpc

    def test_the_latest_call_gets_the_same_answer_from_any_replica(self, replicas):
        one, other = replicas
        game, turn, moves = first_turn(one)
        answer = one.call("ApplyMove", **turn, move=moves[0], withView=True)
        assert other.call("ApplyMove", **turn, move=moves[0], withView=True) == answer
        by_host = {"state": game["state"], "hostToken": game["hostToken"]}
        typed_again = other.call("ApplyMove", **by_host, move={"notation": moves[0]["notation"]})
        assert typed_again["state"] == answer["state"]

    def test_any_other_change_is_refused_in_the_same_words(self, replicas):
        one, other = replicas
        game, turn, moves = first_turn(one)
        after = other.call("ApplyMove", **turn, move=moves[-1])
        waiting = {"state": game["state"], "player": 1, "playerToken": game["playerTokens"][1]}
        errors = [
            *(one.refusal("ApplyMove", **turn, move=move, withView=True) for move in moves[:9]),
            one.refusal("TimeOut", **turn),
            one.refusal("Resign", **turn),
            one.refusal("Resign", **waiting),
        ]
        other.call("TimeOut", state=after["state"], hostToken=game["hostToken"])
        errors.append(one.refusal("ApplyMove", **turn, move=moves[-1]))
        [told] = {(e.status, e.http_status, e.reason, e.message, str(e.metadata)) for e in errors}
        assert told[:3] == ("ABORTED", 409, "STATE_ALREADY_USED")
        assert other.refusal("Resign", **turn).status == "ABORTED"

    def test_a_refused_call_does_not_use_the_state(self, replicas):
        client, _ = replicas
        _, turn, moves = first_turn(client)
        client.refusal("ApplyMove", **turn, move={"notation": "pass"})
        client.refusal("ApplyMove", **turn, move=moves[0], withViews=True)
        client.refusal("ApplyMove", **turn, move=moves[0], playerNames=["x" * 41])
        client.refusal("Resign", **turn | {"player": 1})
        assert client.call("ValidateMove", **turn, move=moves[0])["legal"]
        assert client.call("SuggestMove", **turn, budget=10)["move"]
        assert client.call("ApplyMove", **turn, move=moves[1])["status"]["revision"] == 1

    def test_a_batch_is_no_way_round_it(self, replicas):
        for client in replicas:
            _, turn, moves = first_turn(client)
            # Enough calls for the batch to be put off half-way, and run again.
            calls = [{"applyMove": turn | {"move": moves[0]}}, *[{"legalMoves": turn}] * 30]
            calls += [{"applyMove": turn | {"move": move}} for move in moves[1:4]]
            results = client.call("Batch", calls=calls)["results"]
            assert results[0]["applyMove"]["status"]["revision"] == 1
            assert [each["error"]["reason"] for each in results[-3:]] == ["STATE_ALREADY_USED"] * 3
            assert client.call("Batch", calls=calls)["results"] == results

    def test_of_racing_moves_one_wins(self, replicas):
        racers = 8
        for _ in range(5):
            _, turn, moves = first_turn(replicas[0])
            ready = threading.Barrier(racers)

            def race(at, turn=turn, moves=moves, ready=ready):
                ready.wait()
                try:
                    return replicas[at % 2].call("ApplyMove", **turn, move=moves[at]) and "won"
                except Refused as error:
                    return error.reason

            with ThreadPoolExecutor(racers) as pool:
                outcomes = sorted(pool.map(race, range(racers)))
            assert outcomes == ["STATE_ALREADY_USED"] * (racers - 1) + ["won"]

    def test_a_match_cannot_pose_as_another_by_its_id(self, replicas):
        client, _ = replicas
        _, turn, moves = first_turn(client, matchId="final")
        client.call("ApplyMove", **turn, move=moves[0])
        _, twin_turn, twin_moves = first_turn(client, matchId="final")
        assert client.refusal("ApplyMove", **turn, move=moves[1]).reason == "STATE_ALREADY_USED"
        assert client.call("ApplyMove", **twin_turn, move=twin_moves[1])["events"]

    def test_a_whole_game_is_played_under_it(self, replicas):
        client = replicas[1]
        game = client.call("NewGame", game="battle_line", sealed=True)
        end = client.play_to_the_end(game, random.Random(1))
        view = client.call("GetView", state=end["state"], revealAll=True)
        assert view["hasLedger"]
        assert view["secret"] not in json.dumps(end)

    def test_an_idle_match_expires_and_a_busy_one_does_not(self, url):
        brief, lasting = open_ledger(url, 0.05 / 86_400), open_ledger(url, 1)
        idle, busy = start("battle_line"), start("battle_line")
        brief.begin(idle)
        lasting.begin(busy)
        time.sleep(0.1)
        assert reason(lasting, idle.time_out(), "timeout") == "NOT_IN_LEDGER"
        # Each change gives the entry a whole new lifetime: here a short one.
        assert reason(brief, busy.time_out(), "timeout") is None
        time.sleep(0.1)
        assert reason(lasting, busy.time_out().time_out(), "timeout") == "NOT_IN_LEDGER"

    def test_a_ledger_that_lost_its_last_writes_takes_the_newest_state(self, url):
        ledger, dealt = open_ledger(url, 1), start("battle_line")
        ledger.begin(dealt)
        assert reason(ledger, dealt.time_out().time_out().time_out(), "timeout") is None
        assert reason(ledger, dealt.time_out(), "timeout") == "STATE_ALREADY_USED"
