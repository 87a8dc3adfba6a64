"""What cases cannot say of the house rules: deals, events, messages and refused set-ups."""

import itertools
import math
import random
import re
from collections import Counter
from pathlib import Path

import pytest

import cardrules
from cardrules.core.shuffle import secret_from_seed, shuffled
from cardrules.game import moment_of
from cardrules.registry import find_game
from tests.games.daifugo.tables import pile, table
from tests.games.daifugo.test_plays_by_search import CARDS
from tests.support.cases import SUITE, cases_in

PAGE = (Path(__file__).parents[3] / "docs/rules/daifugo-house-rules.md").read_text("utf-8")


def on(names, **others):
    return dict.fromkeys(names.split(), True) | others


def test_each_option_is_on_the_page_and_each_option_and_ruling_has_cases():
    cited = {case["rule"] for _, case in cases_in(SUITE.glob("daifugo/house-*.json"))}
    rulings = set(re.findall(r"^\| `([a-z-]+)`", PAGE.partition("## Rulings")[2], re.MULTILINE))
    options = {option.name for option in find_game("daifugo").listing.options[6:]}
    assert all(f"\n| `{name}`" in PAGE for name in options)
    assert cited - {"cards-with-an-effect"} == rulings | options


@pytest.mark.parametrize(
    ("preset", "players"),
    [
        ("popular", 3),
        ("uecda", 5),
        ("five_rules", 4),
        ("federation", 4),
        ("tycoon", 4),
        ("federation_2", 4),
        ("tycoon_2", 4),
    ],
)
def test_a_preset_has_the_options_that_the_page_lists(preset, players):
    row = re.search(rf"^\| `{preset}` \| \w+ \| (.*) \|$", PAGE, re.MULTILINE)[1]
    listed = {}
    for name, *words in (entry.replace("`", "").split() for entry in row.split(", ")):
        values = [int(word) if word.isdigit() else word for word in words] or [True]
        listed[name] = values if name == "points" else values[0] != "off" and values[0]
    game = cardrules.new_game("daifugo", players if preset == "popular" else None, preset=preset)
    assert game.players == players
    assert game.rules == cardrules.new_game("daifugo", players, rules=listed).rules


@pytest.mark.parametrize(
    ("rules", "cause"),
    [
        (on("everyone_must_pass"), "needs the option pass_locks_out"),
        (on("jokers_extend_sequences"), "needs the option wild_jokers"),
        (on("jokers_start_locks wild_jokers"), "needs the option suit_lock"),
        (on("jokers_start_locks suit_lock"), "needs the option wild_jokers"),
        (on("rank_lock sequences_may_not_overlap"), "cannot be used with"),
        (on("partial_suit_lock"), "needs the option suit_lock"),
        (on("keep_seats", reseat_every=2), "cannot be used with the option reseat_every"),
        (on("tenpen_chii_skips_tax"), "needs the option tenpen_chii"),
        (on("four_stop"), "needs the option eight_cut"),
        (on("six_return"), "needs the option jack_back"),
        (on("top_sequence_clears"), "needs the option jokers_extend_sequences"),
        ({"last_deal_bonus": -1}, "from 0 to"),
        ({"blind_cards": 7}, "from 0 to 6"),
        ({"lead_card": "JK"}, "other than the joker"),
        ({"points": [3, 2, 1]}, "needs a number for each player (4), not 3"),
    ],
)
def test_options_that_cannot_be_are_refused_with_the_cause(rules, cause):
    with pytest.raises(cardrules.InvalidArgument, match=re.escape(cause)):
        cardrules.new_game("daifugo", 4, rules=rules)


def test_seats_blind_cards_and_the_first_lead_are_as_the_page_says():
    rules = {"blind_cards": 6, "reseat_every": 2, "deals": 6, "lead_card": "♦3"}
    rng, secret = random.Random(1), secret_from_seed(3)
    game = cardrules.new_game("daifugo", 5, rules=rules, seed=3)
    seating, deal = list(range(5)), 0
    while not game.finished:
        if any("dealt" in event for event in game.events):
            if deal in (2, 4):
                seating = shuffled(list(range(5)), secret, f"seats {deal}")
            blind = sorted(shuffled(list(range(52)), secret, f"blind {deal}")[:6])
            cards = shuffled([c for c in range(53) if c not in blind], secret, f"deal {deal}")
            view = game.view(reveal_all=True)
            assert view["seating"] == seating
            assert view["setAside"]["cards"] == [CARDS[card] for card in blind]
            hands = [view["hands"][player]["cards"] for player in seating]
            assert hands == [[[*CARDS, "JK"][c] for c in sorted(cards[s::5])] for s in range(5)]
            assert deal or "3D" in hands[view["turn"]]
            deal += 1
        game = game.apply(rng.choice(game.legal_moves()))
    assert deal == 6


def test_a_view_never_deals_a_joker_blind_and_favours_no_hand_with_it():
    shown = {"cards": CARDS[8:]}
    holders = Counter()
    for seed in range(300):
        game = table(
            "?1 | ?1 | ?1", {"blind_cards": 6}, seed=seed, played=shown, setAside={"hidden": 6}
        )
        hands = game.view(reveal_all=True)["hands"]
        holders[[hand["cards"] for hand in hands].index(["JK"])] += 1
    assert all(70 < holders[player] < 130 for player in range(3))


def test_the_tribute_is_told_with_the_deal_and_shown_to_each_receiver():
    game = table("| | 7S | 9S", on("automatic_tribute"), finished=[0, 1], turn=2).apply("play 7S")
    assert game.events[-2:] == [
        {"cardsGiven": {"player": 3, "receiver": 0, "count": 2}},
        {"cardsGiven": {"player": 2, "receiver": 1, "count": 1}},
    ]
    assert [len(game.view(player)["received"]) for player in range(4)] == [2, 1, 0, 0]


def test_all_that_a_long_sequence_sets_off_is_told_in_order():
    rules = on(
        "effects_in_sequences suit_lock rank_lock seven_pass ten_discard twelve_bomber "
        "nine_reverse jack_back five_skip eight_cut",
        sequence_revolution=5,
    )
    run = "5H 6H 7H 8H 9H 10H JH QH"
    game = table(f"{run} 3C 4C KC | AS | 2S", rules, beat="4S 5S 6S 7S 8S 9S 10S JS")
    told = []
    for move in (f"play {run}", "give 3C", "discard 4C", "name A"):
        game = game.apply(move)
        told += game.events
    assert told[1:] == [
        {"rankLocked": {"player": 0}},
        {"revolution": {"player": 0, "inForce": True}},
        {"cardsGiven": {"player": 0, "receiver": 1, "count": 1}},
        {"cardsDiscarded": {"player": 0, "cards": ["4C"]}},
        {"ranksNamed": {"player": 0, "ranks": ["A"]}},
        {"cardsDiscarded": {"player": 1, "cards": ["AS"]}},
        {"directionTurned": {"player": 0, "inForce": True}},
        {"jackBack": {"player": 0, "inForce": True}},
        {"skipped": {"player": 2}},
        {"trickCut": {"player": 0, "option": "eight_cut"}},
        {"trickCleared": {"player": 0}},
    ]


def test_the_largest_hand_lists_each_of_its_discards():
    spare = [card for card in CARDS if card[:-1] not in ("7", "10")]
    hand = " ".join(["10S 10H 10D 10C JK JK", *spare[:18]])
    game = table(f"{hand} | 2S | 2H", on("ten_discard wild_jokers", jokers=2))
    game = cardrules.load(game.apply("play 10S 10H 10D 10C JK JK").dump())
    assert len({move.cards for move in game.legal_moves()}) == math.comb(18, 6)


def tributes(text):
    return {"tributes": {"piles": [pile(cards) for cards in text.split("|")]}}


THREE = "3S 9H | 4S | 5S"
TAX = {"rules": on("simultaneous_tax"), "phase": "PHASE_TAX", "previousOrder": [0, 1, 2]}
LEAVING = {"rules": on("leavers_drop_out")}
SEVEN = {"rules": on("seven_pass"), "beat": "7H", "turn": 2}


@pytest.mark.parametrize(
    ("hands", "setup", "cause"),
    [
        (THREE, {"beat": "7H", "jackBack": True}, "jackBack needs the option jack_back"),
        (THREE, {"rules": on("rank_lock"), "rankLocked": True}, "needs a trick"),
        (THREE, {"rules": on("suit_lock"), "beat": "7H", "lockedSuits": "♠"}, "does not fit"),
        (THREE, {"rules": on("suit_lock"), "beat": "7H", "lockedSuits": "sh"}, "does not fit"),
        (THREE, {"lockedSuits": "HX"}, "must be different suits"),
        (THREE, {"rules": on("five_skip"), "beat": "7H", "skipped": [0]}, "or are skipped"),
        (THREE, {"rules": on("may_pass_on_lead"), "beat": "7H", "mustLead": True}, "with a trick"),
        (THREE, {"rules": on("foul_finish"), "fouled": [1]}, "or fouled, but holds cards"),
        (THREE, {"phase": "PHASE_EFFECT"}, "the trick asks for no move"),
        (THREE, SEVEN | {"phase": "PHASE_EFFECT", "turn": 0}, "must be turn's play"),
        (THREE, SEVEN | {"effectsDue": [{"effect": "EFFECT_NAME"}]}, "from there on: nothing"),
        (THREE, SEVEN | {"effectsDue": [{"effect": "EFFECT_GIVE", "count": 2}]}, "GIVE of 1"),
        (
            "3S | 4S |",
            {"rules": on("gekokujo"), "finished": [2], "previousOrder": [0, 1, 2]},
            "has decided every place, so this deal is over",
        ),
        (THREE, {"leavers": {"players": [1]}}, "leavers needs the option leavers_drop_out"),
        (THREE, LEAVING | {"leavers": {"players": [1]}}, "is in finished, fallen or fouled, but"),
        ("3S | 4S |", LEAVING | {"leavers": {"players": [2], "places": [0]}}, "the place 0"),
        ("3S | 4S |", LEAVING | {"leavers": {"players": [2], "places": [2, 1]}}, "one for each"),
        (THREE, TAX | LEAVING | {"leavers": {"players": [1]}}, "is in leavers, but holds cards"),
        (THREE, {"rules": {"largest_set": 1}, "beat": "7H 7S"}, "larger set than largest_set"),
        (THREE, {"counteredBy": "spade_three"}, "counteredBy is for PHASE_EFFECT"),
        (THREE, {"fouled": [1]}, "fouled needs the option foul_finish"),
        (THREE, {"omen": True}, "omen needs the option omen"),
        (THREE, TAX | {"rules": on("omen"), "omen": True}, "during the tax"),
        (THREE, TAX | {"rules": {"tax": False}}, "needs the option tax"),
        (THREE, TAX | tributes("| | 2S") | {"rules": {}}, "needs the option simultaneous_tax"),
        (THREE, TAX | tributes("| | 2S") | {"phase": "PHASE_PLAY"}, "only during the tax"),
        (THREE, TAX | tributes("| | 2S") | {"turn": 2}, "player 2 cannot have that tribute"),
        (THREE, TAX | tributes("| | 2S 2H"), "player 2 cannot have that tribute"),
        (THREE, TAX | tributes("2S | |"), "player 0 cannot have that tribute"),
        (THREE, TAX | tributes("| 2S |"), "player 1 cannot have that tribute"),
        (THREE, TAX | tributes("| | 9H"), "9H is listed twice"),
        (THREE, TAX | tributes("2S"), "needs a pile for each player"),
        (
            "3S | 4S | 5S | 6S",
            TAX | tributes("| | | 2S 2H") | {"previousOrder": [0, 1, 2, 3]},
            "player 0 cannot pay",
        ),
        (
            THREE,
            {"rules": on("suit_lock partial_suit_lock"), "beat": "7H 7D", "lockedSuits": "S"},
            "does not fit",
        ),
    ],
)
def test_an_inconsistent_position_is_refused_with_its_cause(hands, setup, cause):
    with pytest.raises(cardrules.InvalidArgument, match=re.escape(cause)):
        table(hands, **setup)


@pytest.mark.parametrize(
    ("setup", "move", "english", "japanese"),
    [
        ({"beat": "5S 5H", "lockedSuits": "SH"}, "play QS QD", "locked to ♠♥", "♠♥の縛り中"),
        ({"beat": "JH", "jackBack": True}, "play QS", "after a jack", "11バック中"),
        ({"beat": "KH", "jackBack": True, "revolution": True}, "play QS", "revolution", "革命中"),
        ({"beat": "9H 10H JH"}, "play QS KS JS", "overlaps 9♥ 10♥ J♥", "重なって"),
        ({"beat": "QH KH AH", "revolution": True}, "play QS KS JS", "this revolution", "革命中"),
        (
            {"beat": "9H 10H JH", "revolution": True, "jackBack": True},
            "play QS KS JS",
            "whose every card is stronger, or pass",
            "重なっています。すべてのカード",
        ),
        ({"mustLead": True}, "pass", "Everyone has passed", "全員がパス"),
        ({"beat": "7H", "turn": 2, "phase": "PHASE_EFFECT"}, "pass", "1 card to player 0", "7渡し"),
    ],
)
def test_a_refusal_names_the_house_rule_behind_it(setup, move, english, japanese):
    rules = on("suit_lock jack_back sequences_may_not_overlap may_pass_on_lead seven_pass")
    game = table("JS QS QD KS | 4S | 6S", rules, **setup)
    assert english in game.validate(move).message
    assert japanese in game.validate(move, language="ja").message


def test_a_foul_is_warned_of_by_its_cards():
    game = table("2S 2H | 4S | 5S", on("foul_finish"))
    assert moment_of(game).may_warn()
    assert game.warning("play 2S") is None
    assert game.warning("play 2S 2H").message == (
        "Going out with 2♠ 2♥ is a foul: you would take the lowest place left."
    )


def test_a_tribute_that_waits_is_seen_by_its_giver_alone():
    game = table("3S 4S | 6S | 8S 2S", turn=2, **TAX).apply("give 2S")
    assert game.view(2)["tributes"]["piles"][2] == {"cards": ["2S"], "hidden": 0}
    for reader in (0, 1, None):
        assert "2S" not in str(game.view(reader, explain=True))
    game = cardrules.load(game.dump()).apply("give 3S")
    assert {"tributeTaken": {"player": 2, "receiver": 0, "count": 1}} in game.events
    assert [game.view(player)["received"] for player in range(3)] == [["2S"], [], ["3S"]]


def test_the_loser_swaps_hands_just_when_dealt_nothing_above_10():
    swaps = 0
    for seed in range(600):
        plain, game = (
            cardrules.new_game(
                "daifugo",
                6,
                rules={"tenpen_chii": is_on, "tax": False, "blind_cards": 6},
                carry_over={"previousOrder": [4, 0, 1, 3, 5, 2]},
                seed=seed,
            )
            for is_on in (False, True)
        )
        hands = plain.view(reveal_all=True)["hands"]
        is_low = set(hands[2]["cards"]) <= set(CARDS[:32])
        if is_low:
            hands[2], hands[4] = hands[4], hands[2]
            assert "Tenpen-chii: player 2" in game.explained_events()[1]["text"]
        assert game.view(reveal_all=True)["hands"] == hands
        assert ({"handsSwapped": {"player": 2, "other": 4}} in game.events) == is_low
        swaps += is_low
    assert swaps


def test_no_tax_is_paid_just_when_hands_were_swapped():
    rules, seen = on("tenpen_chii tenpen_chii_skips_tax", blind_cards=6), set()
    for seed in range(300):
        carried = {"previousOrder": [4, 0, 1, 3, 5, 2]}
        game = cardrules.new_game("daifugo", 6, rules=rules, carry_over=carried, seed=seed)
        seen.add((any("handsSwapped" in event for event in game.events), game.view()["phase"]))
    assert seen == {(True, "PHASE_PLAY"), (False, "PHASE_TAX")}


def test_a_leaver_who_ends_the_deal_is_not_shown_the_last_hand():
    game = table("3S | 4S 9H |", on("leavers_drop_out"), finished=[2]).resign(0)
    [ended] = [event["dealEnded"] for event in game.events if "dealEnded" in event]
    assert ended["hands"][1] == {"cards": [], "hidden": 2}


def test_two_players_have_the_titles_of_the_first_and_last_of_three():
    [ended] = [e["dealEnded"] for e in table("3S | 4S").apply("play 3S").events if "dealEnded" in e]
    assert ended["titles"] == ["TITLE_FUGO", "TITLE_HINMIN"]


def test_the_first_seat_or_the_lead_card_opens_the_match():
    for seed in range(20):
        game = cardrules.new_game("daifugo", 4, preset="federation", seed=seed)
        assert game.players_to_act == [0]
        game = cardrules.new_game("daifugo", 4, lead_card_must_be_played=True, seed=seed)
        assert all("3C" in str(move) for move in game.legal_moves())


@pytest.mark.parametrize("jokers", [0, 1, 2])
def test_the_bound_on_a_long_list_of_moves_holds(jokers):
    rules = on("wild_jokers jokers_extend_sequences suit_lock jokers_start_locks emperor", jokers=2)
    by_suit = sorted(CARDS, key=lambda card: card[-1])
    for order, count in itertools.product((by_suit, CARDS), (5, 10, 11, 13, 18, 26, 50)):
        hand = " ".join(order[:count] + ["JK"] * jokers)
        game = table(f"{hand} | {order[-1]} | {order[-2]}", rules)
        assert len(game.legal_moves()) <= (moment_of(game).most_moves() or 500)
    game = table("7S 7H 3S 4S 5S 6S 8S | 2S | 2H", on("seven_pass")).apply("play 7S 7H")
    assert moment_of(game).most_moves() == len(game.legal_moves()) == 10
