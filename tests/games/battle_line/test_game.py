"""The deal, events, messages and positions."""

import pytest

import cardrules
from cardrules.core.shuffle import secret_from_seed, shuffled

RANKS = ["A", *map(str, range(2, 11)), "J", "Q", "K"]
DECK = [rank + suit for suit in "SHDC" for rank in RANKS]


def pile(cards):
    return {"cards": cards.split()}


def flag(mine, theirs="", **fields):
    return {"sides": [pile(mine), pile(theirs)], **fields}


def start(rules=None, **fields):
    position = {"hands": [pile("KS"), pile("2C")]} | fields
    return cardrules.new_game("battle_line", rules=rules, position=position, seed=1)


@pytest.mark.parametrize(("jokers", "dealt"), [(False, 12), (True, 10)])
def test_the_deal_is_the_one_that_the_rule_page_gives(jokers, dealt):
    order = [DECK[card] for card in shuffled(list(range(52)), secret_from_seed(7), "deal 0")]
    game = cardrules.new_game("battle_line", seed=7, jokers=jokers)
    position = game.view(reveal_all=True)
    for player, hand in enumerate(position["hands"]):
        assert sorted(hand["cards"]) == sorted(order[player:dealt:2] + ["JK"] * jokers)
    assert position["stock"]["cards"] == order[dealt:]
    assert game.events == [{"dealt": {"player": 0}}]


def test_events_tell_a_turn_in_order_and_only_the_drawer_sees_the_card():
    game = start(flags=[flag("JS QS")], stock=pile("9D")).apply("play KS 0")
    assert game.events == [
        {"cardPlayed": {"player": 0, "card": "KS", "flag": 0}},
        {"flagTaken": {"player": 0, "flag": 0}},
        {"cardDrawn": {"player": 0}},
    ]
    assert [game.view(reader)["received"] for reader in (0, 1, None)] == [["9D"], [], []]


def test_a_winning_pass_ends_with_the_result():
    flags = [{"owner": number % 2} for number in range(6)] + [flag("JH QH KH")]
    assert start(flags=flags).apply("pass").events == [
        {"passed": {"player": 0}},
        {"flagTaken": {"player": 0, "flag": 6}},
        {"gameEnded": {"winners": [0], "scores": [4, 3]}},
    ]


def test_the_last_cards_are_played_without_a_draw():
    hands = [pile("KC 2C 3C 4C 5C 6C"), pile("7C 8C 9C 10C JC QC")]
    sides = [" ".join(DECK[first:39:13]) for first in range(13)]
    flags = [flag(*sides[n : n + 2], firstComplete=0) for n in range(0, 12, 2)]
    game = start(
        {"manual_claims": True}, hands=hands, flags=[*flags, flag("AC", sides[12])], turn=0
    )
    after = game.apply("play KC 6").apply("end")
    assert after.events == []
    assert after.view()["hands"][0]["hidden"] == 5


@pytest.mark.parametrize(
    ("move", "english", "japanese"),
    [
        ("play KS 0", "player 1 holds it", "プレイヤー1が獲得済み"),
        ("play KS 7", "the flags are 0 to 6", "0から6まで"),
        ("play KS 1", "already have 3 cards at flag 1", "すでに3枚"),
        ("claim 1", "with 3♠ the other side would beat you", "3♠を置くと"),
        ("claim 2", "5♠ 5♥ 5♦ is stronger", "5♠ 5♥ 5♦のほうが強い"),
        ("claim 3", "as strong, and was completed first", "先に完成"),
        ("claim 4", "needs 3 cards at flag 4, and you have 0", "3枚必要"),
    ],
)
def test_a_refusal_gives_its_facts_in_both_languages(move, english, japanese):
    flags = [
        {"owner": 1},
        flag("9H 10D JC", "AS 2S"),
        flag("4S 4H 4D", "5S 5H 5D", firstComplete=0),
        flag("QS QH 8D", "QC QD 8S", firstComplete=1),
    ]
    game = start({"manual_claims": True}, flags=flags)
    assert english in game.validate(move).message
    assert japanese in game.validate(move, language="ja").message


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"flags": [flag("KS")]}, "KS is listed twice"),
        ({"flags": [flag("JK")]}, "JK is not in this game"),
        ({"flags": [{}] * 8}, "has 8 flags; the game has 7"),
        ({"flags": [{"sides": [{}] * 3}]}, "has 3 sides"),
        ({"flags": [{"sides": [{"hidden": 1}]}]}, "everyone sees these cards"),
        ({"flags": [flag("AS 2S 3S 4S")]}, "flag 0 has more than 3 cards"),
        ({"flags": [flag("AS 2S 3S", "AH 2H 3H")]}, "flag 0 needs firstComplete"),
        ({"flags": [flag("AS", firstComplete=0)]}, "names a side that is not complete"),
        ({"flags": [{"owner": 0}] * 3 + [{"owner": 1}] * 3}, "both players"),
        ({"hands": [{}, pile("2C")]}, "player 0 holds 0 cards"),
        ({"hands": [pile("KS"), {"hidden": 7}]}, "player 1 holds 7 cards"),
        ({"stock": {"hidden": 51}}, "only 50 cards are left"),
        ({"played": True}, "only with the option manual_claims"),
        ({"turn": 2}, "turn: must be a whole number from 0 to 1"),
        ({"received": ["KS"]}, r"must be listed in position.hands\[1\]"),
    ],
)
def test_an_inconsistent_position_is_refused_with_its_cause(fields, cause):
    with pytest.raises(cardrules.InvalidArgument, match=cause):
        start(**fields)


def test_a_hand_counts_the_card_that_end_will_draw():
    manual = {"manual_claims": True}
    after = start(manual, hands=[{}, pile("2C")], played=True, stock=pile("9D")).apply("end")
    assert after.view(0)["hands"][0]["cards"] == ["9D"]
    with pytest.raises(cardrules.InvalidArgument, match="7 cards, counting the one about to be"):
        start(manual, hands=[{"hidden": 6}, pile("2C")], played=True)


def test_a_received_card_in_a_hidden_hand_is_refused_whatever_the_seed():
    position = {"hands": [pile("KS"), {"hidden": 6}], "received": ["2C"]}
    for seed in range(40):
        with pytest.raises(cardrules.InvalidArgument, match="received"):
            cardrules.new_game("battle_line", position=position, seed=seed)


def test_a_joker_listed_nowhere_is_out_of_the_game():
    stock = start({"jokers": True}).view(reveal_all=True)["stock"]["cards"]
    assert sorted(stock) == sorted(set(DECK) - {"KS", "2C"})
