"""Each of the simulation suite's checks of the scene fails when the scene is wrong."""

import pytest

import cardrules
from cardrules.testing import scenes


class Checks(scenes.SceneChecks):
    game = "daifugo"
    matches_each = 2
    moments_each = 30


def hidden_hand(game):
    return max((hand["cards"] for hand in game.view(reveal_all=True)["hands"]), key=len)


def lose_a_motion(scene, game):
    scene["motions"] = scene["motions"][1:]


def lose_a_card(scene, game):
    scene["piles"][0]["hidden"] += 1


def flip_a_hint(scene, game):
    for hint in scene["hand"][:1]:
        hint["playable"] = not hint["playable"]


def drop_the_reasons(scene, game):
    for hint in scene["hand"]:
        hint["reason"] = ""


def drop_the_points(scene, game):
    scene.get("dealResult", {})["points"] = []


def tell_a_card_in_a_badge(scene, game):
    scene["badges"][0]["text"] = hidden_hand(game)[0]


def tell_a_card_in_a_motion(scene, game):
    for motion in scene["motions"]:
        motion["cards"] = hidden_hand(game)[:1]


def follow_a_card_into_the_next_deal(scene, game):
    hands = [hand["cards"] for hand in game.view(reveal_all=True)["hands"]]
    for motion in scene["motions"]:
        if motion["to"] == "@dealer" and motion["cards"]:
            holders = [at for at, hand in enumerate(hands) for c in motion["cards"] if c in hand]
            motion["to"] = f"hands.{holders}"


@pytest.mark.parametrize(
    ("fault", "check", "complaint"),
    [
        (
            lose_a_motion,
            "the_motions_carry_each_readers_piles_to_the_next",
            "do not carry|more than",
        ),
        (lose_a_card, "the_motions_carry_each_readers_piles_to_the_next", "in no pile"),
        (flip_a_hint, "hints_and_labels_agree_with_the_legal_moves", "disagrees with the moves"),
        (drop_the_reasons, "hints_and_labels_agree_with_the_legal_moves", "needs a reason"),
        (drop_the_points, "a_deals_result_comes_with_its_end", "for each player"),
        (tell_a_card_in_a_badge, "nothing_in_a_scene_changes_with_hidden_cards", "a secret"),
        (tell_a_card_in_a_motion, "nothing_in_a_scene_changes_with_hidden_cards", "the motions of"),
        (
            follow_a_card_into_the_next_deal,
            "a_shuffle_never_lets_a_known_card_be_followed",
            "follow",
        ),
    ],
)
def test_a_wrong_scene_is_found(monkeypatch, fault, check, complaint):
    honest = scenes.views_with_scenes

    def faulty(game, *arguments):
        views = honest(game, *arguments)
        for view in views:
            fault(view["scene"], game)
        return views

    monkeypatch.setattr(scenes, "views_with_scenes", faulty)
    with pytest.raises(AssertionError, match=complaint):
        getattr(Checks(), f"test_{check}")(4)


def test_two_moves_with_one_label_are_found():
    game = cardrules.new_game("battle_line", seed=1)
    view, moves = game.view(0, with_scene=True), game.labelled_moves()
    moves[1].label = moves[0].label
    with pytest.raises(AssertionError, match="one label"):
        scenes.check_hand(view["scene"], view["hands"][0]["cards"], moves)
