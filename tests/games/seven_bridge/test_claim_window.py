"""A chi that waits looks like a pass, to everyone but its player."""

import random

import pytest

import cardrules
from cardrules.testing.random_games import playout, random_game

HANDS = [{"cards": hand.split()} for hand in ("9C", "3H 5H KD", "2D", "QC")]
ASKING = {"hands": HANDS, "phase": "PHASE_CLAIM", "discards": {"cards": ["4H"]}, "discarder": 0}


def chis_that_would_wait(players):
    rng = random.Random(players)
    for _ in range(12):
        rules = random_game("seven_bridge", rng, players).rules
        rules |= {"claimWindow": True, "deals": 1, "reshuffles": 0}
        start = cardrules.new_game("seven_bridge", players, rules=rules, seed=rng.getrandbits(32))
        for game in playout(start, rng):
            if len(game.players_to_act) > 1:
                caller = game.players_to_act[0]
                chis = [move for move in game.legal_moves(caller) if str(move).startswith("chi")]
                if chis:
                    yield game, caller, rng.choice(chis)


def told_to(game, reader, attempts):
    told = [game.players_to_act, game.revision, len(game.dump()), game.events]
    for language in ("en", "ja"):
        told += [
            game.explained_events(language),
            game.view(reader, explain=True, language=language),
        ]
    if reader is not None:
        told += [list(game.legal_moves(reader)), [game.validate(a, reader) for a in attempts]]
    if reader in game.players_to_act:
        told.append(cardrules.suggest_move(game, reader, budget=50))
    return told


@pytest.mark.parametrize("players", range(3, 7))
def test_nobody_else_can_tell_a_waiting_chi_from_a_pass(players):
    compared = 0
    for game, caller, chi in chis_that_would_wait(players):
        called, passed = game.apply(chi, caller), game.apply("pass", caller)
        assert called.view(caller)["window"]["waitingChi"] == str(chi).split()[1:]
        while True:
            for reader in [None, *(set(range(players)) - {caller})]:
                attempts = [chi, "draw", "pass", *game.legal_moves(called.players_to_act[0])]
                assert told_to(called, reader, attempts) == told_to(passed, reader, attempts)
            compared += 1
            if len(called.players_to_act) == 1:
                break
            late = called.players_to_act[-1]
            called, passed = cardrules.load(called.time_out(late).dump()), passed.time_out(late)
            passed = cardrules.load(passed.dump())
        assert called.apply("pass").events[1]["claimed"]["player"] == caller
    assert compared >= 3


def test_a_chi_that_a_pon_beats_leaves_no_trace():
    hands = [*HANDS[:3], {"cards": ["4S", "4D", "QC"]}]
    position = ASKING | {"hands": hands, "turn": 1}
    game = cardrules.new_game("seven_bridge", position=position, claim_window=True, seed=0)
    called, passed = (game.apply(move).apply("pon 4S 4D", 3) for move in ("chi 3H 5H", "pass"))
    assert (called.dump(), called.events) == (passed.dump(), passed.events)


def test_a_position_without_a_window_asks_everyone_from_the_turn_on():
    game = cardrules.new_game("seven_bridge", position=ASKING | {"turn": 2}, claim_window=True)
    assert game.players_to_act == [2, 3]


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"window": {"toAnswer": [0, 2]}}, "their own discard"),
        ({"window": {"toAnswer": [4]}}, "from 0 to 3"),
        ({"window": {"toAnswer": [1, 2], "waitingChi": ["3H", "5H"]}}, "has not answered"),
        ({"window": {"toAnswer": [2], "waitingChi": ["3H", "KD"]}}, "cannot make it"),
        ({"window": {"toAnswer": [2], "waitingChi": ["2H", "3H"]}}, "cannot make it"),
        ({"window": {"toAnswer": [2], "waitingChi": ["3H", "3H"]}}, "must be two cards"),
        (
            {"window": {"toAnswer": [2]}, "phase": "PHASE_TAKE", "discarder": None},
            "only for PHASE_CLAIM",
        ),
        ({"window": {"toAnswer": [2]}, "discarder": None}, "needs discarder"),
        ({"window": {"toAnswer": [2]}, "discards": None}, "needs a discard"),
    ],
)
def test_an_impossible_window_is_refused_with_its_cause(change, cause):
    with pytest.raises(cardrules.InvalidArgument, match=cause):
        cardrules.new_game("seven_bridge", position=ASKING | change, claim_window=True)
