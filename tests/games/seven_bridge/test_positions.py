import pytest

import cardrules

THREE_HANDS = [{"cards": ["AS", "AH"]}, {"cards": ["3H"]}, {"cards": ["KC"]}]
ASKING = {"phase": "PHASE_CLAIM", "discards": {"cards": ["4H"]}}


def load(rules=None, **position):
    return cardrules.new_game(
        "seven_bridge", rules=rules, position={"hands": THREE_HANDS, **position}, seed=0
    )


def meld(cards, owner=0):
    return {"melds": [{"owner": owner, "cards": cards.split()}]}


@pytest.mark.parametrize(
    ("position", "cause"),
    [
        (meld("AS AD AC"), "AS is listed twice"),
        (meld("JK"), "JK is not in this game"),
        (meld("KD AD 2D"), r"meld 0 \(AD 2D KD\) is not a set"),
        (meld("8D 9D"), "meld 0 .* is not a set"),
        (meld("7D 8C"), "meld 0 .* is not a set"),
        (meld(""), r"meld 0 \(no cards\)"),
        (meld("7D", owner=3), r"melds\[0\].owner: must be a whole number from 0 to 2"),
        ({"hands": [{"cards": ["AS"]}, {}]}, "player 1 has no cards"),
        ({"discards": {"hidden": 2}}, "everyone sees these cards"),
        ({"turn": 3}, "turn: must be a whole number from 0 to 2"),
        ({"phase": "PHASE_DRAW"}, "phase: must be one of PHASE_TAKE"),
        ({"phase": "PHASE_CLAIM", "discarder": 1}, "needs a discard"),
        (ASKING, "needs discarder"),
        (ASKING | {"discarder": 0}, "their own discard"),
        (ASKING | {"discarder": 2}, "claims in PHASE_TAKE"),
        ({"discarder": 1}, "can only be the previous player"),
        ({"deal": 1}, "deal: must be a whole number from 0 to 0"),
        ({"scores": [0, 0]}, r"a number for each player \(3\), not 2"),
        ({"scores": [0, 0, -(10**9)]}, "from -999999999 to 999999999"),
        ({"reshufflesUsed": 3}, "reshufflesUsed: must be a whole number from 0 to 2"),
        ({"yetToPlay": [1, 1]}, "lists a player twice"),
        ({"phase": "PHASE_PLAY", "openedThisTurn": True}, "a meld of the player to act"),
        ({"justDrew": True}, "justDrew is true only in PHASE_PLAY"),
        ({"phase": "PHASE_PLAY", "received": ["3H"]}, r"listed in position.hands\[0\]"),
        ({"received": ["AS"]}, "has just drawn"),
        ({"charges": [1, 2, 3]}, "empty until PHASE_OVER"),
        ({"phase": "PHASE_OVER", "charges": [0, 3, 10]}, "player 0 cannot cost 0"),
        ({"phase": "PHASE_OVER", "hands": [{}, {}]}, "only one player can go out"),
        ({"phase": "PHASE_OVER", "rules": {"deals": 2}}, "only after the last deal"),
    ],
)
def test_an_inconsistent_position_is_refused_with_its_cause(position, cause):
    with pytest.raises(cardrules.InvalidArgument, match=cause):
        load(**position)


def test_the_previous_player_may_be_named_as_the_discarder():
    discards = {"cards": ["AD"]}
    assert load(discards=discards, discarder=2) == load(discards=discards)


def test_a_finished_position_without_charges_counts_its_hands():
    game = load(phase="PHASE_OVER", scores=[0, -30, -1])
    assert (game.finished, game.scores, game.winners) == (True, [-20, -33, -11], [2])


def test_a_spectators_view_of_a_finished_game_keeps_its_scores():
    end = load(phase="PHASE_PLAY", turn=1).apply("discard 3H")
    again = load(**end.view())
    assert (again.finished, again.scores, again.winners) == (True, [-20, 0, -10], [1])


def test_the_lowest_scores_and_the_dearest_hand_still_load_in_the_next_deal():
    hands = [{"cards": ["2C"]}, {"hidden": 51}]
    rules = {"deals": 1000, "sevens_double": True}
    game = load(rules, hands=hands, phase="PHASE_PLAY", deal=998, scores=[0, -20_960_000])
    after = cardrules.load(game.apply("discard 2C").dump())
    assert after.scores == [0, -20_960_000 - 16 * 426]


def test_the_dearest_hand_under_any_rules_stops_a_total_at_its_limit():
    rules = {"deals": 2, "jokers": 2, "card_charges": [100] * 13, "winner_collects": True}
    rules |= {"sevens_double": True, "joker_charge": 100}
    position = {"hands": [{"cards": ["2C"]}, {"hidden": 53}], "phase": "PHASE_PLAY", "deal": 1}
    end = load(rules, **position, scores=[0, -999_000_000]).apply("discard 2C")
    assert cardrules.load(end.dump()).scores == [(51 * 100 + 200) * 16 * 25, -999_999_999]


@pytest.mark.parametrize(
    ("cards", "cause"),
    [
        ("4D 5D JK", "a joker in a run is such as JK=5H"),
        ("4D 5D JK=7D", "is not a set, a run"),
        ("JK=7D", "is not a set, a run"),
        ("4D 5D 6D=6D", "is not a card, or a joker"),
        ("4D 5D JK=", "is not a card"),
        ("4D JK=5D JK=5D", "stand for the same card"),
        ("4D JK JK JK", "listed more than 2 times"),
    ],
)
def test_a_meld_with_impossible_jokers_is_refused_with_its_cause(cards, cause):
    with pytest.raises(cardrules.InvalidArgument, match=cause):
        load({"jokers": 2}, **meld(cards))
