import cardrules


def start(*hands, rules=None, **position):
    piles = [{"cards": hand.split()} for hand in hands]
    return cardrules.new_game(
        "seven_bridge", rules=rules, position={"hands": piles, **position}, seed=0
    )


def test_a_turn_is_told_move_by_move_and_only_the_drawer_sees_the_card():
    game = start("7S 8S 2C", "KD", stock={"cards": ["9D"]}).apply("draw")
    assert game.events == [{"cardDrawn": {"player": 0}}]
    assert [game.view(reader)["received"] for reader in (0, 1, None)] == [["9D"], [], []]
    game = game.apply("meld 7S")
    assert game.events == [{"melded": {"player": 0, "cards": ["7S"], "meld": 0}}]
    assert game.view(0)["received"] == []
    game = game.apply("layoff 8S 0")
    assert game.events == [{"laidOff": {"player": 0, "card": "8S", "meld": 0}}]
    assert game.apply("discard 2C").events == [{"discarded": {"player": 0, "card": "2C"}}]


def test_a_claim_says_whose_discard_made_which_meld():
    game = start("AC 2D", "QC KC 3D", "AS AH 4D", phase="PHASE_PLAY").apply("discard AC")
    assert game.events[1:] == [{"asked": {"player": 2, "card": "AC"}}]
    claim = {"discarder": 0, "card": "AC", "meld": 0}
    assert game.apply("pon AH AS").events == [
        {"claimed": {"player": 2, "call": "CALL_PON", "cards": ["AS", "AH", "AC"], **claim}}
    ]
    game = game.apply("pass")
    assert game.events == [{"passed": {"player": 2}}]
    assert game.apply("chi KC QC").events == [
        {"claimed": {"player": 1, "call": "CALL_CHI", "cards": ["QC", "KC", "AC"], **claim}}
    ]


def test_the_end_of_a_deal_shows_the_hands_and_then_the_next_deal_begins():
    game = start("9C", "7S 2H", rules={"deals": 2}, phase="PHASE_PLAY", scores=[-5, -1])
    result = {
        "deal": 0,
        "winner": 0,
        "hands": [{"cards": [], "hidden": 0}, {"cards": ["7S", "2H"], "hidden": 0}],
        "charges": [0, 22],
        "scores": [-5, -23],
    }
    assert game.apply("discard 9C").events == [
        {"discarded": {"player": 0, "card": "9C"}},
        {"dealEnded": result},
        {"dealt": {"player": 1, "deal": 1}},
    ]


def test_niko_niko_shows_its_pairs():
    pairs = "2S 5S 9S KS 2H 5H 9H KH"
    game = start(pairs, "4D", rules={"niko_niko": True}, phase="PHASE_PLAY").apply("nikoniko")
    shown, result, end = game.events
    assert shown == {"nikoNiko": {"player": 0, "cards": pairs.split()}}
    assert result["dealEnded"]["winner"] == 0
    assert end == {"gameEnded": {"winners": [0], "scores": [0, -4]}}
