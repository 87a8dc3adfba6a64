import random

import pytest

import cardrules
from cardrules.testing.random_games import playout, random_game

NAMES = ["Aki", "Ben", "Chie"]
PROMPT_WORDS = {"pon": "pon", "chi": "chi", "meld": "meld", "layoff": "lay off", "nikoniko": "niko"}


def start(*hands, rules=None, **position):
    position = {"hands": [{"cards": h.split()} for h in hands], "phase": "PHASE_PLAY"} | position
    return cardrules.new_game("seven_bridge", rules=rules, position=position, seed=0)


def facts_of(game, reader, language="en"):
    names = NAMES[: game.players] if game.players <= len(NAMES) else []
    return game.view(reader, explain=True, language=language, player_names=names)["facts"]


@pytest.mark.parametrize("players", range(2, 7))
def test_facts_agree_with_the_legal_moves_and_with_the_result(players):
    rng, lay_offs, results = random.Random(players), 0, 0
    for _ in range(4):
        before = None
        for game in playout(random_game("seven_bridge", rng, players), rng):
            for event in game.explained_events():
                if "dealEnded" in event:
                    results += 1
                    check_reckoning(event["dealEnded"], before.scores)
            for player in game.players_to_act:
                lay_offs += check_facts(game, player)
            before = game
    assert min(lay_offs, results) > 0


def check_facts(game, player):
    told, moves = facts_of(game, player), [str(move).split() for move in game.legal_moves(player)]
    verbs = {words[0] for words in moves}
    for verb, word in PROMPT_WORDS.items():
        assert (word in told["prompt"]) == (verb in verbs), told["prompt"]
    assert told["sevenBridge"]["onOffer"] or not verbs & {"pon", "chi"}
    if "discard" not in verbs:
        return 0
    places = {(h["card"], meld) for h in told["sevenBridge"]["hand"] for meld in h["layOffOn"]}
    assert places == {(w[1].split("=")[0], int(w[2])) for w in moves if w[0] == "layoff"}
    assert all(card in told["sevenBridge"]["melds"][meld]["takes"] for card, meld in places)
    return len(places)


def check_reckoning(result, scores_before):
    reckoning = result["reckoning"]
    for hand, charge, told in zip(
        result["hands"], result["charges"], reckoning["charges"], strict=True
    ):
        assert [part["card"] for part in told["parts"]] == hand["cards"]
        total = sum(part["points"] for part in told["parts"])
        assert total == told["subtotal"]
        for multiplier in told["multipliers"]:
            total *= multiplier["factor"]
        assert total == told["total"] == charge
    changed = zip(scores_before, reckoning["changes"], strict=True)
    assert [score + change for score, change in changed] == result["scores"]


def test_a_charge_shows_its_multipliers():
    rules = {"sevens_double": True, "one_turn_doubles": True, "winner_collects": True}
    game = start("7C", "7S 7H 2D KC", "3D", rules=rules)
    charge = facts_of(game, 1, "ja")["sevenBridge"]["charge"]
    assert charge["text"] == "52 × 4（7が2枚） = 208点"
    assert "charge" not in facts_of(game, None)["sevenBridge"]
    ended = game.apply("meld 7C").explained_events("en", NAMES)[1]
    assert [charge["text"] for charge in ended["dealEnded"]["reckoning"]["charges"]] == [
        "0 points",
        "52 × 4 (2 sevens) × 2 (the winner went out in one turn) = 416 points",
        "3 × 2 (the winner went out in one turn) = 6 points",
    ]
    assert ended["text"] == (
        "Aki has no cards left and wins the deal, collecting 422 points: "
        "the hands cost 416 points for Ben and 6 points for Chie."
    )


def test_a_charge_shows_what_the_tables_joker_costs():
    game = start("2C", "JK 4S", rules={"jokers": 1, "joker_charge": 50})
    charge = facts_of(game, 1)["sevenBridge"]["charge"]
    assert charge["parts"] == [{"card": "4S", "points": 4}, {"card": "JK", "points": 50}]
    assert charge["text"] == "54 × 5 (a joker) = 270 points"


def test_a_deal_that_only_its_winner_scores_says_so():
    game = start("2C", "7D 3D", "KH", rules={"only_winner_scores": True}).apply("discard 2C")
    english, japanese = (game.explained_events(language, NAMES)[1] for language in ("en", "ja"))
    assert english["dealEnded"]["reckoning"]["changes"] == [33, 0, 0]
    assert english["text"] == (
        "Aki has no cards left and wins the deal, and alone scores 33 points: "
        "the hands count 23 points for Ben and 10 points for Chie."
    )
    assert "Akiだけが33点を得ました" in japanese["text"]


def test_a_deal_that_nobody_scores_says_so():
    game = cardrules.new_game("seven_bridge", 2, reshuffles=0, only_winner_scores=True, seed=1)
    while not game.finished:
        game = game.time_out()
    assert game.explained_events("en")[-2]["text"].endswith("no winner, and nobody scores.")
    assert game.explained_events("ja")[-2]["text"].endswith("だれにも点は入りません。")


@pytest.mark.parametrize(
    ("rules", "position", "result"),
    [
        ({}, {}, "Aki went out first. Aki wins with 0 points."),
        ({"deals": 2}, {"deal": 1}, "Both deals have been played. Aki wins with 0 points."),
        (
            {"deals": 9, "target_score": 10},
            {},
            "Ben's total has reached the target of -10 points, which ends the match. "
            "Aki wins with 0 points.",
        ),
    ],
)
def test_a_result_gives_its_reason(rules, position, result):
    game = start("2C", "KD", rules=rules, **position).apply("discard 2C")
    assert facts_of(game, None)["result"] == result


def test_the_stock_running_out_is_announced_and_then_given_as_the_reason():
    game = cardrules.new_game("seven_bridge", 2, reshuffles=0, seed=1)
    while game.view()["stock"]["hidden"]:
        game = game.time_out()
    assert "drawing will end the deal" in facts_of(game, game.players_to_act[0])["prompt"]
    assert facts_of(game.time_out(), None)["result"].startswith("The stock ran out")


@pytest.mark.parametrize(
    ("move", "message"),
    [
        ("layoff 8H 9S 0", "Lay off one card at a time."),
        ("discard 8H 9S", "Discard just one card."),
        ("layoff 9S 0", "9♠ does not fit Joker (as 5♥) 6♥ 7♥, which takes only 4♥ 8♥."),
        ("layoff JK 0", "Say what the joker stands for: Joker (as 4♥) or Joker (as 8♥)."),
        ("meld JK", "A joker cannot be melded alone: only a real 7 can."),
    ],
)
def test_a_slip_is_refused_in_a_players_words(move, message):
    melds = [{"cards": ["ＪＫ＝５♥ 6h", "7H"]}]
    game = start("8H 9S JK", "KD", rules={"jokers": 2}, melds=melds)
    assert game.validate(move, player_names=NAMES[:2]).message == message
