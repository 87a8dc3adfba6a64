"""Engines as they are: those that list no moves, and those that only keep their books otherwise."""

import pytest

from cardrules_conformance.engine import set_up
from cardrules_conformance.examiner import Examiner
from cardrules_conformance.questions import Question
from cardrules_conformance.scope import scope_of
from tests.conformance.engine_adapter import answer
from tests.conformance.house_engines import without_moves
from tests.conformance.running import Changed, failed, outcome_of

UNSUPPORTED = {"unsupported": True}
RULES = {"effectsInSequences": True, "tenDiscard": True, "jackBack": True, "nineReverse": True}
HANDS = [{"cards": ["9H", "10H", "JH", "3C", "4C"]}, {"cards": ["5C"]}, {"cards": ["6C"]}]


def not_listing(change=lambda question, answer: answer):
    return Changed(lambda q, a: UNSUPPORTED if q["ask"] == "legal" else change(q, a))


@pytest.mark.parametrize("game", ["daifugo", "yubokumin"])
def test_an_engine_that_lists_no_moves_is_checked_by_validate_and_apply(game):
    outcome = outcome_of(not_listing(), game, "basic", turns=5, only=["play"])
    assert (outcome.exit_code, outcome.unsupported) == (0, 0)
    assert [gap.is_required for gap in outcome.gaps if "legal" in gap.names] == [False]


@pytest.mark.parametrize(
    ("change", "kind"),
    [
        (without_moves("pass"), "rejected-pass"),
        (lambda q, a: {"legal": True} if a.get("rule") == "TOO_WEAK" else a, "accepted-too-weak"),
    ],
)
@pytest.mark.long
def test_such_an_engine_fails_for_a_move_too_few_or_too_many(change, kind):
    outcome = outcome_of(not_listing(change), "daifugo", "basic", turns=12, only=["play"])
    assert failed(outcome) == [f"daifugo/play/{kind}"]


def test_an_adapter_that_only_applies_moves_is_not_held_to_validate():
    only_apply = not_listing(lambda q, a: a if q["ask"] == "apply" else "what?")
    assert outcome_of(only_apply, "daifugo", "basic", turns=3, only=["play"]).exit_code == 0


def wrong_fields(change, game, *moves):
    examiner, found = Examiner(Changed(change), scope_of(game.game)), []
    for move in moves:
        found += examiner.differences(Question(game, (game.resolve(move),)))
        game = game.apply(move)
    return {field.path for difference in found for field in difference.fields}


def flipping(fields, on_entry, on_exit):
    """Turns the fields over as a position in the middle of an effect comes in, or goes out."""

    def flip(position):
        is_due = position.get("phase") == "PHASE_EFFECT"
        return position | {name: not position[name] for name in fields if is_due}

    def change(question, _):
        position = question["position"]
        given = answer(question | {"position": flip(position) if on_entry else position})
        if on_exit and "position" in given:
            given["position"] = flip(given["position"])
        return given

    return change


@pytest.mark.parametrize(
    ("fields", "on_entry", "on_exit", "wrong"),
    [
        (["jackBack", "reversed"], True, True, set()),
        (["revolution"], True, True, set()),
        # These forget the jack, and the revolution.
        (["jackBack"], True, False, {"jackBack"}),
        (["revolution"], False, True, {"revolution"}),
    ],
)
def test_the_moment_of_an_effect_is_free_but_not_its_result(fields, on_entry, on_exit, wrong):
    game = set_up("daifugo", RULES | {"sequenceRevolution": 3}, {"hands": HANDS})
    change = flipping(fields, on_entry, on_exit)
    assert wrong_fields(change, game, "play 9H 10H JH", "discard 3C") == wrong


def giving(**fields):
    return lambda q, a: a | {"position": a["position"] | fields} if "position" in a else a


def test_after_the_last_deal_the_trick_is_free_but_not_the_places():
    position = {"hands": [{"cards": ["4C"]}, {"cards": ["5C"]}, {}], "finished": [2]}
    game = set_up("daifugo", {"deals": 1}, position)
    assert wrong_fields(giving(trick=None, passed=[1]), game, "play 4C") == set()
    assert wrong_fields(giving(finished=[2, 1, 0]), game, "play 4C") != set()


@pytest.mark.parametrize(("niko_niko", "wrong"), [(False, set()), (True, {"justDrew"})])
def test_a_field_counts_only_under_the_option_that_reads_it(niko_niko, wrong):
    game = set_up("seven_bridge", {"nikoNiko": niko_niko}, {"hands": HANDS})
    assert wrong_fields(giving(justDrew=False), game, "draw") == wrong
