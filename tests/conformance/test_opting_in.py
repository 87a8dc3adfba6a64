"""What only some adapters are asked: newer options, several to act, and how a deal begins."""

import json
from pathlib import Path

import pytest

from cardrules_conformance import suite
from cardrules_conformance.engine import games
from tests.conformance.running import Changed, failed, of_the_first_edition, outcome_of
from tests.support.random_games import GAME_IDS

# Fields that the first edition had, but that are absent from a fresh deal.
SOMETIMES = {"trick", "receiver", "discarder"}
# Each game's options, position fields and numbers of players, as the second release had them.
SECOND_EDITION = json.loads(Path(__file__).with_name("second_edition.json").read_text())


@pytest.mark.parametrize("game", GAME_IDS)
@pytest.mark.long
def test_an_adapter_of_the_first_edition_is_sent_nothing_newer(game):
    published = suite.deals_of(game)[0]
    adapter = Changed(of_the_first_edition)
    outcome = outcome_of(adapter, game, turns=40)
    assert (failed(outcome), outcome.exit_code) == ([], 0)
    for question in adapter.asked:
        assert question.keys() - {"move"} == {"ask", "game", "rules", "position"}
        assert question["ask"] in ("legal", "apply")
        assert question["rules"].keys() == published["rules"].keys()
        assert question["position"].keys() - SOMETIMES == published["position"].keys() - SOMETIMES
    newer = [o.name for o in games()[game].options if o.json_name not in published["rules"]]
    named = [name for gap in outcome.gaps if gap.id.startswith("edition") for name in gap.names]
    assert [name for name in named if name != "2 players"] == newer


@pytest.mark.parametrize("game", GAME_IDS)
@pytest.mark.long
def test_the_second_edition_is_frozen(game):
    released = SECOND_EDITION[game]
    adapter = Changed(lambda question, answer: answer | {"edition": 2})
    outcome = outcome_of(adapter, game, turns=40, only=["case", "play"])
    assert failed(outcome) == []
    # The first question is of the first edition.
    for question in adapter.asked[1:]:
        assert list(question["rules"]) == released["options"]
        assert question.get("position", {}).keys() <= set(released["fields"])
        assert len((question.get("position") or question["dealt"])["hands"]) in released["players"]
    assert not [gap for gap in outcome.gaps if gap.id.startswith("edition") and gap.is_required]


def test_naming_a_newer_option_asks_about_it_and_about_each_player_to_act():
    def only_the_first_may_call(question, answer):
        to_answer = question["position"].get("window", {}).get("toAnswer", [None])
        is_first = question.get("player") in (None, *to_answer[:1])
        return {"legal": []} if question["ask"] == "legal" and not is_first else answer

    flags = ("seven_bridge", None, ["claim_window"], 4)
    assert failed(outcome_of(Changed(of_the_first_edition), *flags, turns=60, refusals=True)) == []
    wrong = Changed(lambda q, a: of_the_first_edition(q, only_the_first_may_call(q, a)))
    assert "seven_bridge/play/missing-pass" in failed(
        outcome_of(wrong, *flags, turns=60, only=["play"])
    )


@pytest.mark.parametrize("edition", ["2", 0, True])
def test_an_edition_that_is_no_number_is_an_error(edition):
    outcome = outcome_of(Changed(lambda q, a: a | {"edition": edition}), "daifugo", only=["deal"])
    assert (outcome.exit_code, '"edition" must be' in outcome.error) == (2, True)


def dealing(seats=lambda order: order[::-1], lead_card="3C"):
    """An adapter of basic Daifugō that begins each deal itself, from the hands it is given."""

    def change(question, answer):
        if question["ask"] != "deal":
            return answer
        hands, order = question["dealt"]["hands"], answer["position"]["previousOrder"]
        if order:
            start = {"phase": "PHASE_TAX", "seating": seats(order), "turn": order[-1]}
        else:
            start = {"turn": next(p for p, hand in enumerate(hands) if lead_card in hand["cards"])}
        return {"position": {"hands": hands} | start}

    return Changed(change)


@pytest.mark.parametrize(
    ("adapter", "kinds"),
    [
        (dealing(), set()),
        (dealing(seats=sorted), {"seating-after-play"}),
        (dealing(lead_card="3D"), {"turn-after-deal"}),
    ],
)
@pytest.mark.long
def test_the_seats_and_the_lead_of_a_new_deal_are_checked(adapter, kinds):
    outcome = outcome_of(adapter, "daifugo", "basic", turns=250, only=["deal", "play"])
    assert {r.difference.kind for r in outcome.results if r.is_bad} == kinds
    assert {"move" in question for question in adapter.asked if "dealt" in question} == {
        True,
        False,
    }


@pytest.mark.long
def test_the_hands_are_given_as_dealt_so_the_tribute_is_the_adapters_to_take():
    def takes_no_tribute(question, answer):
        if question["ask"] == "deal":
            answer["position"]["hands"] = question["dealt"]["hands"]
        return answer

    outcome = outcome_of(Changed(takes_no_tribute), "daifugo", "uecda", turns=250, only=["play"])
    assert failed(outcome) == ["daifugo/play/hands-after-play"]


def test_a_reshuffle_gives_the_stock_before_the_draw():
    adapter = Changed()
    assert failed(outcome_of(adapter, "seven_bridge", "basic", turns=150, only=["play"])) == []
    reshuffles = [
        question for question in adapter.asked if "dealt" in question and "move" in question
    ]
    assert reshuffles
    for question in reshuffles:
        stock, discards = question["dealt"]["stock"], question["position"]["discards"]
        assert sorted(stock["cards"]) == sorted(discards["cards"])


def test_a_new_option_needs_a_new_edition():
    """Once edition 3 is released, add these counts to `options_by_edition`, and start edition 4."""
    counts = {game: len(games()[game].options) for game in GAME_IDS}
    assert counts == {"daifugo": 65, "seven_bridge": 20} | {
        game: len(SECOND_EDITION[game]["options"])
        for game in ("battle_line", "battle_line_tactics", "yubokumin")
    }
