"""The deal, events, messages, and the end of every game."""

import itertools
import random

import pytest

import cardrules
from cardrules.core.shuffle import secret_from_seed, shuffled
from tests.games.battle_line_tactics.tables import GAME, TACTICS, TROOPS, after, flag, pile, start

OPTIONS = ("tactics", "manual_claims", "claim_before_play")
MIXES = [dict(zip(OPTIONS, on, strict=True)) for on in itertools.product([True, False], repeat=3)]
SCOUTING_HAND = "G1 G2 G3 G4 G5 MUD SCOUT"


def test_the_deal_is_the_one_that_the_rule_page_gives():
    secret = secret_from_seed(7)
    troops = [TROOPS[card] for card in shuffled(list(range(60)), secret, "deal 0")]
    tactics = [TACTICS[card] for card in shuffled(list(range(10)), secret, "tactics 0")]
    game = cardrules.new_game(GAME, seed=7)
    position = game.view(reveal_all=True)
    for player, hand in enumerate(position["hands"]):
        assert sorted(hand["cards"]) == sorted(troops[player:14:2])
    assert position["stock"]["cards"] == troops[14:]
    assert position["tacticsStock"]["cards"] == tactics
    assert game.events == [{"dealt": {"player": 0}}]


def test_events_tell_where_a_target_came_from_and_went():
    game = start("TRAITOR DESERTER", flags=[flag("R8 R9"), flag("", "R10")])
    source = {"player": 0, "card": "R10", "fromFlag": 1, "fromSide": 1}
    assert game.apply("play TRAITOR R10 0").events == [
        {"tacticUsed": {"player": 0, "card": "TRAITOR"}},
        {"cardMoved": source | {"toFlag": 0}},
        {"flagTaken": {"player": 0, "flag": 0}},
    ]
    assert game.apply("play DESERTER R10").events[1:] == [{"cardDiscarded": source}]


def test_only_the_drawer_sees_a_card_drawn():
    game = start(SCOUTING_HAND, stock=pile("R1"), tacticsStock=pile("FOG"))
    for moves, card, deck in [
        (["play G1 0", "draw troop"], "R1", "DECK_TROOP"),
        (["play SCOUT", "draw tactic"], "FOG", "DECK_TACTIC"),
    ]:
        drawn = after(game, *moves)
        assert drawn.events == [{"cardDrawn": {"player": 0, "deck": deck}}]
        assert [drawn.view(reader)["received"] for reader in (0, 1, None)] == [[card], [], []]


def test_the_other_player_learns_only_the_back_of_a_card_returned():
    game = after(start(SCOUTING_HAND), "play SCOUT", *["draw troop"] * 3)
    one, another, tactic = [game.apply(f"return {card}") for card in ("G1", "G2", "MUD")]
    assert one.events == another.events == [{"cardReturned": {"player": 0, "deck": "DECK_TROOP"}}]
    assert one.view(1) == another.view(1) != tactic.view(1)
    assert len(one.dump()) == len(another.dump())
    assert tactic.events == [{"cardReturned": {"player": 0, "deck": "DECK_TACTIC"}}]


def test_a_tap_on_a_target_narrows_the_moves():
    game = start("DESERTER R1", flags=[flag("", "B9 B10")])
    assert [str(move) for move in game.legal_moves(cards=["B9"])] == ["play DESERTER B9"]


@pytest.mark.parametrize(
    "typed",
    [
        {"play": {"card": "R1"}},
        {"play": {"card": "R1", "flag": 0, "target": "B9"}},
        {"play": {"card": "SCOUT", "flag": 0}},
        {"play": {"card": "TRAITOR", "target": "B9"}},
        {"play": {"card": "DESERTER", "target": "B9", "flag": 0}},
        {"play": {"card": "REDEPLOY", "flag": 0}},
        {"draw": {}},
        {"draw": {"deck": "DECK_UNSPECIFIED"}},
    ],
    ids=str,
)
def test_a_typed_move_with_a_part_missing_or_to_spare_is_unreadable(typed):
    assert start("R1").validate(typed).rule == "UNREADABLE_MOVE"


@pytest.mark.parametrize(
    ("fields", "move", "english", "japanese"),
    [
        ({"tacticsPlayed": [2, 1]}, "play DARIUS 3", "(2 to 1), so DARIUS", "2枚対1枚"),
        ({"leaderPlayedBy": [0]}, "play DARIUS 3", "cannot play DARIUS", "すでにリーダー"),
        ({}, "play TRAITOR R9 3", "other player's side of a flag, and R9", "相手側"),
        ({}, "play TRAITOR CAVALRY 3", "CAVALRY is a tactic", "部隊カードだけ"),
        ({}, "play REDEPLOY B5 3", "your side of a flag, and B5", "自分側"),
        ({}, "play REDEPLOY R9 0", "R9 is at flag 0 already", "すでにフラッグ0"),
        ({}, "play DARIUS 0", "already have 4 cards at flag 0", "すでに4枚"),
        ({}, "claim 0", "with B6 B7 the other side would beat you", "B6 B7を置くと"),
        ({}, "claim 1", "R2 R3 SHIELD is stronger", "R2 R3 SHIELDのほうが強い"),
        ({"phase": "PHASE_SCOUT", "scoutDraws": 2}, "end", "SCOUT first: 2 more", "あと2枚"),
        ({}, "draw stock", "'STOCK' is not a deck", "山札として読めません"),
    ],
)
def test_a_refusal_gives_its_facts_in_both_languages(fields, move, english, japanese):
    flags = [
        flag("R9 O9 Y9 G9", "B5 CAVALRY MUD"),
        flag("O1 O2 O4", "R2 R3 SHIELD", firstComplete=0),
    ]
    game = start("DARIUS TRAITOR REDEPLOY", {"manual_claims": True}, flags=flags, **fields)
    assert english in game.validate(move).message
    assert japanese in game.validate(move, language="ja").message


@pytest.mark.parametrize("rules", MIXES, ids=str)
@pytest.mark.parametrize("liking", ["pass", "draw tactic"])
def test_every_game_ends_for_players_who_never_claim_and_pass_whenever_they_may(rules, liking):
    rng = random.Random(1)
    for seed in range(3):
        game = cardrules.new_game(GAME, rules=rules, seed=seed)
        while not game.finished:
            moves = [str(move) for move in game.legal_moves() if "claim" not in move.typed()]
            game = game.apply(next((m for m in ("pass", liking) if m in moves), rng.choice(moves)))
            assert game.revision < 400
        assert cardrules.load(game.dump()).winners == game.winners != []
