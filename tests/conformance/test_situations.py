"""The rare situations are really reached, each by construction."""

from functools import cache
from itertools import combinations, product

import pytest

from cardrules_conformance.engine import whole_position
from cardrules_conformance.examiner import Examiner
from cardrules_conformance.play.explorer import stages
from cardrules_conformance.scope import scope_of
from cardrules_service.cli.conform import DEFAULT_TURNS
from tests.conformance.running import Changed


@cache
def situations(game, preset="basic"):
    questions = list(stages(scope_of(game, preset), 0, DEFAULT_TURNS)["rare situations"])
    assert len(questions) < DEFAULT_TURNS
    return [(question, whole_position(question.game)) for question in questions]


def shape(cards):
    return "set" if len({card[:-1] for card in cards}) == 1 else "sequence", len(cards)


def shapes_in(hand):
    """Of the play that it was built around. A hand may have one card besides."""
    for cards in filter(None, [hand, *combinations(hand, len(hand) - 1)]):
        if 1 in (len({card[:-1] for card in cards}), len({card[-1] for card in cards})):
            yield shape(cards)


@pytest.mark.long
def test_each_shape_of_daifugo_meets_each_other():
    met = {
        (shape(position["trick"]["cards"]), held)
        for _, position in situations("daifugo")
        if "trick" in position and position["phase"] == "PHASE_PLAY"
        for held in shapes_in(position["hands"][position["turn"]]["cards"])
    }
    shapes = [*product(["set"], range(1, 5)), *product(["sequence"], range(3, 13))]
    assert set(product(shapes, repeat=2)) - met == set()


@pytest.mark.parametrize("size", [3, 4])
def test_a_set_that_beats_a_sequence_of_its_size_is_caught(size):
    def confuses_them(question, answer):
        position = question["position"]
        hand = position["hands"][position["turn"]]["cards"]
        for card in hand if "legal" in answer else ():
            cards = [each for each in hand if each[:-1] == card[:-1]]
            if len(cards) == size:
                answer["legal"].append(" ".join(["play", *cards]))
        return answer

    examiner = Examiner(Changed(confuses_them), scope_of("daifugo", "basic"))
    kinds = {
        found.kind
        for question, position in situations("daifugo")
        if "trick" in position
        and question.moves
        and shape(position["trick"]["cards"]) == ("sequence", size)
        for found in examiner.differences(question._replace(moves=()))
    }
    assert kinds == {"extra-wrong-shape"}


def test_seven_bridge_has_every_count_of_melds_cards_in_a_run_and_players():
    tables = [position for _, position in situations("seven_bridge")]
    assert {len(table["melds"]) for table in tables} >= set(range(20))
    assert {len(meld["cards"]) for table in tables for meld in table["melds"]} == set(range(1, 14))
    assert {len(table["hands"]) for table in tables} == set(range(2, 7))


def test_seven_bridge_has_totals_on_either_side_of_a_target():
    scope = scope_of("seven_bridge", None, ["target_score=500", "deals=3", "winner_collects"])
    ends = {
        (max(map(abs, after.scores)), after.finished)
        for question in stages(scope, 0, DEFAULT_TURNS)["rare situations"]
        if question.moves and str(question.moves[0]) == "discard KD"
        if (after := question.game.apply(question.moves[0]))
    }
    assert ends >= {(499, False), (500, True), (501, True)}


@pytest.mark.long
def test_battle_line_has_every_way_to_hold_flags_short_of_a_win():
    held = {
        "".join("x" if flag.get("owner") == position["turn"] else "." for flag in position["flags"])
        for _, position in situations("battle_line")
    }
    rows = map("".join, product("x.", repeat=7))
    assert held >= {row for row in rows if row.count("x") < 4 and "xxx" not in row}
