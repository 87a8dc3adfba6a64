import pytest

import cardrules
from cardrules.core.shuffle import secret_from_seed, shuffled
from cardrules.registry import find_game

RANKS = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"]
DECK = [rank + suit for suit in "SHDC" for rank in RANKS]


def shuffled_names(cards, purpose):
    order = shuffled(sorted(DECK.index(card) for card in cards), secret_from_seed(7), purpose)
    return [DECK[card] for card in order]


def dully(game):
    """The next game when nobody ever melds or claims."""
    moves = game.legal_moves()
    return game.apply(moves[-1] if game.view()["phase"] == "PHASE_PLAY" else moves[0])


@pytest.mark.parametrize("players", range(2, 7))
def test_each_deal_is_the_one_that_the_rule_page_specifies(players):
    game = cardrules.new_game("seven_bridge", players, deals=3, reshuffles=0, seed=7)
    for deal in range(3):
        while game.view()["deal"] < deal:
            game = dully(game)
        cards, view = shuffled_names(DECK, f"deal {deal}"), game.view(reveal_all=True)
        assert [set(hand["cards"]) for hand in view["hands"]] == [
            set(cards[player : 7 * players : players]) for player in range(players)
        ]
        assert view["stock"]["cards"] == cards[7 * players :]
        assert (view["turn"], view["yetToPlay"]) == (deal % players, list(range(players)))


def test_a_reshuffle_is_the_one_that_the_rule_page_specifies():
    position = {
        "hands": [{"cards": ["AS"]}, {"cards": ["2S"]}],
        "discards": {"cards": DECK[:1:-1]},
        "deal": 3,
    }
    game = cardrules.new_game("seven_bridge", position=position, deals=4, seed=7).apply("draw")
    view = game.view(0, reveal_all=True)
    assert view["received"] + view["stock"]["cards"] == shuffled_names(DECK[2:], "reshuffle 3 1")
    assert game.events == [
        {"reshuffled": {"stockSize": 50, "reshufflesLeft": 1}},
        {"cardDrawn": {"player": 0}},
    ]


@pytest.mark.parametrize("reshuffles", [0, 2, 10])
def test_a_deal_in_which_nobody_melds_ends_when_the_last_stock_is_drawn(reshuffles):
    game = cardrules.new_game("seven_bridge", 2, reshuffles=reshuffles, seed=7)
    while not game.finished:
        game = dully(game)
    assert game.revision == 2 * 38 * (reshuffles + 1) + 1
    assert "winner" not in game.events[0]["dealEnded"]


def test_the_local_preset_turns_on_its_three_options():
    basic = cardrules.new_game("seven_bridge", 3).rules
    local = cardrules.new_game("seven_bridge", 3, preset="local").rules
    assert local == basic | {"claimNeedsMeld": True, "sevensDouble": True, "nikoNiko": True}
    assert {name: value for name, value in basic.items() if value} == {
        "deals": 1,
        "reshuffles": 2,
        "jokerCharge": 20,
    }


def test_a_sealed_game_asks_every_player_by_default():
    options = find_game("seven_bridge").listing.options
    assert [o.name for o in options if o.sealed_default != o.default] == ["ask_every_player"]


def test_jokers_are_shuffled_in_last_and_the_first_discard_is_the_stocks_top_card():
    cards = shuffled([*DECK, "JK", "JK"], secret_from_seed(7), "deal 0")
    game = cardrules.new_game("seven_bridge", 2, jokers=2, first_discard=True, seed=7)
    view = game.view(reveal_all=True)
    assert sorted(view["hands"][1]["cards"]) == sorted(cards[1:14:2])
    assert (view["discards"]["cards"], view["stock"]["cards"]) == (cards[14:15], cards[15:])
    assert game.events[1:] == [{"turnedUp": {"card": cards[14]}}]


def test_the_turned_up_card_is_claimed_from_the_player_before_the_starter():
    games = (cardrules.new_game("seven_bridge", 4, first_discard=True, seed=n) for n in range(60))
    claims = [game.apply(m).events[0]["claimed"] for game in games for m in game.legal_moves()[1:]]
    assert {claim["discarder"] for claim in claims} == {3}
    assert {claim["player"] for claim in claims} == {0, 1, 2}


def test_carried_scores_count_towards_the_target():
    carried = {"scores": [5, -99]}
    game = cardrules.new_game("seven_bridge", 2, deals=9, target_score=100, carry_over=carried)
    assert game.scores == [5, -99]
    while not game.finished:
        game = game.time_out()
    assert (game.view()["deal"], game.end_reason) == (0, "TARGET_SCORE")


@pytest.mark.parametrize(
    ("rules", "cause"),
    [
        ({"card_charges": [1] * 12}, "card_charges: needs 13 numbers, from A to K, not 12"),
        ({"card_charges": [-1] * 13}, "from 0 to 100"),
        ({"ace_low_only": True, "round_the_corner": True}, "cannot be used with"),
    ],
)
def test_options_that_make_no_sense_are_refused_with_their_cause(rules, cause):
    with pytest.raises(cardrules.InvalidArgument, match=cause):
        cardrules.new_game("seven_bridge", 2, rules=rules)
