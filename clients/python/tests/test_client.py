"""Needs a service behind the flaky proxy: tests/system/test_clients.py starts both."""

import asyncio
import os

import grpc
import pytest
from cardrules.v1.games_pb2 import Move
from cardrules.v1.service_pb2 import NewGameRequest, ReplayRequest
from cardrules.v1.service_pb2_grpc import RulesServiceStub
from cardrules_client import Match, open_channel, refusal_of

ADDRESS = os.environ["TEST_ADDRESS"]


@pytest.fixture
def start():
    with open_channel(ADDRESS) as channel:
        yield lambda **fields: Match.start(RulesServiceStub(channel), NewGameRequest(**fields))


def failure(call, *arguments, **fields):
    with pytest.raises(grpc.RpcError) as caught:
        call(*arguments, **fields)
    return caught.value


def test_a_key_is_sent_and_scenes_stay_in_force():
    def begin(key):
        channel = open_channel(os.environ["KEYED_ADDRESS"], api_key=key)
        setup = NewGameRequest(game="battle_line", with_scene=True)
        return Match.start(RulesServiceStub(channel), setup)

    assert refusal_of(failure(begin, "wrong")).rule == "API_KEY_REQUIRED"
    assert len(begin(os.environ["API_KEY"]).view(0).position.scene.hand) == 6


def test_a_refusal_has_its_rule_message_and_details_and_changes_nothing(start):
    match = start(game="daifugo", players=4)
    before = match.state
    refusal = refusal_of(failure(match.apply, Move(notation="play 3C 3C")))
    assert (refusal.rule, dict(refusal.details)) == ("CARD_NOT_HELD", {"cards": "3C"})
    assert "3♣" in refusal.message
    assert match.state == before


def test_a_sealed_match_shows_each_player_their_own_hand(start):
    match = start(game="battle_line", sealed=True)
    for viewer, sizes in [(0, [6, 0]), (1, [0, 6]), (None, [0, 0])]:
        assert [len(hand.cards) for hand in match.view(viewer).position.battle_line.hands] == sizes
    assert refusal_of(failure(match.view, 2)).rule == "INVALID_FIELD"


def test_a_finished_sealed_match_has_no_moves_and_refuses_more(start):
    match = start(game="battle_line", sealed=True)
    while moves := match.legal_moves():
        match.apply(moves[0])
    assert match.status.finished
    assert refusal_of(failure(match.apply, Move(notation="pass"))).rule == "GAME_OVER"


def test_a_double_tap_moves_once(start):
    match = start(game="battle_line")
    [player] = match.status.players_to_act
    move = match.legal_moves(player)[0]
    match.apply(move, player)
    assert refusal_of(failure(match.apply, move, player)).rule == "NOT_YOUR_TURN"


def test_a_host_runs_a_whole_match_proves_it_and_carries_it_over(start):
    match = start(
        game="daifugo",
        players=3,
        rules={"daifugo": {"deals": 1}},
        sealed=True,
        with_views=True,
        explain=True,
        player_names=["Aki", "Ben", "Chie"],
        carry_over={"scores": [10, 20, 30]},
    )
    assert (len(match.opening.views), match.carry_over([0, 1, 2])) == (3, None)
    with pytest.raises(RuntimeError, match="until it is over"):
        match.record()
    match.player_tokens = ()
    match.apply(match.legal_moves()[0])
    resigned = match.resign(1)
    assert (resigned.events[0].text, len(resigned.views)) == ("Ben resigns.", 3)
    match.time_out(match.status.players_to_act[0])
    while not match.status.finished:
        match.time_out()

    record = match.record()
    assert record.commitment == match.commitment
    assert match.referee.Replay(ReplayRequest(record=record)).status == match.status
    carried = match.carry_over([2, -1, 0])
    assert carried.scores == [match.status.scores[2], 0, match.status.scores[0]]
    places = match.views().spectator_view.daifugo.finished
    assert carried.previous_order == [2 - player for player in places if player != 1]


@pytest.mark.parametrize("code", ["CANCELLED", "ABORTED"])
def test_a_status_reaches_the_caller_after_any_retries(code):
    with open_channel(os.environ["FAILING_ADDRESS"]) as channel:
        error = failure(RulesServiceStub(channel).NewGame, NewGameRequest(match_id=code))
    assert error.code().name == code


@pytest.mark.parametrize("trouble", ["[lose 2]", "[outage]"])
def test_a_lost_call_is_sent_again(start, trouble):
    assert start(game="battle_line", match_id=trouble).status.match_id == trouble


def test_a_call_that_is_always_lost_is_unavailable_and_no_refusal(start):
    error = failure(start, game="battle_line", match_id="[lose 9]")
    assert (error.code(), refusal_of(error)) == (grpc.StatusCode.UNAVAILABLE, None)


def test_a_refused_call_is_not_sent_again(start):
    assert refusal_of(failure(start, game="chess", match_id="[lose 0]")).rule == "INVALID_FIELD"


def test_an_asyncio_error_has_its_refusal_too():
    async def start_chess():
        async with grpc.aio.insecure_channel(ADDRESS) as channel:
            await RulesServiceStub(channel).NewGame(NewGameRequest(game="chess"))

    assert dict(refusal_of(failure(asyncio.run, start_chess())).details) == {"field": "game"}


def test_any_other_error_is_no_refusal():
    assert refusal_of(ValueError("no")) is None
