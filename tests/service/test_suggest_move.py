import base64

import pytest

import cardrules


def test_a_suggestion_is_the_engines_and_can_be_sent_back(client):
    state = client.call("NewGame", game="seven_bridge", players=2, seed=1)["state"]
    state = client.call("ApplyMove", state=state, move={"notation": "draw"})["state"]
    answer = client.call("SuggestMove", state=state, seed=9, budget=500)
    expected = cardrules.suggest_move(cardrules.load(base64.b64decode(state)), seed=9, budget=500)
    assert (answer["player"], answer["move"]["notation"]) == (0, str(expected))
    assert client.call("ApplyMove", state=state, move=answer["move"])["status"]["revision"] == 2


def test_the_events_of_earlier_answers_go_back_as_the_history(client):
    answer = client.call("NewGame", game="daifugo", preset="uecda", seed=4, explain=True)
    game = cardrules.new_game("daifugo", preset="uecda", seed=4)
    sent, told = answer["events"], game.events
    while len(told) < 50 or len(game.legal_moves()) < 3:
        move = {"notation": str(cardrules.suggest_move(game, budget=1))}
        answer = client.call("ApplyMove", state=answer["state"], move=move, explain=True)
        game = game.apply(move["notation"])
        sent, told = sent + answer["events"], told + game.events
    asked = {"state": answer["state"], "candidates": 2, "budget": 1500}
    values = [
        one["value"] for one in client.call("SuggestMove", **asked, history=sent)["candidates"]
    ]
    expected = cardrules.weigh_moves(game, candidates=2, budget=1500, history=told)
    assert values == [round(one.value, 4) for one in expected]
    assert expected != cardrules.weigh_moves(game, candidates=2, budget=1500)
    for wrong in (sent + sent[2:], [{"yubokumin": {}}]):
        refusal = client.refusal("SuggestMove", **asked, history=wrong)
        assert (refusal.reason, "history[" in refusal.message) == ("INVALID_FIELD", True)


@pytest.mark.parametrize(
    ("request_", "reason"),
    [
        ({"budget": 0}, "INVALID_FIELD"),
        ({"budget": 100_001}, "INVALID_FIELD"),
        ({"player": 1}, "NOT_YOUR_TURN"),
    ],
)
def test_a_budget_out_of_range_or_a_player_out_of_turn_is_refused(client, request_, reason):
    state = client.call("NewGame", game="battle_line")["state"]
    assert client.refusal("SuggestMove", state=state, **request_).reason == reason


def test_in_a_sealed_game_a_suggestion_needs_the_players_token(client):
    game = client.call("NewGame", game="battle_line", sealed=True)
    asked, (own, other) = {"state": game["state"], "budget": 50}, game["playerTokens"]
    assert client.refusal("SuggestMove", **asked).status == "UNAUTHENTICATED"
    assert client.refusal("SuggestMove", **asked, playerToken=other).status == "PERMISSION_DENIED"
    assert client.call("SuggestMove", **asked, playerToken=own)["move"]["notation"]


def test_candidates_are_the_engines_with_the_compared_move_among_them(client):
    hands = [{"cards": ["5S", "2D"]}, {"cards": ["8S", "2H"]}]
    position = {"daifugo": {"hands": hands}}
    state = client.call("NewGame", game="daifugo", position=position)["state"]
    answer = client.call("SuggestMove", state=state, compare={"notation": "play 5s"})
    weighed = [
        (one["move"]["notation"], one["value"], one["isCertain"]) for one in answer["candidates"]
    ]
    assert weighed == [("play 2D", 1, True), ("play 5S", 0, True)]
    assert answer["candidates"][0]["move"] == answer["move"]
    assert client.call("SuggestMove", state=state)["candidates"] == []
    illegal = client.refusal("SuggestMove", state=state, compare={"notation": "play 5C"})
    assert illegal.reason == "CARD_NOT_HELD"
    for count in (-1, 17):
        assert (
            client.refusal("SuggestMove", state=state, candidates=count).reason == "INVALID_FIELD"
        )


def test_a_replay_gives_the_state_after_each_step_for_a_review(client):
    record = {"version": 1, "game": "seven_bridge", "players": 2, "seed": 1}
    record["moves"] = ["draw", "timeout"]
    steps = client.call("Replay", record=record, withSteps=True, withStates=True)["steps"]
    expected = [step.game.dump() for step in cardrules.replay(record).steps]
    assert [base64.b64decode(step["state"]) for step in steps] == expected
    assert "state" not in client.call("Replay", record=record, withSteps=True)["steps"][0]
    assert client.refusal("Replay", record=record, withStates=True).reason == "INVALID_FIELD"
