"""Copies of a card, lists of piles, private values and events, and teams that form in play."""

import contextlib
import pickle
from random import Random

import pytest

import cardrules
from cardrules.plugin import JOKER, JOKER_RANK, Lies, rank_of, suit_of
from cardrules.plugin.board import board_fields
from cardrules.testing import Simulation
from cardrules.testing.random_games import random_move
from cardrules_service.sealing.keys import new_key
from tests.engine.plugins.installing import each_count_of_players, installed
from tests.engine.plugins.two_decks import Rummy
from tests.support.clients import GrpcClient, RestClient
from tests.support.server import run_cardrules, running_server

GAMES = {"two_decks": "two_decks:TwoDecks", "secret_ally": "secret_ally:SecretAlly"}
SECRET = {"secret": True}


@pytest.fixture(scope="module", autouse=True)
def python_path(tmp_path_factory):
    entries = [f"{name} = {target}" for name, target in GAMES.items()]
    with installed(tmp_path_factory.mktemp("site"), *entries) as path:
        yield path


class TestTwoDecks(Simulation):
    game = "two_decks"
    pytest_generate_tests = each_count_of_players(3)
    moments_each = 60


class TestSecretAlly(Simulation):
    game = "secret_ally"
    pytest_generate_tests = each_count_of_players(4)
    moments_each = 60
    revealing_events = ("peeked",)


def rummy(*hands, **more):
    """The stock begins with the 5♦."""
    piles = [{"cards": hand.split()} for hand in hands]
    stock = {"cards": ["5D"], "hidden": 33 - len(" ".join(hands).split())}
    return cardrules.new_game("two_decks", position={"hands": piles, "stock": stock, **more})


def test_a_joker_is_no_jack_and_no_king():
    assert (rank_of(JOKER), suit_of(JOKER)) == (JOKER_RANK, "")
    assert JOKER_RANK > rank_of("AS") > rank_of("JS") == 11


def test_copies_of_a_card_are_listed_once_and_counted():
    game = rummy("2S 2S 2H JK", "2H 3H")
    assert list(map(str, game.legal_moves())) == [
        *("meld 2S 2S 2H", "meld 2S 2S JK", "meld 2S 2H JK"),
        *("discard 2S", "discard 2H", "discard JK"),
    ]
    assert len(game.legal_moves(cards=["2S", "2S"])) == 2
    assert not any(game.legal_moves(cards=["2S"] * count) for count in range(3, 9))
    for move, lacking in [("meld 2H 2H 2S", "2H"), ("meld 2S 2S 2S", "2S"), ("meld JK JK", "JK")]:
        refusal = game.validate(move)
        assert (refusal.rule, refusal.details) == ("CARD_NOT_HELD", {"cards": lacking})
    after = game.apply("meld ジョーカー ２♠ s2")
    assert after.view()["melds"] == [{"cards": ["2S", "2S", "JK"], "hidden": 0}]
    assert after.explained_events()[0]["text"] == "Player 0 melds 2♠ 2♠ Joker."


def test_a_position_cannot_have_more_copies_than_the_game():
    with pytest.raises(cardrules.InvalidArgument, match="2S is listed more than 2 times"):
        rummy("2S 2S", "2S")


def test_a_player_alone_sees_what_they_received_until_their_next_move():
    game = rummy("2S 2S 2H 3S 5D", "2H 3H").apply("discard 3S")
    assert [game.view(reader)["received"] for reader in (0, 1, None)] == [["5D"], [], []]
    game = cardrules.load(game.apply("discard 3H").dump())
    assert game.view(0)["received"] == ["5D"]
    assert game.apply("meld 2S 2S 2H").view(0)["received"] == []


def test_labels_and_how_a_pile_lies_are_declared():
    listed = next(game for game in cardrules.list_games() if game["id"] == "two_decks")
    assert {"field": "discardPile", "names": {"en": "Discards", "ja": "捨て札"}} in listed["labels"]
    lies = {field.name: field.lies for field in board_fields(Rummy) if field.lies}
    assert lies == {
        "hands": Lies.HAND,
        "stock": Lies.STACK,
        "discard_pile": Lies.STACK,
        "melds": Lies.ROW,
    }


def after_bids(*bids):
    """Player 2 is the ally."""
    roles = [{"value": "ally" if player == 2 else "commoner"} for player in range(4)]
    position = cardrules.new_game("secret_ally", 4, seed=1).view(reveal_all=True) | {"roles": roles}
    game = cardrules.new_game("secret_ally", position=position, seed=1)
    for player, bid in enumerate(bids):
        game = game.apply(f"bid {bid}", player)
    return game


def test_a_private_value_is_in_its_players_view_alone_and_not_in_the_states_length():
    game = after_bids(200)
    assert game.view(0)["bids"] == [{"value": 200}, SECRET, SECRET, SECRET]
    assert game.view()["bids"] == game.view()["roles"] == [SECRET] * 4
    assert "declarer" not in game.view()
    assert len(game.dump()) == len(after_bids(0).dump())


def test_a_game_from_a_view_draws_the_secrets_in_every_way_that_the_rules_allow():
    view = after_bids(1).view(0)
    guesses = [cardrules.new_game("secret_ally", position=view, seed=seed) for seed in range(20)]
    roles = [[each["value"] for each in game.view(reveal_all=True)["roles"]] for game in guesses]
    assert {each.count("ally") for each in roles} == {1}
    assert {each.index("ally") for each in roles} == {1, 2, 3}


def test_a_move_names_a_suit_and_a_player_and_one_player_is_told_a_card():
    game = after_bids(0, 200, 1, 0)
    move = game.resolve("call ＠２ ♥")
    assert (str(move), move.typed()) == ("call H @2", {"call": {"suit": "H", "player": 2}})
    assert game.resolve(move.typed()) == game.resolve(pickle.loads(pickle.dumps(move))) == move
    assert game.validate("call H @1").rule == "NOT_A_MOVE_NOW"
    assert game.validate({"call": {"suit": "X", "player": 2}}).rule == "UNREADABLE_MOVE"
    assert game.apply("call nt @0").explained_events()[0]["text"] == "The call is no trumps."
    after = game.apply(move)
    assert after.explained_events() == [{"called": {"suit": "H"}, "text": "The call is ♥."}]
    assert (after.view()["declarer"], after.view()["trumps"]) == (1, "H")
    [peek] = after.private_events(1, explain=True, language="ja")
    assert peek["peeked"]["card"] in after.view(2)["hands"][2]["cards"]
    assert peek["text"].endswith("が見えました。")
    assert [after.private_events(player) for player in (0, 2, 3)] == [[], [], []]


def test_teams_form_in_play_and_a_side_that_has_resigned_loses_then():
    game = after_bids(0, 200, 1, 0).apply("call H @2")

    def sides(game):
        return sorted(row["players"] for row in game.view(explain=True)["facts"]["standings"])

    assert sides(game) == [[0], [1], [2], [3]]
    assert sides(game.time_out().time_out().time_out().time_out()) == [[0, 3], [1, 2]]
    game = game.resign(1).resign(2).time_out(0)
    assert not game.finished
    end = cardrules.load(game.time_out(3).dump())
    assert (end.end_reason, end.winners) == ("RESIGNATION", [0, 3])


@pytest.mark.parametrize("game_id", GAMES)
def test_the_bot_plays_a_match_whose_record_replays(game_id):
    game, moves = cardrules.new_game(game_id, 3, seed=2), []
    while not game.finished:
        move = cardrules.suggest_move(game, budget=200)
        moves.append(f"{game.players_to_act[0]}: {move}")
        game = game.apply(move)
    record = {"version": 2, "game": game_id, "players": 3, "secret": game.secret, "moves": moves}
    assert cardrules.replay(record).game == game


@pytest.fixture(scope="module")
def service(python_path):
    with running_server(CARDRULES_KEYS=new_key(), PYTHONPATH=python_path) as running:
        yield running


@pytest.mark.long
@pytest.mark.parametrize("over_grpc", [False, True])
def test_a_sealed_game_tells_a_private_event_in_its_readers_view_alone(service, over_grpc):
    client = GrpcClient(service.grpc_address) if over_grpc else RestClient(service.url)
    with contextlib.closing(client):
        answer = client.call("NewGame", game="secret_ally", players=3, sealed=True, withViews=True)
        tokens, host = answer["playerTokens"], answer["hostToken"]
        assert sum("readerOnly" in view["position"] for view in answer["views"]) == 1
        for player, bid in enumerate([200, 0, 1]):
            asked = {"state": answer["state"], "player": player, "playerToken": tokens[player]}
            answer = client.call("ApplyMove", **asked, move={"notation": f"bid {bid}"})
        asked = {"state": answer["state"], "explain": True}
        asked["move"] = {"custom": {"call": {"suit": "S", "player": 1}}}
        own = client.call("ApplyMove", **asked, playerToken=tokens[0], withView=True)
        hosts = client.call("ApplyMove", **asked, hostToken=host, withViews=True)
        assert [list(event["custom"]) for event in own["events"]] == [["called"]]
        assert own["position"]["custom"]["bids"] == [{"value": 200}, SECRET, SECRET]
        assert own["position"]["readerOnly"]["events"][0]["text"].startswith("You see ")
        views = [view["position"] for view in hosts["views"]] + [hosts["spectatorView"]]
        assert ["readerOnly" in view for view in views] == [True, False, False, False]
        assert client.call("NewGame", game="secret_ally", position=own["position"])["state"]


@pytest.mark.long
@pytest.mark.parametrize("game_id", GAMES)
def test_the_service_plays_a_match_as_the_engine_does(service, game_id):
    game, rng = cardrules.new_game(game_id, 3, seed=3), Random(1)
    with contextlib.closing(GrpcClient(service.grpc_address)) as client:
        answer = client.call("NewGame", game=game_id, players=3, seed=3)
        while not game.finished:
            move, player = random_move(game, rng), game.players_to_act[0]
            game = game.apply(move)
            asked = {"state": answer["state"], "move": {"custom": move.typed()}, "withView": True}
            answer = client.call("ApplyMove", **asked)
            assert answer["position"]["custom"] == game.view(player)


@pytest.mark.long
@pytest.mark.parametrize("game_id", GAMES)
def test_the_service_conforms_to_itself(service, python_path, game_id):
    command = ["conform", "--game", game_id, "--target", service.url, "--turns", "100"]
    ran = run_cardrules(*command, PYTHONPATH=python_path)
    assert ran.returncode == 0, ran.stdout + ran.stderr
