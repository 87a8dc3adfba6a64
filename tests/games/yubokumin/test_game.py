"""The set-up, options, events, messages and positions."""

import random

import pytest

import cardrules
from cardrules.registry import find_game
from cardrules.testing.random_games import playout, reloaded


def cell(card, x, y=0, live=True):
    return {"x": x, "y": y, "card": card, "live": live}


def start(cells, hands=(["KS"], []), **options):
    position = {"hands": [{"cards": hand} for hand in hands], "cells": cells}
    return cardrules.new_game("yubokumin", position=position, **options)


@pytest.mark.parametrize("jokers", [0, 1])
@pytest.mark.parametrize("suits", [["SC", "HD"], ["S", "H", "D"], ["S", "H", "C", "D"]])
def test_each_player_starts_with_all_their_cards(suits, jokers):
    game = cardrules.new_game("yubokumin", len(suits), jokers_each=jokers)
    ranks = ["A", *map(str, range(2, 11)), "J", "Q", "K"]
    assert [hand["cards"] for hand in game.view()["hands"]] == [
        [rank + suit for suit in own for rank in ranks] + ["JK"] * jokers for own in suits
    ]
    assert game.events == [{"dealt": {"player": 0}}]


@pytest.mark.parametrize(
    ("players", "options", "cause"),
    [
        (3, {"twin_letters": True}, "rules.twin_letters: cannot be used with three players"),
        (2, {"teams": True}, "rules.teams: needs four players, not 2"),
        (3, {"teams": True}, "rules.teams: needs four players, not 3"),
        (2, {"table_size": 7}, "rules.table_size: .* from 8 to 56"),
        (2, {"jokers_each": 2}, "rules.jokers_each: .* from 0 to 1"),
    ],
)
def test_options_that_do_not_fit_are_refused(players, options, cause):
    with pytest.raises(cardrules.InvalidArgument, match=cause):
        cardrules.new_game("yubokumin", players, **options)


def test_the_listing_says_that_the_rules_may_not_be_the_originals():
    assert all(
        word in find_game("yubokumin").listing.description.en
        for word in ("reconstructed", "may differ")
    )
    assert all(
        word in find_game("yubokumin").listing.description.ja for word in ("再構成", "異なる可能性")
    )


def test_events_tell_a_chain_step_by_step():
    game = start([cell("QS", 0), cell("AH", 1, live=False), cell("KH", 3)], chain=True)
    queen, ace, king = cell("QS", 0), cell("AH", 1), cell("KS", 2)
    first = {"source": king, "anchor": queen, "cells": [ace], "chained": False}
    killed = cell("KS", 2, live=False)
    second = {"source": ace, "anchor": cell("KH", 3), "cells": [killed], "chained": True}
    assert game.apply("place KS 2,0").events == [
        {"cardPlaced": {"player": 0, "card": "KS", "x": 2, "y": 0}},
        {"cardsFlipped": first},
        {"cardsFlipped": second},
        {"gameEnded": {"winners": [1], "scores": [1, 2]}},
    ]


@pytest.mark.parametrize(
    ("move", "words", "details"),
    [
        ("0,0", "2♥ lies on 0,0 already", {"card": "2H"}),
        ("3,3", "3,3 touches no card", {}),
        ("8,7", "8 cells wide: keep x from 0 to 7", {"size": "8", "first": "0", "last": "7"}),
        ("0,-1", "8 cells tall: keep y from 0 to 7", {"size": "8", "first": "0", "last": "7"}),
    ],
)
def test_a_refusal_names_the_cell_and_the_cause(move, words, details):
    violation = start([cell("2H", 0, live=False), cell("3H", 7, 7)]).validate(f"place KS {move}")
    assert words in violation.message
    assert move in violation.in_language("ja").message
    assert violation.details == dict(zip("xy", move.split(","), strict=True)) | details


@pytest.mark.parametrize(
    ("cells", "hands", "cause"),
    [
        ([cell("KS", 0)], [["KS"], []], r"cells\[0\].card: KS is listed twice"),
        ([cell("2S", 0), cell("3S", 0)], [[], []], r"cells\[1\].card: is the second card on 0,0"),
        ([cell("2C", 0)], [[], [], []], "2C is not in this game"),
        ([cell("JK", 0)], [["JK"], ["JK"]], "JK is listed more than 2 times"),
        ([cell("2S", 0), cell("3S", 8)], [[], []], "span 9 by 1 cells, and table_size is 8"),
        ([cell("2S", 0, -10_001)], [[], []], "within 10000 cells of 0,0"),
        ([cell("2S", 2**31 - 1)], [[], []], r"cells\[0\].x: must be a whole number"),
        ([{"x": 1}], [[], []], "must be one card, not 0"),
        ([cell("2S 3S", 0)], [[], []], "must be one card, not 2"),
    ],
)
def test_an_inconsistent_position_is_refused_with_its_cause(cells, hands, cause):
    with pytest.raises(cardrules.InvalidArgument, match=cause):
        start(cells, hands)


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"hands": [{"hidden": 1}, {}]}, "hidden: must be 0"),
        ({"turn": 2}, "turn: must be a whole number from 0 to 1"),
        ({"received": ["2S"]}, "received: must be empty"),
    ],
)
def test_a_position_hides_nothing_and_has_a_turn_that_exists(fields, cause):
    with pytest.raises(cardrules.InvalidArgument, match=cause):
        cardrules.new_game("yubokumin", position={"hands": [{}, {}]} | fields)


@pytest.mark.parametrize("way", [1, -1])
def test_the_longest_line_from_the_farthest_cell_still_loads(way):
    dealt = cardrules.new_game("yubokumin", 4).view()["hands"]
    hands = [hand["cards"] for hand in dealt]
    game = start([cell(hands[0].pop(), 10_000 * way, 10_000 * way)], hands, table_size=56)
    for far in range(10_001, 10_056):
        card = game.view()["hands"][game.players_to_act[0]]["cards"][0]
        game = cardrules.load(game.apply(f"place {card} {far * way},{far * way}").dump())
    assert game.finished
    assert len(game.dump()) < 300
    assert reloaded(game, game.view()).view() == game.view()


def test_the_smallest_table_has_room_for_every_card():
    *_, end = playout(cardrules.new_game("yubokumin", 4), random.Random(1))
    assert len(end.view()["cells"]) == end.revision == 56
