"""`withScene` on a real server: both ports give what the Python API gives."""

import base64
from random import Random

import pytest

import cardrules

NAMES = ["Aki", "ベン", "Cy {0}", "Dee"]
TABLES = [
    ("battle_line", 2, {}),
    ("battle_line_tactics", 2, {}),
    ("seven_bridge", 3, {}),
    ("daifugo", 4, {"deals": 2}),
    ("yubokumin", 4, {"teams": True}),
]


def state_of(game):
    return base64.b64encode(game.dump()).decode()


def captions(moves):
    return [(move["notation"], move["label"], move["cards"], move.get("pile")) for move in moves]


def expected_captions(game, player, **wording):
    return [(str(m), m.label, m.cards, m.pile) for m in game.labelled_moves(player, **wording)]


@pytest.mark.parametrize(("game_id", "players", "rules"), TABLES)
def test_a_change_gives_everyone_their_scene_and_labels(client, game_id, players, rules):
    game, rng = cardrules.new_game(game_id, players, rules=rules, seed=3), Random(1)
    for turn in range(6):
        language, names = ["en", "ja"][turn % 2], NAMES[:players] if turn % 3 else []
        wording = {"language": language, "player_names": names}
        asked = {"state": state_of(game), "language": language, "playerNames": names}
        asked |= {"withViews": True, "withScene": True}
        if turn == 4:
            answer, game = client.call("TimeOut", **asked), game.time_out()
        elif turn == 5:
            answer, game = client.call("Resign", player=1, **asked), game.resign(1)
        else:
            move = str(rng.choice(game.legal_moves()))
            answer = client.call("ApplyMove", move={"notation": move}, **asked)
            game = game.apply(move)
        assert answer["spectatorView"]["scene"] == game.view(with_scene=True, **wording)["scene"]
        for player, view in enumerate(answer["views"]):
            assert (
                view["position"]["scene"] == game.view(player, with_scene=True, **wording)["scene"]
            )
            assert captions(view["legalMoves"]) == expected_captions(game, player, **wording)


def test_the_other_calls_have_it_too(client):
    dealt = client.call(
        "NewGame", game="daifugo", players=3, seed="1", withViews=True, withScene=True
    )
    game = cardrules.new_game("daifugo", 3, seed=1)
    player = game.players_to_act[0]
    scene = game.view(player, with_scene=True)["scene"]
    asked = {"state": dealt["state"], "player": player, "withScene": True}
    assert dealt["views"][player]["position"]["scene"] == scene
    assert client.call("GetView", **asked)["position"]["scene"] == scene
    assert captions(client.call("LegalMoves", **asked)["moves"]) == expected_captions(game, player)
    card = scene["hand"][0]["card"]
    narrowed = client.call("LegalMoves", cards=[card], **asked)["moves"]
    assert captions(narrowed) == expected_captions(game, player, cards=[card])


def test_the_end_of_a_deal_has_its_result(client):
    position = {"hands": [{"cards": ["3S"]}, {"cards": ["4S"]}, {"cards": []}], "finished": [2]}
    game = cardrules.new_game("daifugo", position=position, rules={"deals": 2}, seed=1)
    asked = {"state": state_of(game), "withView": True, "withScene": True}
    scene = client.call("ApplyMove", move={"notation": "play 3S"}, **asked)["position"]["scene"]
    assert scene == game.apply("play 3S").view(0, with_scene=True)["scene"]
    assert scene["dealResult"]["points"] == game.apply("play 3S").scores


def test_kept_moves_never_get_the_label_of_another_table(client):
    """The same move, listed in turn at tables that word it differently."""

    def lay_off(meld, **asked):
        position = {
            "hands": [{"cards": ["5H", "KS"]}, {"hidden": 7}],
            "melds": [{"owner": 0, "cards": meld}],
            "phase": "PHASE_PLAY",
        }
        state = state_of(cardrules.new_game("seven_bridge", position=position))
        moves = client.call("LegalMoves", state=state, **asked)["moves"]
        return next(move.get("label") for move in moves if move["notation"] == "layoff 5H 0")

    run, fives = ["2H", "3H", "4H"], ["5S", "5D", "5C"]
    for _ in range(2):
        assert lay_off(run, withScene=True) == "Lay off 5♥ on 2♥ 3♥ 4♥"
        assert lay_off(fives, withScene=True) == "Lay off 5♥ on 5♠ 5♦ 5♣"
        assert lay_off(run, withScene=True, language="ja") == "5♥を2♥ 3♥ 4♥に付ける"
        assert lay_off(run) is None


def test_a_view_and_a_move_can_be_sent_back_with_all_that_the_scene_added(client):
    dealt = client.call("NewGame", game="battle_line", seed="1", withViews=True, withScene=True)
    seen = dealt["views"][0]
    again = client.call("NewGame", game="battle_line", position=seen["position"])
    moved = client.call(
        "ApplyMove", state=again["state"], move=seen["legalMoves"][0], withView=True
    )
    assert moved["status"]["revision"] == 1
    assert "scene" not in moved["position"]
