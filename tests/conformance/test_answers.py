"""What counts as the same answer, and what does not."""

import copy

import pytest

from cardrules_conformance.common import CannotCheck
from cardrules_conformance.engine import set_up, whole_position
from cardrules_conformance.examiner import Examiner
from cardrules_conformance.questions import Question
from cardrules_conformance.scope import scope_of
from tests.conformance.running import Changed, outcome_of
from tests.support.random_games import GAME_IDS

REQUIRED = ("hands", "turn", "flags", "melds", "cells", "trick")
SYMBOLS = str.maketrans("SHDC", "♠♥♦♣")
FLAG = {"sides": [{"cards": ["JS", "QS"]}, {}]}
TO_TAKE_A_FLAG = {"hands": [{"cards": ["KS", "2D"]}, {"cards": ["2C"]}], "flags": [FLAG]}


def sloppy(data, name=""):
    """As ProtoJSON prints by default, but with lists of cards reversed and typed as people do."""
    if isinstance(data, dict):
        return {
            key: sloppy(value, key)
            for key, value in data.items()
            if value not in (0, [], "") or key in ("owner", "firstComplete")
        }
    if isinstance(data, list):
        items = [sloppy(item, name) for item in data]
        return items[::-1] if name in ("cards", "cells", "passed") else items
    if name in ("card", "cards"):
        is_playing_card = data[0] in "123456789AJQK" and data[-1] in "SHDC"
        return data.translate(SYMBOLS) if is_playing_card else data.lower()
    return data


def as_others_write_it(question, answer):
    if "legal" in answer:
        moves = [move.upper().replace(" ", "\u3000") for move in answer["legal"]]
        return {"legal": moves[::-1] + moves[:1]}
    kept = (*REQUIRED, "passed", "discards")
    return {"position": sloppy({k: v for k, v in answer["position"].items() if k in kept})}


@pytest.mark.parametrize("game", GAME_IDS)
@pytest.mark.long
def test_a_partial_answer_in_any_order_and_spelling_passes(game):
    outcome = outcome_of(Changed(as_others_write_it), game, turns=60, only=["play"])
    assert [result.difference for result in outcome.results if result.is_bad] == []
    assert (outcome.exit_code, outcome.answered > 200) == (0, True)


def differences(game, move, change):
    def changed(question, answer):
        answer = copy.deepcopy(answer)
        if ("position" in answer) == (move is not None):
            change(answer.get("position", answer))
        return answer

    question = Question(game, () if move is None else (game.resolve(move),))
    return list(Examiner(Changed(changed), scope_of(game.game)).differences(question))


@pytest.mark.parametrize(
    ("change", "path"),
    [
        (lambda p: p["flags"][0].pop("owner"), "flags[0].owner"),
        (lambda p: p["flags"][0].update(owner=None), "flags[0].owner"),
        (lambda p: p["flags"][0].update(firstComplete=1), "flags[0].firstComplete"),
        (lambda p: p.pop("flags"), "flags"),
        (lambda p: p.pop("turn"), "turn"),
        (lambda p: p.update(turn=0), "turn"),
        (lambda p: p.update(played=True), "played"),
        (lambda p: p["hands"][0]["cards"].append("2D"), "hands[0].cards"),
        (lambda p: p["hands"][1].pop("cards"), "hands[1].cards"),
        (lambda p: p["stock"]["cards"].append("KS"), "stock.cards"),
    ],
)
def test_what_is_given_or_required_is_compared(change, path):
    [found] = differences(set_up("battle_line", {}, TO_TAKE_A_FLAG), "play KS 0", change)
    assert [field.path for field in found.fields] == [path]


def test_a_card_left_dead_is_named_by_its_cell():
    cells = [{"x": 0, "y": 0, "card": "QS", "live": True}, {"x": 1, "y": 0, "card": "5H"}]
    game = set_up(
        "yubokumin", {}, {"hands": [{"cards": ["KS"]}, {"cards": ["2H"]}], "cells": cells}
    )
    [found] = differences(game, "place KS 2,0", lambda p: p["cells"][1].pop("live"))
    assert found.fields == [("cells[1,0].live", False, True)]


@pytest.mark.parametrize(
    ("change", "cause"),
    [(lambda p: p.pop("hands"), "no `hands`"), (lambda p: p.update(stok={}), "field 'stok'")],
)
def test_a_position_that_cannot_be_compared_is_no_pass(change, cause):
    with pytest.raises(CannotCheck, match=cause):
        differences(set_up("battle_line", {}, TO_TAKE_A_FLAG), "play KS 0", change)


def test_moves_are_compared_as_moves_and_each_extra_one_has_its_reason():
    hands = [{"cards": ["4S", "5S", "5H", "JK"]}, {"cards": ["9H"]}, {"cards": ["KD"]}]
    trick = {"cards": ["3H", "4H", "JK=5H"], "player": 2}
    game = set_up("daifugo", {"wildJokers": True, "jokers": 2}, {"hands": hands, "trick": trick})
    assert differences(game, None, lambda a: a.update(legal=["パス", "play joker, ♠5, ♠4"])) == []
    [found] = differences(game, None, lambda a: a.update(legal=["pass", "play 5H", "fold"]))
    assert list(map(str, found.missing)) == ["play 4S 5S JK=6S"]
    assert [extra[:2] for extra in found.extra] == [
        ("fold", "UNREADABLE_MOVE"),
        ("play 5H", "WRONG_SHAPE"),
    ]


@pytest.mark.parametrize("game", ["daifugo", "seven_bridge"])
@pytest.mark.long
def test_questions_are_resolved_and_whole_and_no_move_in_them_shuffles(game):
    adapter = Changed(lambda question, answer: answer | {"deals": False})
    assert outcome_of(adapter, game, turns=100, only=["play"]).exit_code == 0
    for question in adapter.asked[1:]:
        asked = set_up(game, question["rules"], question["position"])
        assert (question["rules"], question["position"]) == (asked.rules, whole_position(asked))
        events = []
        if "move" in question:
            events = asked.apply(question["move"], question.get("player")).events
        assert not {name for event in events for name in event} & {"dealt", "reshuffled"}


def test_an_engine_is_not_asked_to_apply_a_move_that_it_holds_illegal():
    def without_passes(question, answer):
        assert question.get("move") != "pass"
        return answer | {"legal": [move for move in answer.get("legal", []) if move != "pass"]}

    outcome = outcome_of(Changed(without_passes), "daifugo", turns=20, only=["play"])
    assert [result.id for result in outcome.results] == ["daifugo/play/missing-pass"]
