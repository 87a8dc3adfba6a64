import pytest

import cardrules
from tests.games.daifugo.tables import table, taxing
from tests.support.random_games import reloaded

THREE = "3S | 4S | 5S"
WILD = {"wild_jokers": True}
EXEMPT = {"jokers_exempt_from_tax": True, "jokers": 2}
MIYAKO = {"miyako_ochi": True}


@pytest.mark.parametrize(
    ("hands", "setup", "cause"),
    [
        ("3S | 3S | 5S", {}, "3S is listed twice"),
        ("JK | JK | 5S", {}, "JK is listed twice"),
        ("JK | 4S | 5S", {"rules": {"jokers": 0}}, "JK is not in this game"),
        (THREE, {"beat": "3S"}, "3S is listed twice"),
        (THREE, {"beat": "7S 8S"}, "is not a combination"),
        (THREE, {"beat": "7S JK"}, "jokers are not wild"),
        (THREE, {"beat": "7X"}, "trick.cards: '7X' is not a card"),
        (THREE, {"beat": "7S 8S JK", "rules": WILD}, "what each joker stood for"),
        (THREE, {"beat": "7S", "turn": 2}, "they made the latest play"),
        (THREE, {"beat": "7S", "passed": [0]}, "they have passed"),
        (THREE, {"beat": "7S", "passed": [2]}, "player 2, who made the latest play"),
        ("3S | | 5S", {"beat": "7S", "passed": [1], "finished": [1]}, "player 1, who is out"),
        (THREE, {"passed": [1]}, "the leader may not pass"),
        ("3S | | 5S", {}, "player 1 has no cards"),
        (THREE, {"finished": [1]}, "player 1 is in finished, fallen or fouled, but holds cards"),
        ("| 4S | 5S", {"finished": [0]}, "they are out"),
        ("3S | |", {"finished": [1, 2]}, "this deal is over"),
        (THREE, {"seating": [0, 1]}, "seating must list each of the 3 players"),
        (THREE, {"previousOrder": [0, 1]}, "previousOrder must list each"),
        (THREE, {"deal": 4}, "deal: must be a whole number from 0 to 3"),
        (THREE, {"scores": [1]}, "a number for each player"),
        (THREE, {"scores": [0, 0, 2_000_000_001]}, "from -2000000000 to 2000000000"),
        (THREE, {"received": ["9S"]}, "must lie in one player's hand"),
        (THREE, {"received": ["3S"], "receiver": 1}, "player 1 does not hold the cards received"),
        ("3S | 4S | |", {"finished": [2], "fallen": [3]}, "needs the option miyako_ochi"),
        ("3S | 4S |", {"fallen": [2], "rules": MIYAKO}, "when another has finished first"),
        ("3S | 4S | |", {"fallen": [2, 3], "rules": MIYAKO}, "more than the one player"),
        (
            "3S | 4S | |",
            {"finished": [2], "fallen": [3], "previousOrder": [0, 1, 2, 3], "rules": MIYAKO},
            "only the first player of previousOrder",
        ),
        (THREE, {"phase": "PHASE_TAX"}, "needs a previousOrder"),
        (THREE, taxing(3, turn=1), "but they owe nothing"),
        (THREE, {"beat": "7S", **taxing(3)}, "during the tax"),
        (THREE + "| 6S", taxing(4), "player 3 cannot pay: they owe 2 and can give 1"),
        ("3S | 4S | JK | 6S 7S", {"rules": EXEMPT, **taxing(4)}, "player 2 cannot pay"),
        (THREE, taxing(3, turn=0), "player 0 would have no cards"),
        (THREE, {"phase": "PHASE_OVER", "deal": 3}, "finished must list each"),
        ("3S | |", {"finished": [1, 2, 0]}, "over only in its last deal"),
    ],
)
def test_an_inconsistent_position_is_refused_with_its_cause(hands, setup, cause):
    with pytest.raises(cardrules.InvalidArgument) as error:
        table(hands, **setup)
    assert cause in str(error.value)


@pytest.mark.parametrize("reader", [None, 0, 1, 2, 3])
def test_a_view_of_the_tax_loads_however_its_hidden_cards_fall(reader):
    """Most ways to deal these cards would leave a poor player with jokers in place of the tax."""
    view = table("JK | JK | 5S | 6S 7S", EXEMPT, **taxing(4)).view(reader)
    for seed in range(40):
        guess = cardrules.new_game("daifugo", rules=EXEMPT, position=view, seed=seed)
        assert guess.view(reader) == view


def test_a_hidden_joker_can_still_fall_to_a_poor_player_who_can_pay():
    view = table("JK | 4S | 5S 8S | 6S 7S 9S", EXEMPT, **taxing(4)).view()
    holders = set()
    for seed in range(60):
        guess = cardrules.new_game("daifugo", rules=EXEMPT, position=view, seed=seed)
        hands = guess.view(reveal_all=True)["hands"]
        holders |= {player for player, hand in enumerate(hands) if "JK" in hand["cards"]}
    assert holders == {0, 1, 2, 3}


def test_only_its_receiver_is_shown_a_gift_and_only_until_the_next_move():
    game = table("3S | 4S | 5S | 9S KS 2S", **taxing(4)).apply("give KS 2S")
    assert [game.view(p)["received"] for p in (0, 1, 2, 3, None)] == [["KS", "2S"], [], [], [], []]
    game = game.apply("give 3S KS")
    assert [game.view(p)["received"] for p in range(4)] == [[], [], [], ["3S", "KS"]]


def test_a_joker_received_stays_its_receivers_when_another_player_holds_the_other():
    game = table("JK | 4S JK | 5S | 9S KS", {"jokers": 2}, **taxing(4, turn=1)).apply("give JK")
    again = reloaded(game, game.view(2, reveal_all=True))
    assert [again.view(p)["received"] for p in range(4)] == [[], [], ["JK"], []]


def test_a_fallen_players_cards_are_hidden_from_everyone():
    game = table("9D | 5H 2S | 10H | 4H", MIYAKO, previousOrder=[1, 0, 2, 3]).apply("play 9D")
    for reader in (None, 0, 1, 2, 3):
        view = game.view(reader)
        assert view["setAside"] == {"cards": [], "hidden": 2}
        assert not {"5H", "2S"} & set(view["played"]["cards"])


def test_a_bare_joker_in_a_trick_is_read_when_it_can_mean_only_one_card():
    assert table(THREE, WILD, "7S 9S JK").view()["trick"]["cards"] == ["7S", "JK=8S", "9S"]
