import pytest

import cardrules
from cardrules.plugin import PLAYING_CARDS
from cardrules.testing import Simulation


class TestHearts(Simulation):
    game = "hearts"


def last_tricks(*hands, taker=0, **position):
    """The end of a deal, in which one player has taken every other card."""
    held = " ".join(hands).split()
    taken = [{"cards": []} for _ in hands]
    taken[taker]["cards"] = [card for card in PLAYING_CARDS if card not in held]
    piles = [{"cards": hand.split()} for hand in hands]
    return cardrules.new_game("hearts", position={"hands": piles, "taken": taken, **position})


def played(game, cards):
    for card in cards.split():
        game = game.apply(f"play {card}")
    return game


@pytest.mark.parametrize(("deal", "receiver"), [(0, 1), (1, 3), (2, 2), (4, 1)])
def test_passed_cards_arrive_when_everyone_has_passed(deal, receiver):
    position = cardrules.new_game("hearts", seed=1).view(reveal_all=True) | {"deal": deal}
    game = cardrules.new_game("hearts", position=position)
    cards = game.view(0)["hands"][0]["cards"][:3]
    game = game.apply("pass " + " ".join(cards), 0).time_out(3).time_out(1)
    assert game.players_to_act == [2]
    assert not set(cards) & set(game.view(receiver)["hands"][receiver]["cards"])
    assert set(cards) < set(game.time_out(2).view(receiver)["hands"][receiver]["cards"])


def test_the_fourth_deal_has_no_passing():
    game = played(last_tricks("2C", "3C", "4C", "2H", deal=2), "2C 3C 4C 2H")
    assert (game.view()["deal"], list(map(str, game.legal_moves()))) == (3, ["play 2C"])


def test_a_player_must_follow_suit():
    game = played(last_tricks("2C 2D", "3C 3D", "4C 4D", "5C 5D"), "2C")
    assert game.validate("play 3D").message == "2♣ was led, and you must follow its suit."


def test_the_highest_card_of_the_suit_led_takes_the_points():
    game = played(last_tricks("2C", "3C", "QS", "AH"), "2C 3C QS AH")
    assert game.scores == [-12, -14, 0, 0]


def test_shooting_the_moon_costs_everyone_else():
    game = played(last_tricks("AC", "3C", "QS", "AH"), "AC 3C QS AH")
    assert game.scores == [0, -26, -26, -26]


@pytest.mark.parametrize(("before", "reason"), [(-85, ""), (-86, "TARGET_SCORE")])
def test_the_match_ends_at_a_hundred(before, reason):
    game = last_tricks("2C", "3C", "QS", "AH", scores=[0, before, 0, 0])
    assert played(game, "2C 3C QS AH").end_reason == reason


def test_a_position_with_uneven_hands_is_refused():
    with pytest.raises(cardrules.InvalidArgument, match="a card for each trick"):
        last_tricks("2C 2D", "3C", "4C", "5C 5D 6D 7D")


def scene_of(game, player, language="en"):
    names = ["Aki", "Ben", "Chie", "Dan"]
    return game.view(player, with_scene=True, language=language, player_names=names)["scene"]


def test_a_screen_sees_who_played_what_and_the_fourth_card():
    game = played(last_tricks("2C 2D", "3C 3D", "4C 4D", "5C 5D", leader=1), "3C 4C 5C")
    [trick] = [pile for pile in scene_of(game, 0)["piles"] if pile["id"] == "trick"]
    assert (trick["cards"], trick["playedBy"]) == (["3C", "4C", "5C"], [1, 2, 3])
    assert scene_of(game, 0)["hand"][0]["reason"] == "3♣ was led, and you must follow its suit."
    badges = {(badge.get("player"), badge["label"]) for badge in scene_of(game, 0, "ja")["badges"]}
    assert {(None, "リード：Ben"), (0, "取った失点：26")} <= badges
    motions = scene_of(played(game, "2C"), 1)["motions"]
    assert [(motion["from"], motion["to"], motion["cards"]) for motion in motions] == [
        ("hands.0", "trick", ["2C"]),
        ("trick", "taken.3", ["3C", "4C", "5C", "2C"]),
    ]


def test_a_screen_sees_where_passed_cards_go_and_what_a_deal_cost():
    game = cardrules.new_game("hearts", seed=1).time_out()
    scene = scene_of(game, 1)
    ways = {(motion["from"], motion["to"]) for motion in scene["motions"]}
    assert {(f"passed.{player}", f"hands.{(player + 1) % 4}") for player in range(4)} <= ways
    assert [len(pile["received"]) for pile in scene["piles"] if pile["id"] == "hands.1"] == [3]
    game = played(last_tricks("2C", "3C", "4C", "2H", scores=[-5, 0, 0, 0]), "2C 3C 4C 2H")
    assert scene_of(game, 0)["dealResult"]["points"] == [-25, 0, -1, 0]


def test_passing_too_few_cards_says_how_many():
    game = cardrules.new_game("hearts", seed=1)
    move = "pass " + " ".join(game.view(0)["hands"][0]["cards"][:2])
    assert game.validate(move).message == "Choose 3 cards for that, not 2."
    assert game.validate(move, language="ja").message == "選ぶカードは2枚ではなく3枚です。"
