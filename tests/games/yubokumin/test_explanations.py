import random

import pytest

import cardrules
from cardrules.testing.random_games import playout, random_game

NAMES = ["Aki", "Ben", "Chie", "Dai"]


def row(*cards):
    """Cells from left to right. A card in brackets is dead."""
    return [
        {"x": x, "y": 0, "card": card.strip("[]"), "live": card[0] != "["}
        for x, card in enumerate(cards)
    ]


@pytest.mark.parametrize("players", [2, 3, 4])
def test_the_live_cards_follow_from_the_flips_and_make_the_scores(players):
    rng = random.Random(players)
    for _ in range(3):
        live = set()
        for game in playout(random_game("yubokumin", rng, players), rng):
            for event in game.explained_events():
                if "cardPlaced" in event:
                    live.add(event["cardPlaced"]["card"])
                elif "cardsFlipped" in event:
                    outcome = event["cardsFlipped"]["outcome"]
                    live = live - set(outcome["died"]) | set(outcome["revived"])
            told = game.view(explain=True)["facts"]["yubokumin"]["players"]
            for player, own in enumerate(told):
                assert set(own["liveCards"]) == {card for card in live if card[-1] in own["suits"]}
                side = [p for p in told if p is own or p.get("team", -1) == own.get("team")]
                assert sum(len(p["liveCards"]) for p in side) == game.scores[player]


def test_a_flip_says_which_cards_died_and_which_revived():
    position = {"hands": [{"cards": ["KS"]}, {"cards": ["2H"]}], "cells": row("QS", "3H", "[4S]")}
    game = cardrules.new_game("yubokumin", position=position).apply("place KS 3,0")
    assert [game.explained_events(language)[1]["text"] for language in ("en", "ja")] == [
        "K♠ and Q♠ flip the cards between them: 3♥ dies, and 4♠ revives.",
        "K♠とQ♠で間の札を挟み、3♥が裏になり、4♠が表に戻りました。",
    ]


def test_a_team_wins_by_its_name_and_is_no_tie():
    position = {"hands": [{"cards": ["2S"]}, {}, {}, {}], "cells": row("3C", "4H")}
    game = cardrules.new_game("yubokumin", position=position, teams=True).apply("place 2S 2,0")
    facts = game.view(explain=True, player_names=NAMES)["facts"]
    assert facts["result"] == (
        "All cards are placed, and team Black (Aki and Chie) wins with 2 live cards."
    )
    assert [own["teamName"] for own in facts["yubokumin"]["players"]] == ["Black", "Red"] * 2
