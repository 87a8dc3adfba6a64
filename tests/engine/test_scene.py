"""The scene in particular positions. The simulation suite checks what must hold in all."""

import pickle

import pytest

import cardrules
from cardrules.plugin import PLAYING_CARDS
from tests.engine.plugins.installing import installed
from tests.games.battle_line import test_game as line
from tests.games.battle_line_tactics import tables as tactics
from tests.games.daifugo.tables import pile, table, taxing

NAMES = ["Aki", "Ben", "Chie", "Dan"]


def scene(game, reader=0, language="en"):
    return game.view(reader, with_scene=True, language=language, player_names=NAMES)["scene"]


def piles(game, reader=0):
    return {each["id"]: each for each in scene(game, reader)["piles"]}


def motions(game, reader=0):
    """Each as its event's kind, its piles and its cards, with a `?` for a hidden one."""
    kinds = [next(iter(event)) for event in game.events]
    return [
        (kinds[m["event"]], m["from"], m["to"], " ".join(m["cards"] + ["?"] * m["hidden"]))
        for m in scene(game, reader)["motions"]
    ]


def reasons(game, language="en"):
    hints = scene(game, game.players_to_act[0], language)["hand"]
    return {hint["card"]: hint["reason"] for hint in hints}


def badges(game, reader=0):
    return [(each.get("player"), each["label"]) for each in scene(game, reader)["badges"]]


def bridge(hand, rules=None, **position):
    hands = [pile(hand), pile("?7")]
    return cardrules.new_game("seven_bridge", rules=rules, position={"hands": hands, **position})


def test_each_card_has_a_reason_of_its_own():
    game = table("5S 5H KS KH AD | 3S | 4S", beat="9S 9H")
    assert reasons(game, "ja") == {
        "5S": "5♠ 5♥では9♠ 9♥に勝てません。もっと強いペアを出すか、パスしてください。",
        "5H": "5♠ 5♥では9♠ 9♥に勝てません。もっと強いペアを出すか、パスしてください。",
        "KS": "",
        "KH": "",
        "AD": "A♦と合わせてペアにできるカードが手札にありません。",
    }
    locked = table("5S KH AS | 3S | 4S", {"suit_lock": True}, beat="9S", lockedSuits="S")
    assert reasons(locked)["KH"].startswith("The trick is locked to ♠, and K♥ does not fit")
    taxed = table("3S 4S | 5S 6S | 4C KC JK", {"jokers_exempt_from_tax": True}, **taxing(3))
    assert reasons(taxed) == {
        "4C": "The tax takes your strongest cards, and 4♣ is weaker than K♣.",
        "KC": "",
        "JK": "The tax does not take Joker at this table.",
    }
    assert reasons(bridge("5S 5H 9C", discards=pile("5D")))["9C"] == (
        "9♣ makes no pon or chi of 5♦. Draw a card before you use 9♣."
    )
    assert reasons(tactics.start("R1 DESERTER"))["DESERTER"] == (
        "There is no card that Deserter could be used on."
    )


def test_a_gift_is_seen_by_its_two_players_alone():
    game = table("3S 4S | 5S 6S | 4C KC", **taxing(3)).apply("give KC")
    assert [motions(game, reader) for reader in (2, 0, 1)] == [
        [("cardsGiven", "hands.2", "hands.0", cards)] for cards in ("KC", "KC", "?")
    ]
    assert piles(game)["hands.0"]["received"] == ["KC"]


def test_a_tribute_waits_in_a_pile_of_its_own():
    game = table("3S 4S | 5S 6S | 4C KC", {"simultaneous_tax": True}, **taxing(3))
    assert [move.pile for move in game.labelled_moves()] == ["tributes.2"]
    assert motions(game.apply("give KC").apply("give 3S")) == [
        ("cardsGiven", "hands.0", "hands.2", "3S"),
        ("tributeTaken", "tributes.2", "hands.0", "KC"),
    ]


def test_a_new_deal_goes_by_way_of_the_dealer():
    game = table("3S | 4S 5S | ", {"deals": 2}, finished=[2]).apply("play 3S")
    seen = motions(game)
    assert seen[0] == ("cardsPlayed", "hands.0", "trick", "3S")
    assert {(kind, "@dealer" in (a, b)) for kind, a, b, _ in seen[1:]} == {("dealt", True)}
    assert scene(game)["dealResult"] == {
        "points": game.scores,
        "reasons": ["Heimin: Went out 2nd", "Hinmin: Left holding cards", "Fugō: Went out 1st"],
        "deal": 1,
    }
    assert {(None, "Deal 2 of 2"), (2, "Fugō")} <= set(badges(game))


def test_a_hand_that_is_swapped_away_at_the_deal_is_not_shown():
    rules = {"deals": 2, "tenpen_chii": True, "blind_cards": 6}
    hands = "3S | 4S 5S | | | | "
    dealt = (table(hands, rules, seed=seed, finished=[5, 4, 3, 2]) for seed in range(3000))
    games = (game.apply("play 3S") for game in dealt)
    game = next(g for g in games if any("handsSwapped" in event for event in g.events))
    for reader in (1, 5):
        shown = [cards for _, source, _, cards in motions(game, reader) if source != "hands.0"]
        after_the_gathering = " ".join(shown[-8:]).replace("?", "").split()
        held = game.view(reader)["hands"][reader]["cards"]
        other = game.view(6 - reader)["hands"][6 - reader]["cards"]
        assert set(held) <= set(after_the_gathering)
        assert not set(other) & set(after_the_gathering) - {"JK", *piles(game)["played"]["cards"]}


def test_a_time_out_and_a_reshuffle():
    rest = set(PLAYING_CARDS) - {"2S", "3H"}
    hands = [pile("2S"), pile("3H")]
    position = {"hands": hands, "discards": pile(" ".join(sorted(rest)))}
    game = cardrules.new_game("seven_bridge", position=position, seed=1).time_out()
    thrown = game.view()["discards"]["cards"][0]
    assert motions(game, 1) == [
        ("reshuffled", "discards", "stock", " ".join(sorted(rest))),
        ("cardDrawn", "stock", "hands.0", "?"),
        ("discarded", "hands.0", "discards", thrown),
    ]
    assert motions(game, 0)[1] == ("cardDrawn", "stock", "hands.0", thrown)


def test_a_claim_and_a_joker_in_a_meld():
    game = bridge("4H JK 9C", {"jokers": 1}, discards=pile("6H")).apply("chi 4H JK=5H")
    assert motions(game, 1) == [
        ("claimed", "discards", "melds.0", "6H"),
        ("claimed", "hands.0", "melds.0", "4H JK"),
    ]
    meld = piles(game)["melds.0"]
    assert (meld["label"], meld["cards"]) == ("Aki's run", ["4H", "JK", "6H"])
    assert meld["note"] == "4♥ Joker (as 5♥) 6♥"


def test_flags_and_the_faces_of_troops_and_tactics():
    game = tactics.start("R10 FOG", flags=[tactics.flag("R8 R9", "B1")]).apply("play R10 0")
    side = piles(game)["flags.0.0"]
    assert (side["group"], side["owner"], side["note"]) == ("flags.0", 0, "Straight flush")
    assert {(0, "1 flag"), (0, "Flag 0: Aki")} <= set(badges(game))
    faces = {face["card"]: face for face in scene(game, language="ja")["faces"]}
    assert list(faces) == ["FOG", "R8", "R9", "R10", "B1"]
    assert (faces["B1"]["name"], faces["B1"]["mark"], faces["B1"]["color"]) == (
        "青の1",
        "1",
        "blue",
    )
    assert faces["FOG"]["name"] == "霧"
    assert "合計" in faces["FOG"]["text"]


def test_a_flip_turns_cards_over_in_place_and_missing_cards_are_out():
    cells = [{"x": x, "y": 0, "card": card, "live": True} for x, card in enumerate(["AS", "5H"])]
    position = {"hands": [pile("KS"), pile("2H")], "cells": cells}
    game = cardrules.new_game("yubokumin", position=position).apply("place KS 2,0")
    assert motions(game) == [
        ("cardPlaced", "hands.0", "cells.2,0", "KS"),
        ("cardsFlipped", "cells.1,0", "cells.1,0", "5H"),
    ]
    cell = piles(game)["cells.1,0"]
    assert (cell["layout"], cell["x"], cell["y"], cell["faceDown"]) == ("cell", 1, 0, True)
    assert piles(game)["@out"]["hidden"] == 50
    teams = cardrules.new_game("yubokumin", 4, teams=True).apply("place 5S 0,0")
    assert {(None, "Black: 1 point"), (None, "Red: 0 points")} <= set(badges(teams))


def test_a_labelled_move_serves_as_the_move():
    game = line.start()
    labelled, plain = game.labelled_moves()[0], game.legal_moves()[0]
    assert (labelled == plain, plain == labelled, hash(labelled)) == (True, True, hash(plain))
    assert game.apply(labelled) == game.apply(plain)
    assert pickle.loads(pickle.dumps(labelled)).label == labelled.label
    assert game.views(with_scene=True)[0]["legalMoves"][0].label == labelled.label


def test_a_view_with_its_scene_is_a_position_and_a_loaded_game_has_no_motions():
    game = line.start().time_out()
    again = cardrules.new_game("battle_line", position=game.view(0, with_scene=True))
    assert again.view(0) == game.view(0)
    assert scene(cardrules.load(game.dump())) == scene(game) | {"motions": []}
    assert "scene" not in game.view(0, explain=True)


@pytest.fixture
def _plug_ins(tmp_path):
    with installed(tmp_path, "secret_ally = secret_ally:SecretAlly"):
        yield


@pytest.mark.usefixtures("_plug_ins")
def test_a_private_value_is_a_badge_for_its_player_alone():
    game = cardrules.new_game("secret_ally", 4, seed=1)
    private = [key for key, shown in game.view().items() if shown == [{"secret": True}] * 4]
    seen = {
        reader: {
            each.get("player") for each in scene(game, reader)["badges"] if each["id"] in private
        }
        for reader in (None, 0, 1, 2, 3)
    }
    assert any(seen.values())
    assert all(players <= {reader} - {None} for reader, players in seen.items())
