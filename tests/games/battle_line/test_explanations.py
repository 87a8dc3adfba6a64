"""Passive moves, end reasons, sentences and facts."""

import pytest

from tests.games.battle_line.test_game import flag, pile, start

NAMES = ["Aki", "Ben"]
MANUAL = {"manual_claims": True}


def texts(game, language="en"):
    return [event["text"] for event in game.explained_events(language=language, player_names=NAMES)]


def facts(game, reader=0):
    return game.view(reader, explain=True, player_names=NAMES)["facts"]


@pytest.mark.parametrize(
    ("hand", "move"), [("KS 2C 2H JK", "play 2H 2"), ("KS JK", "play KS 2"), ("JK", "play JK 2")]
)
def test_the_passive_move_is_the_lowest_card_at_the_first_flag_with_room(hand, move):
    flags = [{"owner": 1}, flag("4S 9H JD")]
    game = start({"jokers": True}, hands=[pile(hand), pile("3C")], flags=flags)
    assert str(game.passive_move()) == move


def test_a_time_out_ends_the_turn_and_claims_nothing():
    game = start(MANUAL, flags=[flag("JH QH KH")]).time_out(0)
    assert (game.players_to_act, game.scores) == ([1], [0, 0])


@pytest.mark.parametrize(
    ("held", "reason", "result"),
    [
        ((1, 2), "ADJACENT_FLAGS", "Aki wins with three flags side by side: 0, 1 and 2."),
        ((1, 2, 5), "ADJACENT_FLAGS", "Aki wins with three flags side by side: 0, 1 and 2."),
        ((1, 3, 5), "MOST_FLAGS", "Aki wins with 4 of the 7 flags."),
    ],
)
def test_a_win_has_its_reason(held, reason, result):
    flags = [flag("JS QS")] + [{"owner": 0} if at in held else {} for at in range(1, 7)]
    game = start(flags=flags).apply("play KS 0")
    assert (game.end_reason, facts(game)["result"]) == (reason, result)


@pytest.mark.parametrize(
    ("mine", "theirs", "reason"),
    [
        ("2H 7H KH", "9S 9D 3D", "a flush of 22 beats a pair of 9s"),
        ("AS AH AD", "JK 4D 9D", "a set of three aces beats a flush with a joker"),
        (
            "QS QH 9D",
            "QC QD 8S",
            "both sides have a pair of queens, and the higher third card wins",
        ),
        ("AS AH 9D", "JK 4D 9S", "a pair of aces beats a pair with a joker"),
        (
            "4S 5H 6D",
            "4H 5D 6S",
            "both sides have a straight of 15, and the one completed first wins",
        ),
        (
            "JH QH KH",
            "5D",
            "no cards that are left can beat a straight flush of 36, "
            "as unplayed jokers do not count",
        ),
        ("3S 9H JD", "3H 9D 10S", "a plain sum of 23 beats a plain sum of 22"),
    ],
)
def test_a_flag_is_taken_with_its_reason(mine, theirs, reason):
    game = start(MANUAL | {"jokers": True}, flags=[flag(mine, theirs, firstComplete=0)])
    assert facts(game)["battleLine"]["flags"][0]["text"] == f"Aki can prove this flag: {reason}."
    assert facts(game)["prompt"].endswith("You can also claim flag 0.")
    assert texts(game.apply("claim 0")) == [f"Aki takes flag 0: {reason}."]


def test_a_turn_is_told_in_japanese():
    game = start(flags=[flag("2S 7S", "9H 9D 3D")]).apply("play KS 0")
    assert texts(game, "ja") == [
        "Akiがフラッグ0にK♠を置きました。",
        "Akiがフラッグ0を獲得しました。合計22のフラッシュは9のワンペアより強い役です。",
        "Akiが山札から1枚引きました。",
    ]


def test_facts_name_the_cards_that_could_still_win_a_flag():
    shown = facts(start(flags=[flag("9H 10D JC", "AS 2S")]), None)["battleLine"]["flags"][0]
    assert shown["text"] == "Aki has a straight of 30, but Ben could still beat it with 3♠."
    assert shown["sides"][0] == {
        "formation": "FORMATION_STRAIGHT",
        "name": "Straight",
        "description": "a straight of 30",
        "provable": False,
        "couldLoseTo": ["3S"],
    }
    assert shown["sides"][1]["formation"] == "FORMATION_UNSPECIFIED"
