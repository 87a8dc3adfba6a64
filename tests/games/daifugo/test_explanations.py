"""What a screen is told is true."""

import random

import pytest

import cardrules
from cardrules.testing.random_games import playout, random_game
from tests.games.daifugo.tables import table, taxing
from tests.games.daifugo.test_house_rules import on
from tests.games.daifugo.test_plays_by_search import JOKER_RANK, rank

NAMES = ["Aki", "Ben", "Chie", "Dai"]


def facts(game, reader, language="en"):
    names = NAMES[: game.players]
    return game.view(reader, explain=True, language=language, player_names=names)["facts"]


def told(game, language="en"):
    return [event["text"] for event in game.explained_events(language, NAMES[: game.players])]


def test_prompts_and_facts_agree_with_the_legal_moves():
    rng, verbs_met = random.Random(1), set()
    for _ in range(12):
        for game in playout(random_game("daifugo", rng, 4), rng):
            for player in game.players_to_act:
                view, moves = game.view(player), [str(move) for move in game.legal_moves()]
                shown = facts(game, player)
                prompt, own = shown["prompt"], shown["daifugo"]
                verbs = {move.split()[0] for move in moves}
                verbs_met |= verbs
                assert prompt.endswith(": pass.") == (verbs == {"pass"})
                assert prompt.endswith(", or pass.") == ("pass" in verbs and len(verbs) == 2)
                assert ("gift" in own) == ("give" in verbs)
                if "gift" in own:
                    assert own["gift"] == game.apply(moves[0]).events[0]["cardsGiven"]
                    assert NAMES[own["gift"]["receiver"]] in prompt
                upturned = view["revolution"] != view["jackBack"]
                assert own["lowerIsStronger"] == upturned
                assert sorted(own["hand"]) == sorted(view["hands"][player]["cards"])
                ranks = map(rank, own["hand"])
                strengths = [-at if upturned and at != JOKER_RANK else at for at in ranks]
                assert strengths == sorted(strengths)
    assert verbs_met == {"play", "pass", "give", "discard", "name"}


def test_all_that_is_in_force_has_a_badge():
    rules = on("suit_lock rank_lock jack_back nine_reverse omen eight_cut four_stop")
    flags = on("revolution omen jackBack rankLocked reversed", lockedSuits="H")
    game = table("4S | 5S | 6S", rules, beat="8H", **flags)
    labels = {
        language: [each["label"] for each in facts(game, None, language)["daifugo"]["restrictions"]]
        for language in ("en", "ja")
    }
    assert labels == {
        "en": ["Revolution", "♥ lock", "Rank lock", "Reversed", "Jack back", "Omen", "Cut waiting"],
        "ja": ["革命", "♥縛り", "数縛り", "逆回り", "11バック", "オーメン", "4止め待ち"],
    }


def test_standings_and_the_result_say_why_each_player_got_their_place():
    rules = on("foul_finish miyako_ochi")
    game = table("2S | 4S 5S | 6S | 7S 9S", rules, previousOrder=[3, 2, 1, 0]).apply("play 2S")
    game = game.apply("pass")
    players = facts(game, None)["daifugo"]["players"]
    assert [(each["titleName"], each["standing"], each["out"]) for each in players] == [
        ("Daihinmin", "Foul", True),
        ("Hinmin", "Passed", False),
        ("Fugō", "", False),
        ("Daifugō", "", False),
    ]
    for move in ("pass", "pass", "play 4S", "play 6S"):
        game = game.apply(move)
    ended = next(event["dealEnded"] for event in game.explained_events() if "dealEnded" in event)
    assert ended["explanation"] == {
        "titleNames": ["Daihinmin", "Fugō", "Daifugō", "Hinmin"],
        "reasons": [
            "Went out by a foul",
            "Left holding cards",
            "Went out 1st",
            "Fell, as another went out first",
        ],
    }


def test_a_play_is_told_with_its_reasons():
    rules = on("wild_jokers eight_cut effects_in_sequences")
    game = table("7S JK 9S 3H | 4S | 5S", rules).apply("play 7S JK=8S 9S")
    assert told(game) == [
        "Aki leads 7♠ Joker (as 8♠) 9♠.",
        "Eight cut: Aki ends the trick with 7♠ Joker (as 8♠) 9♠.",
        "The trick clears, and Aki leads for making its last play.",
    ]
    assert told(game, "ja")[1] == "8切り：Akiが7♠ ジョーカー（8♠の代わり） 9♠で場を流します。"


@pytest.mark.parametrize(
    ("turn", "prompt"),
    [
        (3, "Pay the tax: give Aki your strongest 2 cards."),
        (2, "Pay the tax: give Ben your strongest card."),
        (0, "Give Dai any 2 cards in return for the tax."),
        (1, "Give Chie any card in return for the tax."),
    ],
)
def test_a_gifts_prompt_names_its_receiver(turn, prompt):
    game = table("3S 4S 5S | 6S 7S | 8S 9S | 2S 2H 3H", **taxing(4, turn))
    assert facts(game, turn)["prompt"] == prompt


def test_the_first_lead_does_not_tell_whether_the_lead_card_is_set_aside():
    sentences = set()
    for seed in range(60):
        game = cardrules.new_game("daifugo", 3, blind_cards=6, seed=seed)
        if game.players_to_act == [0]:
            is_held = "3C" in game.view(0)["hands"][0]["cards"]
            sentences.add((is_held, told(game)[-1]))
    assert sentences == {(True, "Aki leads."), (False, "Aki leads.")}
