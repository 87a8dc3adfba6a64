import random

import pytest

import cardrules
from cardrules.core.shuffle import secret_from_seed, shuffled
from tests.games.daifugo.tables import table, taxing

RANKS = ["3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A", "2"]


def hands_by_the_rule_page(seed, deal, jokers, seating):
    deck = [rank + suit for rank in RANKS for suit in "SHDC"] + ["JK"] * jokers
    hands = [[] for _ in seating]
    order = shuffled(list(range(len(deck))), secret_from_seed(seed), f"deal {deal}")
    for index, card in enumerate(order):
        hands[seating[index % len(seating)]].append(deck[card])
    return [sorted(hand) for hand in hands]


@pytest.mark.parametrize(("players", "jokers"), [(3, 0), (4, 1), (5, 2), (6, 1)])
def test_each_deal_is_dealt_seated_and_led_as_the_rule_page_says(players, jokers):
    rng = random.Random(players)
    game = cardrules.new_game("daifugo", players, jokers=jokers, deals=3, seed=7)
    order, totals, deals = None, [0] * players, 0
    while True:
        events = {kind: fields for event in game.events for kind, fields in event.items()}
        hands = [sorted(hand["cards"]) for hand in game.view(reveal_all=True)["hands"]]
        if "dealEnded" in events:
            order = events["dealEnded"]["order"]
            for place, player in enumerate(order):
                totals[player] += len(order[place + 1 :])
        if "dealt" in events:
            seating = order[::-1] if order else list(range(players))
            assert hands == hands_by_the_rule_page(7, deals, jokers, seating)
            sizes = [len(hand) for hand in hands]
            assert events["dealt"] == {"deal": deals, "seating": seating, "handSizes": sizes}
            deals += 1
        if "playBegan" in events:
            leader = order[-1] if order else ["3C" in hand for hand in hands].index(True)
            assert game.players_to_act == [events["playBegan"]["player"]] == [leader]
        assert game.scores == totals
        if game.finished:
            break
        game = game.apply(rng.choice(game.legal_moves()))
    assert deals == 3


def test_the_local_preset_has_the_three_local_rules():
    basic = cardrules.new_game("daifugo", 4).rules
    on_by_default = (
        "sequences tax jokerFouls topRankFouls eightFouls spadeThreeFouls jokersHaveEffects"
    )
    assert {name: value for name, value in basic.items() if value} == {
        "jokers": 1,
        "deals": 4,
        "leadCard": "3C",
    } | dict.fromkeys(on_by_default.split(), True)
    local = {"revolution": True, "jokersExemptFromTax": True, "miyakoOchi": True}
    assert cardrules.new_game("daifugo", 4, preset="local").rules == basic | local


def test_a_trick_is_told_from_its_lead_to_its_clearing():
    game = table("4S 5S JK 3H | 5H | 6H", {"wild_jokers": True}).apply("play JK=6S 5S 4S")
    assert game.events == [
        {"cardsPlayed": {"player": 0, "cards": ["4S", "5S", "JK=6S"], "shape": "SHAPE_SEQUENCE"}}
    ]
    assert game.apply("pass").apply("pass").events == [
        {"passed": {"player": 2}},
        {"trickCleared": {"player": 0}},
    ]


def test_a_gift_is_told_without_its_cards():
    game = table("3S | 4S | 9S 2S", **taxing(3)).apply("give 2S")
    assert game.events == [{"cardsGiven": {"player": 2, "receiver": 0, "count": 1}}]
    assert game.apply("give 3S").events == [
        {"cardsGiven": {"player": 0, "receiver": 2, "count": 1}},
        {"playBegan": {"player": 2}},
    ]


def test_all_that_one_play_sets_off_is_told_in_order():
    rules = {"revolution": True, "miyako_ochi": True, "deals": 2}
    game = table("9S 9H 9D 9C | 2S | 6H", rules, previousOrder=[1, 2, 0], deal=1, scores=[0, 2, 1])
    empty = {"cards": [], "hidden": 0}
    assert game.apply("play 9S 9H 9D 9C").events == [
        {"cardsPlayed": {"player": 0, "cards": ["9S", "9H", "9D", "9C"], "shape": "SHAPE_SET"}},
        {"revolution": {"player": 0, "inForce": True}},
        {"wentOut": {"player": 0, "place": 0}},
        {"fell": {"player": 1}},
        {
            "dealEnded": {
                "deal": 1,
                "order": [0, 2, 1],
                "titles": ["TITLE_FUGO", "TITLE_HINMIN", "TITLE_HEIMIN"],
                "points": [2, 0, 1],
                "scores": [2, 2, 2],
                "hands": [empty, empty, {"cards": ["6H"], "hidden": 0}],
            }
        },
        {"gameEnded": {"winners": [0, 1, 2], "scores": [2, 2, 2]}},
    ]


@pytest.mark.parametrize(
    "titles",
    [
        "DAIFUGO FUGO HINMIN DAIHINMIN",
        "DAIFUGO FUGO HEIMIN HINMIN DAIHINMIN",
        "DAIFUGO FUGO HEIMIN HEIMIN HINMIN DAIHINMIN",
    ],
)
def test_places_have_their_titles(titles):
    out = len(titles.split()) - 2
    game = table("|" * out + "9S | 3S", finished=list(range(out)), turn=out).apply("play 9S")
    (result,) = [event["dealEnded"] for event in game.events if "dealEnded" in event]
    assert result["titles"] == [f"TITLE_{title}" for title in titles.split()]


def test_changing_a_view_or_an_event_leaves_the_game_as_it_was():
    game = table("9S | 3S |", {"deals": 1}, finished=[2]).apply("play 9S")
    before = game.dump()
    for told in [game.view(), *[fields for event in game.events for fields in event.values()]]:
        for value in told.values():
            if isinstance(value, list):
                value.clear()
    assert game.dump() == before
