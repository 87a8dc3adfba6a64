"""Sentences and facts in the corners where the usual words would be untrue, in both languages."""

import json

import pytest

import cardrules
from tests.games.battle_line import test_game as line
from tests.games.battle_line_tactics import tables as tactics
from tests.games.daifugo.tables import table, taxing

NAMES = ["Aki", "Ben", "Chie", "Dan"]
LANGUAGES = ("en", "ja")


def told(game, kind):
    """The sentences of the latest call's last event of this kind."""
    return [
        [event["text"] for event in game.explained_events(language, NAMES) if kind in event][-1]
        for language in LANGUAGES
    ]


def facts(game, reader):
    return [
        game.view(reader, explain=True, language=language, player_names=NAMES)["facts"]
        for language in LANGUAGES
    ]


def prompts(game):
    return [each["prompt"] for each in facts(game, game.players_to_act[0])]


def refusals(game, move):
    return [game.validate(move, None, language, explain=True).message for language in LANGUAGES]


def played_out(game):
    while not game.finished:
        game = game.time_out()
    return game


def test_a_resigned_players_move_leaves_the_marks_on_a_gift():
    carried = {"previousOrder": [0, 1, 2, 3]}
    game = cardrules.new_game("daifugo", 4, seed=1, carry_over=carried).resign(2)
    game = game.apply(game.passive_move()).apply("give 3S 3H")
    for seen in (game, cardrules.load(game.dump())):
        assert seen.view(3)["received"] == ["3S", "3H"]
        assert len(seen.view(1)["received"]) == 1


def test_a_time_outs_later_move_leaves_the_marks_on_its_gift():
    rules = {"seven_pass": True, "ten_discard": True, "effects_in_sequences": True}
    game = table("7S 8S 9S 10S 3H 4H 5H | KH | AH", rules).apply("play 7S 8S 9S 10S").time_out()
    assert game.view(1)["received"] == ["3H"]


def test_the_tax_leaves_exempt_jokers_out_of_its_words():
    game = table(
        "3S 4S | 5S 6S | 8S 9S | 4C 7C KC JK", {"jokers_exempt_from_tax": True}, **taxing(4)
    )
    assert prompts(game) == [
        "Pay the tax: give Aki your strongest 2 cards other than jokers.",
        "カード交換です。Akiに、ジョーカー以外の強いカードから2枚渡してください。",
    ]
    assert told(game.apply("give 7C KC"), "cardsGiven") == [
        "Dan pays Aki the tax: their strongest 2 cards other than jokers.",
        "DanがAkiに、ジョーカー以外の強いカードから2枚を献上しました。",
    ]


def test_a_tribute_that_waits_is_not_told_as_paid():
    game = table("3S 4S | 5S 6S | 4C KC", {"simultaneous_tax": True}, **taxing(3)).apply("give KC")
    assert told(game, "cardsGiven") == [
        "Chie puts aside the tax for Aki: their strongest card.",
        "ChieがAkiに献上するため、強いカードから1枚を伏せて置きました。",
    ]
    assert prompts(game) == [
        "Give Chie any card. Then you get the tax.",
        "カード交換です。Chieに、好きなカードを1枚渡してください。献上されるカードは、その後に受け取ります。",
    ]
    assert told(game.apply("give 3S"), "cardsGiven") == [
        "Aki gives 1 card to Chie, in exchange for the tax.",
        "AkiがChieに、献上と交換するカードを1枚渡しました。",
    ]


def test_a_fall_after_a_foul_gives_the_true_place():
    rules = {"miyako_ochi": True, "foul_finish": True, "deals": 2}
    game = table(
        "4S 5S | | 6S | 7S 9S", rules, deal=1, previousOrder=[0, 1, 2, 3], fouled=[1], turn=2
    )
    game = game.apply("play 6S")
    assert told(game, "fell") == [
        "Miyako-ochi: Aki won the deal before but is not first out, and falls to 3rd, "
        "above only Ben.",
        "都落ち：前回1位のAkiは最初に上がれなかったため、Benのすぐ上の3位に落ちます。",
    ]
    assert game.carry_over["previousOrder"] == [2, 3, 0, 1]


def test_nothing_is_due_once_a_resignation_has_ended_the_game():
    taxed = table("3S 4S | 5S 6S | 4C KC", **taxing(3))
    assert "gift" in facts(taxed, 0)[0]["daifugo"]
    assert "gift" not in facts(taxed.resign(0).resign(1), 2)[0]["daifugo"]
    offered = cardrules.new_game("seven_bridge", 2, seed=1).time_out()
    assert facts(offered, 1)[0]["sevenBridge"]["onOffer"]
    assert facts(offered.resign(0), 1)[0]["sevenBridge"]["onOffer"] == ""


def test_a_newcomer_has_no_deal_before():
    carried = {"previousOrder": [0]}
    game = cardrules.new_game("daifugo", 3, rules={"tax": False}, carry_over=carried, seed=1)
    assert told(game, "playBegan") == [
        "Chie starts in last place, and so leads.",
        "最下位の席のChieから始めます。",
    ]
    game = table("4S 5S | 6S 7S | 9S", {"gekokujo": True}, previousOrder=[0, 1, 2], turn=2)
    assert told(game.apply("play 9S"), "gekokujo") == [
        "Gekokujō: Chie started in last place and is now first out, so every place is reversed.",
        "下剋上：最下位の席のChieが最初に上がったので、順位が逆転します。",
    ]


def test_a_locks_words_allow_for_the_counters():
    rules = {"suit_lock": True, "rank_lock": True, "sandstorm": True}
    game = table("6S KH | 3S 3H 3D KD | 4C", rules, beat="5S").apply("play 6S")
    assert [str(move) for move in game.legal_moves()] == ["play 3S 3H 3D", "pass"]
    endings = [" Three 3s may be played all the same.", "ただし、3の3枚組は出せます。"]
    for at, ending in enumerate(endings):
        texts = [each["text"] for each in facts(game, 1)[at]["daifugo"]["restrictions"]]
        texts += [told(game, "suitsLocked")[at], told(game, "rankLocked")[at]]
        assert [text.endswith(ending) for text in texts] == [True] * 4


@pytest.mark.parametrize(
    ("trick", "move", "position", "rules"),
    [
        ("JK", "play 2S", {}, {}),
        ("2H", "play 2S", {}, {"jokers": 0}),
        ("2H 2D", "play 4S 4H", {}, {"jokers": 1}),
        ("3H 3D", "play 4S 4H", {"revolution": True}, {"jokers": 1, "revolution": True}),
        ("KD AD 2D", "play 4S 5S 6S", {}, {}),
    ],
)
def test_nobody_is_told_to_play_stronger_than_the_strongest(trick, move, position, rules):
    game = table("2S 4S 4H 5S 6S | 7C | 8C", rules, beat=trick, **position)
    english, japanese = refusals(game, move)
    assert game.validate(move).rule == "TOO_WEAK"
    assert english.endswith("is stronger.")
    assert japanese.endswith("はありません。")


def test_a_joker_still_to_come_is_stronger_than_a_two():
    game = table("2S 4S | 7C | 8C", {"jokers": 1}, beat="2H")
    assert refusals(game, "play 2S")[0].endswith("play a stronger card, or pass.")


def test_a_match_that_goes_on_from_table_to_table_counts_its_deals():
    carried, starters = None, []
    for _ in range(4):
        game = cardrules.new_game("seven_bridge", 3, seed=1, carry_over=carried)
        starters.append(game.players_to_act[0])
        carried = played_out(cardrules.load(game.dump())).carry_over
    assert (starters, carried["dealsPlayed"]) == ([0, 1, 2, 0], 4)
    assert told(game, "dealt") == [
        "Deal 4 begins, and Aki starts.",
        "第4ラウンドをAkiから始めます。",
    ]
    assert cardrules.new_game("seven_bridge", position=game.view()).view() == game.view()

    one = {"deals": 1}
    carried = played_out(cardrules.new_game("daifugo", 3, rules=one, seed=1)).carry_over
    game = cardrules.new_game("daifugo", 3, rules=one, seed=2, carry_over=carried)
    assert told(game, "dealt") == [
        "The cards are dealt for deal 2.",
        "第2ラウンドのカードを配りました。",
    ]
    assert told(played_out(game), "dealEnded")[0].startswith("Deal 2 is over")
    del carried["dealsPlayed"]
    assert told(cardrules.new_game("daifugo", 3, rules=one, carry_over=carried), "dealt") == [
        "The cards are dealt for the next deal.",
        "次のラウンドのカードを配りました。",
    ]


def test_a_match_of_two_deals_has_played_both():
    game = played_out(cardrules.new_game("seven_bridge", 2, rules={"deals": 2}, seed=1))
    english, japanese = (each["result"] for each in facts(game, 0))
    assert english.startswith("Both deals have been played.")
    assert japanese.startswith("全2ラウンドが終わりました。")


def test_a_proof_says_what_it_does_not_count():
    hands = [line.pile("KH 2C"), line.pile("JK 3C")]
    game = line.start({"jokers": True}, hands=hands, flags=[line.flag("JH QH", "5D")])
    assert told(game.apply("play KH 0"), "flagTaken") == [
        "Aki takes flag 0: no cards that are left can beat a straight flush of 36, "
        "as unplayed jokers do not count.",
        "Akiがフラッグ0を獲得しました。まだ出ていないジョーカーは数えないので、"
        "残りのどのカードでも合計36のストレートフラッシュを上回れません。",
    ]
    game = tactics.start("R10", flags=[tactics.flag("R8 R9", "B1")])
    english, japanese = told(game.apply("play R10 0"), "flagTaken")
    assert english.endswith("as unplayed tactics do not count.")
    assert "まだ出ていない戦術カードは数えない" in japanese


@pytest.mark.parametrize(
    ("mine", "theirs", "english", "japanese"),
    [
        (
            "5S 5H 2C",
            "5D 5C 3H",
            "has a pair of 5s too, and a higher third card.",
            "残る1枚が上です。",
        ),
        (
            "KS QS JK",
            "6H 7H 8H",
            "your joker makes your formation the weakest",
            "ジョーカー入りの役は",
        ),
    ],
)
def test_a_refused_claim_gives_the_deciding_fact(mine, theirs, english, japanese):
    rules, hands = {"manual_claims": True, "jokers": True}, [line.pile("9D"), line.pile("10D")]
    game = line.start(rules, hands=hands, flags=[line.flag(mine, theirs) | {"firstComplete": 0}])
    said = refusals(game, "claim 0")
    assert english in said[0]
    assert japanese in said[1]


def test_no_listing_speaks_of_an_anchor():
    assert "anchor" not in json.dumps(cardrules.list_games())
