"""A table that goes on from another."""

import pytest

import cardrules


def carried(players, rules=None, **carry_over):
    return cardrules.new_game("daifugo", players, rules=rules, carry_over=carry_over, seed=1)


@pytest.mark.parametrize(
    ("players", "given", "order"),
    [
        (4, [2, 0, 3, 1], [2, 0, 3, 1]),
        (5, [2, 0, 3, 1], [2, 0, 4, 3, 1]),
        (4, [0, 1, 2], [0, 1, 3, 2]),
        (6, [5, 0], [5, 1, 2, 3, 4, 0]),
        (3, [1], [1, 0, 2]),
    ],
)
def test_the_first_deal_is_seated_taxed_and_led_as_a_later_one(players, given, order):
    game = carried(players, previousOrder=given)
    view = game.view()
    assert (view["previousOrder"], view["seating"]) == (order, order[::-1])
    assert (view["phase"], view["deal"], game.players_to_act) == ("PHASE_TAX", 0, order[-1:])
    while game.view()["phase"] == "PHASE_TAX":
        game = game.time_out()
    assert game.players_to_act == order[-1:]


def test_scores_alone_give_an_ordinary_first_deal():
    game = carried(3, scores=[5, -2, 0])
    plain = cardrules.new_game("daifugo", 3, seed=1)
    assert game.view(reveal_all=True) == plain.view(reveal_all=True) | {"scores": [5, -2, 0]}


def test_the_largest_scores_go_on_and_the_last_order_is_handed_on():
    scores = [100_000_000, -100_000_000, 0]
    game = carried(3, {"deals": 1}, scores=scores, previousOrder=[0, 1, 2])
    while not game.finished:
        game = cardrules.load(game.time_out().dump())
    order = game.view()["finished"]
    assert game.scores == [score + 2 - order.index(at) for at, score in enumerate(scores)]
    assert game.carry_over == {"scores": game.scores, "previousOrder": order, "dealsPlayed": 1}
