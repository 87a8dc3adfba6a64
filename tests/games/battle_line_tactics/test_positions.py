"""Loading positions and views."""

import random

import pytest

import cardrules
from tests.games.battle_line_tactics.tables import TACTICS, TROOPS, flag, pile, start
from tests.support.random_games import playout

HIDING = [pile("R1 FOG"), {"hidden": 5}]


@pytest.mark.parametrize(
    ("counts", "tactics"),
    [
        ({}, 0),
        ({"tacticsHeld": [1, 2]}, 2),
        ({"troopsHeld": [1, 2]}, 3),
        ({"troopsHeld": [1, 0], "tacticsHeld": [1, 5]}, 5),
    ],
)
def test_each_kind_of_hidden_card_is_dealt_from_its_own_cards(counts, tactics):
    hands = set()
    for seed in range(20):
        whole = start(hands=HIDING, seed=seed, **counts).view(reveal_all=True)
        hand = whole["hands"][1]["cards"]
        assert (len(hand), len(set(hand) & set(TACTICS))) == (5, tactics)
        assert set(whole["stock"]["cards"]) == set(TROOPS) - {"R1", *hand}
        assert set(whole["tacticsStock"]["cards"]) == set(TACTICS) - {"FOG", *hand}
        hands.add(tuple(hand))
    assert len(hands) > 10


def test_played_alone_means_whatever_follows_the_card():
    manual = {"manual_claims": True}
    assert start("R1", played=True).view()["phase"] == "PHASE_DRAW"
    assert start(TROOPS[:7], manual, played=True).view()["phase"] == "PHASE_END"


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"discards": pile("P1")}, "P1 is listed twice"),
        ({"hand": "FOG", "rules": {"tactics": False}}, "FOG is not in this game"),
        ({"stock": pile("FOG")}, "FOG is in the wrong deck"),
        ({"tacticsStock": pile("R1")}, "R1 is in the wrong deck"),
        ({"tacticsStock": {"hidden": 11}}, "only 10 cards are left"),
        ({"discards": {"hidden": 1}}, "everyone sees these cards"),
        ({"flags": [{}] * 10}, "has 10 flags; the game has 9"),
        ({"flags": [flag("SCOUT")]}, "SCOUT cannot lie at a flag"),
        ({"flags": [flag("R1 R2 R3 R4 SHIELD MUD")]}, "flag 0 has more than 4 cards"),
        ({"flags": [flag("R1 R2 R3", "B1 B2 B3")]}, "flag 0 needs firstComplete"),
        ({"flags": [flag("R1 R2 R3 MUD", firstComplete=0)]}, "a side that is not complete"),
        ({"flags": [{"owner": 0}] * 3 + [{"owner": 1}] * 3}, "both players"),
        ({"hands": HIDING, "tacticsHeld": [0, 0]}, r"tacticsHeld: does not fit position.hands\[0"),
        ({"hands": HIDING, "troopsHeld": [1, 6]}, r"troopsHeld: does not fit position.hands\[1"),
        ({"hands": HIDING, "troopsHeld": [1, 3], "tacticsHeld": [1, 3]}, "does not fit"),
        ({"hands": [{}, {"hidden": 11}], "tacticsHeld": [0, 11]}, "11 tactics, but only 10"),
        ({"tacticsPlayed": [1]}, "a number for each player"),
        ({"tacticsPlayed": [11, 0]}, "more tactics than the game has"),
        ({"phase": "PHASE_OVER"}, "a line that is won or with two passes"),
        ({"phase": "PHASE_PLAY", "played": True}, "cannot be true in PHASE_PLAY"),
        ({"phase": "PHASE_DRAW", "hand": TROOPS[:7]}, "fewer than 7 in hand"),
        ({"phase": "PHASE_SCOUT"}, "needs scoutDraws"),
        ({"phase": "PHASE_RETURN"}, "more than 7 cards"),
        ({"phase": "PHASE_RETURN", "rules": {"tactics": False}}, "needs the option tactics"),
        ({"phase": "PHASE_END"}, "only with the option manual_claims"),
        ({"scoutDraws": 1}, "with PHASE_SCOUT only"),
        ({"passes": 3}, "passes: must be a whole number from 0 to 2"),
        ({"received": ["P1"]}, r"must be listed in position.hands\[1\]"),
    ],
)
def test_an_inconsistent_position_is_refused_with_its_cause(fields, cause):
    with pytest.raises(cardrules.InvalidArgument, match=cause):
        start(**fields)


def test_hands_of_any_size_play_soundly_to_the_end():
    rng = random.Random(1)
    for _ in range(20):
        cards = rng.sample(TROOPS + TACTICS, 70)
        first, second, gone = sorted(rng.choice([0, 2, 70, rng.randrange(71)]) for _ in range(3))
        rules = {name: rng.random() < 0.5 for name in ("manual_claims", "claim_before_play")}
        hands = [pile(cards[:first]), pile(cards[first:second])]
        for game in playout(
            start(rules=rules, hands=hands, discards=pile(cards[second:gone])), rng
        ):
            assert cardrules.load(game.dump()) == game
            assert len(game.dump()) < 300
