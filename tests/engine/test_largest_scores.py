"""Whatever scores a game ends with, the next table takes them over."""

import pytest

import cardrules

TABLES = {
    "daifugo": (2_000_000_000, {"points": [1_000_000, 0, -1_000_000]}),
    "seven_bridge": (999_999_999, {}),
}


@pytest.mark.parametrize(
    ("game_id", "sign"), [("daifugo", 1), ("daifugo", -1), ("seven_bridge", -1)]
)
def test_totals_stop_at_the_largest_score_that_can_be_carried_over(game_id, sign):
    largest, rules = TABLES[game_id]

    def table(carry_over):
        return cardrules.new_game(game_id, 3, seed=1, deals=1, carry_over=carry_over, **rules)

    game = table({"scores": [sign * largest] * 3})
    while not game.finished:
        game = game.time_out()
    game = cardrules.load(game.dump())
    assert max(map(abs, game.scores)) == largest
    assert table(game.carry_over).scores == game.scores
    with pytest.raises(cardrules.InvalidArgument, match=f"carryOver.scores.* to {largest}"):
        table({"scores": [0, 0, sign * (largest + 1)]})
