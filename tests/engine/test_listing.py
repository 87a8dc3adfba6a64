"""What the listing tells a form about options."""

import random

import pytest

import cardrules
from cardrules.registry import GAMES

LISTINGS = [game.listing for game in GAMES]
IDLE = [
    pytest.param(listing, option, missing, id=f"{option.name} without {missing}")
    for listing in LISTINGS
    for option in listing.options
    for missing in option.idle_without
]


def played(game, rules, seed):
    dice = random.Random(seed)
    match = cardrules.new_game(game, players=4, seed=seed, **rules)
    story = []
    while not match.finished:
        player = match.players_to_act[0]
        moves = [str(move) for move in match.legal_moves(player)]
        match = match.apply(dice.choice(moves), player)
        story.append((moves, match.scores))
    return story


@pytest.mark.parametrize(("listing", "option", "missing"), IDLE)
def test_an_option_changes_nothing_while_it_is_said_to_be_idle(listing, option, missing):
    company = {name: type(listing.options_by_name[name].default)(1) for name in option.idle_without}
    off = type(company[missing])(0)
    rules = {**company, missing: off, "deals": 2}
    changed = not option.default if option.kind == "switch" else 3
    assert played(listing.id, {**rules, option.name: changed}, 1) == played(listing.id, rules, 1)


def test_a_replaced_preset_names_one_that_is_offered():
    for listing in LISTINGS:
        offered = {preset.name for preset in listing.presets if not preset.replaced_by}
        assert {preset.replaced_by for preset in listing.presets} <= {"", *offered}
