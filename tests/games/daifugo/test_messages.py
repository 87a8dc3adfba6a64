import pytest

from tests.games.daifugo.tables import table, taxing

WILD = {"wild_jokers": True}


@pytest.mark.parametrize(
    ("setup", "move", "english", "japanese"),
    [
        (
            {"hands": "3C | 5H | 6H", "beat": "3H"},
            "play 3C",
            "3♣ does not beat 3♥: play a stronger card, or pass.",
            "3♣では3♥に勝てません。もっと強いカードを出すか、パスしてください。",
        ),
        (
            {"hands": "KS KH | 5H | 6H", "beat": "9S 9H", "revolution": True},
            "play KS KH",
            "K♠ K♥ does not beat 9♠ 9♥ in a revolution, where lower ranks are stronger: "
            "play a stronger pair, or pass.",
            "革命中は強さが逆になるため、K♠ K♥では9♠ 9♥に勝てません。"
            "もっと強いペアを出すか、パスしてください。",
        ),
        (
            {"hands": "4S 5S JK | 5H | 6H", "beat": "8C 9C 10C", "rules": WILD},
            "play 4S 5S JK",
            "4♠ 5♠ JK=6♠ does not beat 8♣ 9♣ 10♣: play a stronger sequence, or pass.",
            "4♠ 5♠ JK=6♠では8♣ 9♣ 10♣に勝てません。もっと強い階段を出すか、パスしてください。",
        ),
        (
            {"hands": "KS KH | 5H | 6H", "beat": "8C 9C 10C"},
            "play KS KH",
            "K♠ K♥ is a pair, and cannot follow 8♣ 9♣ 10♣: play a sequence of 3, or pass.",
            "K♠ K♥はペアなので、場の8♣ 9♣ 10♣には出せません。3枚の階段を出すか、パスしてください。",
        ),
        (
            {"hands": "4S 5S JK | 5H | 6H", "rules": WILD},
            "play 4S 5S JK",
            "4♠ 5♠ JK can be read in more than one way: "
            "choose `play JK=3S 4S 5S` or `play 4S 5S JK=6S`.",
            "4♠ 5♠ JKには複数の出し方があります。"
            "`play JK=3S 4S 5S` か `play 4S 5S JK=6S`を指定してください。",
        ),
        (
            {"hands": "3S | 4S | 5S | 9S KS 2S", **taxing(4)},
            "pass",
            "The tax comes first: give 2 cards to player 0.",
            "先にカード交換です。プレイヤー0に2枚渡してください。",
        ),
        (
            {"hands": "3S | 4S | 5S | 9S KS JK", **taxing(4)},
            "give 9S JK",
            "The tax takes the strongest of your hand: give K♠ JK, not 9♠ JK.",
            "最も強いカードを渡す決まりです。9♠ JKではなくK♠ JKを渡してください。",
        ),
        (
            {"hands": "3S | 4S | 9S JK", "rules": {"jokers_exempt_from_tax": True}, **taxing(3)},
            "give JK",
            "Jokers are exempt from the tax: give 9♠, not JK.",
            "ジョーカーは献上の対象外です。JKではなく9♠を渡してください。",
        ),
    ],
)
def test_a_refusal_names_the_cards_and_what_to_do(setup, move, english, japanese):
    game = table(**setup)
    assert game.validate(move).message == english
    assert game.validate(move, language="ja").message == japanese


@pytest.mark.parametrize(
    ("rules", "move", "cause"),
    [
        ({}, "play AS JK", "jokers are not wild"),
        (WILD, "play AS 2S JK=+S", "cannot stand above the 2"),
        (WILD, "play AS 2S", "three or more in a row"),
    ],
)
def test_cards_that_make_no_combination_are_told_why(rules, move, cause):
    assert cause in table("AS 2S JK | 5H | 6H", rules).validate(move).message


def test_each_reading_of_an_ambiguous_move_can_be_sent_back():
    game = table("5S 6S JK JK | 5H | 6H", WILD | {"jokers": 2})
    readings = game.validate("play 5S 6S JK JK").details["readings"].split(", ")
    assert [str(game.resolve(reading)) for reading in readings] == [
        "play JK=3S JK=4S 5S 6S",
        "play JK=4S 5S 6S JK=7S",
        "play 5S 6S JK=7S JK=8S",
    ]


def test_a_flood_of_jokers_is_simply_not_held():
    game = table("5S JK | 5H | 6H", WILD)
    for move in ("play" + " 🃏" * 490, "play 5S" + " JK" * 300, "play 5S JK JK"):
        assert game.validate(move).rule == "CARD_NOT_HELD"
