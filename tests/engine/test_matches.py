"""What is the same for every game: resigning, time-outs, names, the commitment and records."""

from hashlib import sha256

import pytest

import cardrules
from tests.support.random_games import GAME_IDS

NAMES = ["Aki", "Ben", "Chie", "Dai"]


def daifugo(*hands, **position):
    piles = [{"cards": hand.split()} for hand in hands]
    return cardrules.new_game("daifugo", deals=1, position={"hands": piles, **position})


def refusal(call, *arguments):
    with pytest.raises(cardrules.IllegalMove) as caught:
        call(*arguments)
    return caught.value.rule


@pytest.mark.parametrize("game_id", [name for name in GAME_IDS if name != "daifugo"])
@pytest.mark.parametrize("leaver", [0, 1])
def test_of_two_players_the_one_who_stays_wins(game_id, leaver):
    game = cardrules.new_game(game_id, 2, seed=1)
    end = game.resign(leaver)
    assert (end.winners, end.resigned, end.end_reason) == ([1 - leaver], [leaver], "RESIGNATION")
    assert (end.revision, end.players_to_act, end.scores) == (1, [], game.scores)
    assert end.view(reveal_all=True) == game.view(reveal_all=True)
    assert [event["text"] for event in end.explained_events("en", NAMES[:2])] == [
        f"{NAMES[leaver]} resigns.",
        f"{NAMES[1 - leaver]} wins, because {NAMES[leaver]} resigned.",
    ]
    assert refusal(end.resign, leaver) == "ALREADY_RESIGNED"
    assert refusal(end.resign, 1 - leaver) == refusal(end.time_out) == "GAME_OVER"
    assert cardrules.load(end.dump()).winners == end.winners


def test_the_referee_moves_for_a_resigned_player_inside_the_call_that_gives_them_the_turn():
    game = daifugo("3S 9S", "4S KS", "5S QS").resign(1)
    assert game.events == [{"resigned": {"player": 1}}]
    game = game.apply("play 3S")
    assert (game.revision, game.players_to_act) == (2, [2])
    assert game.events[-1] == {"passed": {"player": 1}}
    assert refusal(game.apply, "pass", 1) == refusal(game.time_out, 1) == "NOT_YOUR_TURN"


def test_a_resigned_player_does_not_win_whatever_the_scores():
    game = daifugo("3S", "4S KS", "5S", scores=[0, 50, 0]).resign(1)
    end = game.apply("play 3S").apply("play 5S")
    assert (end.scores, end.winners, end.end_reason) == ([2, 50, 1], [0], "LAST_DEAL")
    assert end.view(explain=True)["facts"]["standings"] == [
        {"place": 1, "players": [0], "score": 2, "resigned": False},
        {"place": 2, "players": [2], "score": 1, "resigned": False},
        {"place": 3, "players": [1], "score": 50, "resigned": True},
    ]


def test_those_who_tie_share_a_place():
    game = daifugo("3S", "4S", "5S", "6S", scores=[1, 3, 1, 0])
    standings = game.view(explain=True)["facts"]["standings"]
    assert [(row["place"], row["players"]) for row in standings] == [
        (1, [1]), (2, [0]), (2, [2]), (4, [3]),
    ]  # fmt: skip


def test_a_time_out_plays_one_whole_turn_as_one_revision():
    game = cardrules.new_game("seven_bridge", 2, seed=1)
    mover = game.players_to_act[0]
    late = game.time_out(mover)
    assert (late.revision, late.players_to_act) == (1, [1 - mover])
    assert late.events[0] == {"timedOut": {"player": mover}}
    assert late.view(mover)["hands"][mover] == game.view(mover)["hands"][mover]
    assert late == game.time_out()


def test_only_a_state_that_needs_it_leaves_the_first_format():
    game = cardrules.new_game("daifugo", 4, seed=1, preset="popular")
    assert [moment.dump()[0] for moment in (game, game.time_out(), game.resign(0))] == [1, 1, 2]


def test_the_commitment_is_the_digest_of_the_secret_that_deals_the_game_again():
    game = cardrules.new_game("battle_line")
    digest = sha256(b"cardrules commitment\0" + bytes.fromhex(game.secret)).hexdigest()
    assert game.commitment == game.time_out().commitment == digest
    assert cardrules.new_game("battle_line", secret=f" {game.secret.upper()}\r\n") == game


def test_a_record_names_players_however_people_type_it():
    game = cardrules.new_game("daifugo", 4, seed=1)
    first = game.players_to_act[0]
    record = {"version": 2, "game": "daifugo", "players": 4, "secret": game.secret}
    moves = [f"{first}: timeout", "ｐａｓｓ", f" {first} ： Resign "]
    played = cardrules.replay({**record, "commitment": game.commitment.upper(), "moves": moves})
    assert played.legal
    assert [(step.player, step.notation) for step in played.steps] == [
        (first, "timeout"), ((first + 1) % 4, "pass"), (first, "resign"),
    ]  # fmt: skip
    assert played.game == game.time_out().apply("pass").resign(first)
    stopped = cardrules.replay({**record, "moves": [f"{(first + 1) % 4}: pass"]})
    assert (stopped.violation.rule, stopped.game) == ("NOT_YOUR_TURN", game)


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"commitment": "00" * 32}, "commitment: is not the one that belongs to the secret"),
        (
            {"commitment": "00" * 32, "position": {"battleLine": {"hands": [{"hidden": 6}] * 2}}},
            "commitment: cannot be used with position",
        ),
        ({"version": 1}, "secret: is for a record of version 2"),
        ({"version": 3}, "version: is 3, and this release reads records of versions 1 to 2"),
        ({"secret": "abc"}, "secret: must be 64 hex digits"),
        ({"seed": 1}, "secret: takes the place of seed"),
        ({"secret": None}, "seed: is needed"),
        ({"carryOver": {}}, "carryOver: is not for battle_line, which is a game of one deal"),
    ],
)
def test_a_record_that_starts_no_game_is_refused_with_the_cause(change, message):
    with pytest.raises(cardrules.InvalidArgument, match=message):
        cardrules.replay({"version": 2, "game": "battle_line", "secret": "ab" * 32, **change})


def test_names_go_into_refusals_as_they_are():
    game = daifugo("3S", "4S", "5S")
    assert game.validate("pass", 1).message == "It is player 0's turn, not player 1's."
    named = game.validate("pass", 1, player_names=["{turn}", "\ufeff <b>é ", ""])
    assert named.message == "It is {turn}'s turn, not <b>é's."
    assert named.details == {"player": "1", "turn": "0"}
    assert game.resign(2).explained_events(player_names=["a"])[0]["text"] == "Player 2 resigns."
    assert game.resign(0).explained_events(player_names=["a"])[0]["text"] == "a resigns."


@pytest.mark.parametrize(
    ("name", "cause"),
    [("x" * 41, "has 41 characters; the limit is 40"), ("a\nb", "U+000A"), ("a\u202eb", "U+202E")],
)
def test_a_name_is_one_short_line(name, cause):
    with pytest.raises(cardrules.InvalidArgument) as caught:
        daifugo("3S", "4S", "5S").view(explain=True, player_names=["Aki", name])
    assert caught.value.field == "playerNames[1]"
    assert cause in caught.value.cause
