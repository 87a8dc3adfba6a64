import base64
import random

import pytest

import cardrules
from cardrules.registry import find_game
from tests.support.random_games import GAME_IDS

HANDS = {"hands": [{"cards": ["7H", "JS"]}, {"cards": ["2C"]}], "stock": {"cards": ["9D"]}}
PLAY = {"notation": "play 7H 0", "battleLine": {"play": {"card": "7H", "flag": 0}}}


@pytest.fixture
def state(client):
    return client.call("NewGame", game="battle_line", position={"battleLine": HANDS})["state"]


def one_deal(game_id):
    listing = find_game(game_id).listing
    has_deals = any(option.name == "deals" for option in listing.options)
    rules = {listing.json_name: {"deals": 1} if has_deals else {}}
    return {"game": game_id, "players": listing.min_players, "rules": rules}


@pytest.mark.parametrize("game_id", GAME_IDS)
def test_both_ports_play_the_same_whole_game(rest, rpc, game_id):
    started = rest.call("NewGame", **one_deal(game_id), seed=3)
    assert started == rpc.call("NewGame", **one_deal(game_id), seed=3)
    end = rest.play_to_the_end(started, random.Random(1))
    assert end == rpc.play_to_the_end(started, random.Random(1))
    assert end["status"]["winners"]
    assert rpc.call("LegalMoves", state=end["state"]) == {"moves": []}


def test_an_open_state_is_the_engines_dump(client):
    started = client.call("NewGame", game="daifugo", players=4, preset="local", seed=2**64 - 1)
    game = cardrules.new_game("daifugo", players=4, preset="local", seed=2**64 - 1)
    assert base64.b64decode(started["state"]) == game.dump()
    assert started["status"]["matchId"] == game.match_id


def test_seed_zero_is_a_seed_and_no_seed_is_a_new_deal_each_time(client):
    def states(**seed):
        return {client.call("NewGame", game="battle_line", **seed)["state"] for _ in range(2)}

    assert (len(states(seed=0)), len(states())) == (1, 2)


def test_a_match_keeps_the_id_that_it_was_given(client):
    started = client.call("NewGame", game="battle_line", matchId="卓 <1>")
    assert client.call("GetView", state=started["state"])["status"]["matchId"] == "卓 <1>"


def test_options_override_the_preset_and_come_back_resolved(client):
    rules = {"daifugo": {"revolution": False, "deals": 2}}
    started = client.call("NewGame", game="Daifugō", players=3, preset="LOCAL", rules=rules)
    resolved = client.call("GetView", state=started["state"])["rules"]["daifugo"]
    expected = {"revolution": False, "deals": 2, "miyakoOchi": True, "jokers": 1}
    assert expected.items() <= resolved.items()


def test_a_move_is_taken_in_either_form_or_both(client, state):
    forms = [
        PLAY,
        {"notation": "ＰＬＡＹ　♥️７、０"},
        {"battleLine": {"play": {"card": "h7"}}},
        PLAY | {"notation": "play h7 0"},
    ]
    for move in forms:
        assert client.call("ValidateMove", state=state, move=move) == {"legal": True, "move": PLAY}


@pytest.mark.parametrize(
    ("move", "words"),
    [
        (PLAY | {"notation": "play 7H 1"}, "play 7H 1"),
        ({"daifugo": {"pass": {}}}, "not a move of battle_line"),
        ({"battleLine": {}}, "No move"),
        ({}, "No move"),
        ({"battleLine": {"play": {"card": "7H 3"}}}, "not a card"),
        ({"notation": "play 7H " + "9" * 900}, "not a whole number"),
        ({"notation": "x" * 1001}, "at most 1000"),
    ],
)
def test_an_unreadable_move_is_an_answer_to_validate_and_an_error_to_apply(
    client, state, move, words
):
    answer = client.call("ValidateMove", state=state, move=move)
    assert (answer["legal"], answer["violation"]["rule"]) == (False, "UNREADABLE_MOVE")
    error = client.refusal("ApplyMove", state=state, move=move)
    assert (error.status, error.reason) == ("INVALID_ARGUMENT", "UNREADABLE_MOVE")
    assert words in error.message


def test_the_turn_is_checked_before_the_move_is_read(client, state):
    error = client.refusal("ApplyMove", state=state, player=1, move={"daifugo": {}})
    assert (error.status, error.reason) == ("FAILED_PRECONDITION", "NOT_YOUR_TURN")
    assert error.metadata == {"player": "1", "turn": "0"}
    assert client.call("LegalMoves", state=state, player=1) == {"player": 1, "moves": []}


def test_cards_narrow_the_list(client, state):
    def listed(*cards):
        return [m["notation"] for m in client.call("LegalMoves", state=state, cards=cards)["moves"]]

    assert listed("♠ｊ") == [f"play JS {flag}" for flag in range(7)]
    assert listed("JS", "7H") == listed("2C") == []


def test_a_turn_can_be_one_call(client):
    rules = {"battleLine": {"manualClaims": True}}
    started = client.call(
        "NewGame", game="battle_line", rules=rules, position={"battleLine": HANDS}
    )
    extras = {"withView": True, "withLegalMoves": True}
    played = client.call("ApplyMove", state=started["state"], move=PLAY, **extras)
    assert played["legalMoves"] == [{"notation": "end", "battleLine": {"end": {}}}]
    ended = client.call("ApplyMove", state=played["state"], move=played["legalMoves"][0], **extras)
    assert ended["legalMoves"] == []
    assert ended["events"] == [{"battleLine": {"cardDrawn": {"player": 0}}}]
    assert ended["position"]["battleLine"]["received"] == ["9D"]
    assert ended["position"] == client.call("GetView", state=ended["state"], player=0)["position"]
    assert "position" not in client.call("ApplyMove", state=started["state"], move=PLAY)


def test_a_view_without_a_player_is_a_spectators(client, state):
    def hands(**who):
        return client.call("GetView", state=state, **who)["position"]["battleLine"]["hands"]

    assert hands() == [{"cards": [], "hidden": 2}, {"cards": [], "hidden": 1}]
    assert hands(player=0) == [{"cards": ["JS", "7H"], "hidden": 0}, {"cards": [], "hidden": 1}]
    assert hands(revealAll=True)[1] == {"cards": ["2C"], "hidden": 0}


@pytest.mark.parametrize(
    ("asked", "message"),
    [
        ({}, "You do not hold 2♣."),
        ({"language": "ja"}, "2♣は手札にありません。"),
        ({"language": "JA_jp"}, "2♣は手札にありません。"),
        ({"accept_language": "fr, ja-JP;q=0.9, en;q=0.8"}, "2♣は手札にありません。"),
        ({"accept_language": "ja;q=0.1, en"}, "You do not hold 2♣."),
        ({"accept_language": "ja;q=x, de"}, "You do not hold 2♣."),
        ({"accept_language": "ja", "language": "en"}, "You do not hold 2♣."),
    ],
)
def test_messages_come_in_the_language_asked_for(client, state, asked, message):
    request = {"state": state, "move": {"notation": "play 2C 0"}} | asked
    assert client.call("ValidateMove", **request)["violation"]["message"] == message
    assert client.refusal("ApplyMove", **request).message == message


@pytest.mark.parametrize(
    ("request_", "field", "words"),
    [
        ({}, "game", "is needed"),
        ({"game": "poker"}, "game", "battle_line, seven_bridge"),
        ({"game": "daifugo"}, "players", "2 to 6"),
        ({"game": "daifugo", "players": 0}, "players", "not 0"),
        ({"game": "battle_line", "preset": "local"}, "preset", "it has basic"),
        ({"game": "battle_line", "rules": {"daifugo": {}}}, "rules.daifugo", "another game"),
        (
            {"game": "daifugo", "players": 3, "rules": {"daifugo": {"deals": 0}}},
            "rules.deals",
            "1 to 1000",
        ),
        ({"game": "battle_line", "position": {}}, "position", "position.battleLine"),
        ({"game": "battle_line", "position": {"battleLine": {}}}, "position.hands", "not 0"),
        ({"game": "battle_line", "matchId": "x" * 129}, "matchId", "limit is 128"),
    ],
)
def test_a_bad_new_game_names_the_field(client, request_, field, words):
    error = client.refusal("NewGame", **request_)
    assert (error.status, error.metadata) == ("INVALID_ARGUMENT", {"field": field})
    assert error.message.startswith(f"{field}: ")
    assert words in error.message


@pytest.mark.parametrize("call", ["LegalMoves", "ValidateMove", "ApplyMove", "GetView"])
def test_a_bad_state_or_player_names_the_field(client, state, call):
    damaged = base64.b64encode(base64.b64decode(state)[:-1]).decode()
    for request, words in [
        ({}, "state: is needed"),
        ({"state": damaged}, "state: is damaged"),
        ({"state": state, "player": 2}, "player: must be a whole number from 0 to 1"),
        ({"state": state, "player": -1}, "player: must be a whole number from 0 to 1"),
    ]:
        error = client.refusal(call, **request)
        assert error.status == "INVALID_ARGUMENT"
        assert error.message.startswith(words)


def test_the_listing_is_enough_to_start_every_game_with_every_preset(client):
    games = client.call("ListGames")["games"]
    assert [game["id"] for game in games] == GAME_IDS
    for game in games:
        defaults = {option["jsonName"]: option["default"] for option in game["options"]}
        for preset in game["presets"]:
            players = preset.get("players", game["maxPlayers"])
            started = client.call("NewGame", game=game["id"], preset=preset["id"], players=players)
            resolved = client.call("GetView", state=started["state"])["rules"][game["jsonName"]]
            assert resolved == defaults | preset["rules"][game["jsonName"]]
        for described in [*game["options"], *game["refusals"]]:
            assert described["meaning"]["en"]
            assert not described["meaning"]["ja"].isascii()


def test_the_listing_says_that_yubokumin_is_partly_reconstructed(client):
    [game] = [game for game in client.call("ListGames")["games"] if game["id"] == "yubokumin"]
    assert "reconstructed" in game["description"]["en"]
