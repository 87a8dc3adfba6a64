"""Passive moves, end reasons, sentences and facts."""

import random

import pytest

import cardrules
from cardrules.testing.random_games import playout
from tests.games.battle_line.test_explanations import NAMES, facts, texts
from tests.games.battle_line_tactics.tables import GAME, after, claimable, flag, pile, start


def test_a_time_out_plays_the_lowest_troop_and_draws_a_troop():
    game = start("R9 G2 O2 ALEXANDER", flags=[flag("R1 O5 Y7")]).time_out(0)
    assert game.events[1:] == [
        {"cardPlayed": {"player": 0, "card": "O2", "flag": 1}},
        {"cardDrawn": {"player": 0, "deck": "DECK_TROOP"}},
    ]


def test_a_passive_player_passes_rather_than_use_a_tactic():
    assert str(start("ALEXANDER FOG").passive_move()) == "pass"


def test_a_time_out_finishes_a_scout_and_the_turn():
    game = start("SCOUT R5 R6 R7 R8 R9 R10", {"manual_claims": True}, stock=pile("G1 G2 G3"))
    game = game.apply("play SCOUT").time_out(0)
    assert game.players_to_act == [1]
    assert game.view(reveal_all=True)["stock"]["cards"][:2] == ["G2", "G1"]


@pytest.mark.parametrize(
    ("flags", "result"),
    [
        ([{"owner": 0}], "Both players passed, and Aki wins with 1 flag to 0."),
        ([], "Both players passed, and it is a tie at 0 flags each."),
    ],
)
def test_two_passes_are_the_reason_for_the_result(flags, result):
    game = start("FOG", flags=flags, passes=1).apply("pass")
    assert (game.end_reason, facts(game)["result"]) == ("BOTH_PASSED", result)


@pytest.mark.parametrize(
    ("move", "told"),
    [
        ("play DESERTER B9", "Aki discards Ben's blue 9 from flag 0."),
        ("play TRAITOR B9 4", "Aki takes blue 9 from Ben at flag 0, and plays it at flag 4."),
        ("play REDEPLOY R1 4", "Aki moves red 1 from flag 0 to flag 4."),
        ("play REDEPLOY R1 discard", "Aki discards their own red 1 from flag 0."),
        ("play MUD 0", "Aki plays Mud at flag 0, so each side needs four cards there."),
    ],
)
def test_a_tactic_says_what_it_did(move, told):
    game = start("DESERTER TRAITOR REDEPLOY MUD", flags=[flag("R1", "B9")])
    assert texts(game.apply(move))[-1] == told


def test_fog_and_mud_change_what_a_formation_is_called():
    flags = [flag("R9 O9 Y9 G9 MUD"), flag("R10 O8 Y7", "B1 B2 B3", firstComplete=1)]
    game = start("FOG", flags=flags, tacticsPlayed=[1, 1])
    muddy = facts(game)["battleLineTactics"]["flags"][0]
    assert (muddy["size"], muddy["sides"][0]["name"]) == (4, "4 of a kind")
    assert texts(after(game, "play FOG 1"))[1] == (
        "Aki takes flag 1: in the Fog, a sum of 25 beats a sum of 6."
    )


@pytest.mark.parametrize(
    ("tactic", "fields", "reason"),
    [
        ("FOG", {"tacticsPlayed": [1, 0]}, "(1 to 0), so Fog must wait."),
        ("DARIUS", {"leaderPlayedBy": [0]}, "so you cannot play Darius."),
        ("TRAITOR", {}, "There is no card that Traitor could be used on."),
    ],
)
def test_a_barred_tactic_says_why_and_is_not_prompted_for(tactic, fields, reason):
    shown = facts(start(tactic, **fields))
    [barred] = shown["battleLineTactics"]["tactics"]
    assert (barred["card"], barred["playable"]) == (tactic, False)
    assert barred["reason"].endswith(reason)
    assert shown["prompt"] == "You have no card that you can play, so pass."


def test_a_refusal_uses_a_players_names_for_cards():
    game = start(rules={"manual_claims": True}, flags=[flag("R9 O9 Y9 G9", "B5 CAVALRY MUD")])
    assert game.validate("claim 0", player_names=NAMES).message == (
        "Flag 0 is not proven: with blue 6 and blue 7 the other side would beat you."
    )


@pytest.mark.parametrize("seed", range(3))
def test_facts_agree_with_the_legal_moves(seed):
    dealt = cardrules.new_game(GAME, seed=seed, manual_claims=True)
    for game in list(playout(dealt, random.Random(seed)))[:-1]:
        [player] = game.players_to_act
        shown = facts(game, player)["battleLineTactics"]
        provable = [at for at, one in enumerate(shown["flags"]) if one["sides"][player]["provable"]]
        assert provable == claimable(game)
        if not game.view()["played"]:
            played = {move.typed().get("play", {}).get("card") for move in game.legal_moves()}
            for tactic in shown["tactics"]:
                assert tactic["playable"] == (tactic["card"] in played) != bool(tactic["reason"])
