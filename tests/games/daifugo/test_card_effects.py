"""A table's own rules, as data."""

import json
import random
import re

import pytest

import cardrules
from cardrules.game import moment_of
from cardrules.testing.random_games import random_game
from tests.games.daifugo.tables import table
from tests.games.daifugo.test_any_mix import play_out, sheds_most
from tests.games.daifugo.test_house_rules import on
from tests.games.daifugo.test_plays_by_search import CARDS

INFO = next(game for game in cardrules.list_games() if game["id"] == "daifugo")
LISTED = INFO["cardEffects"]
MOST_MOVES = 40_000


def entry(rank, effect, count=0, name=""):
    return {"rank": rank, "count": count, "effect": effect, "name": name}


COPIES = {
    "eightCut": entry("8", "cut"),
    "ambulance": entry("9", "cut", 2),
    "fiveSkip": entry("5", "skip"),
    "nineReverse": entry("9", "reverse"),
    "jackBack": entry("J", "back"),
    "coup": entry("9", "revolution", 3),
    "sevenPass": entry("7", "give"),
    "tenDiscard": entry("10", "discard"),
    "twelveBomber": entry("Q", "bomb"),
}


def events_of(game):
    """Without the name of the option that cut a trick."""
    return re.sub(r'"option": "\w+"', "", json.dumps(game.events))


def play_alike(one, other, rng):
    """Returns whether the entry acted."""
    acted = False
    while not one.finished:
        moves = one.legal_moves()
        assert moves == other.legal_moves()
        assert one.passive_move() == other.passive_move()
        move = sheds_most(moves, rng)
        assert bool(one.warning(move)) == bool(other.warning(move))
        one, other = one.apply(move), other.apply(move)
        assert events_of(one) == events_of(other)
        acted = acted or "Ours" in str(other.explained_events())
    assert one.view(reveal_all=True) == other.view(reveal_all=True)
    return acted


@pytest.mark.long
@pytest.mark.parametrize("option", COPIES)
def test_an_effect_plays_the_same_games_as_the_option_that_it_copies(option):
    rng, acted = random.Random(option), []
    while len(acted) < 6 or not any(acted):
        assert len(acted) < 40, "the effect never came up"
        dealt, seed = random_game("daifugo", rng), rng.getrandbits(32)
        rules = dealt.rules | {"cardEffects": [], "deals": 2}
        rules |= {"eightCut": {"fourStop": False}, "jackBack": {"sixReturn": False}}.get(option, {})
        one, other = (
            cardrules.new_game("daifugo", dealt.players, rules=rules | own, seed=seed)
            for own in (
                {option: True},
                {option: False, "cardEffects": [COPIES[option] | {"name": "Ours"}]},
            )
        )
        acted.append(play_alike(one, other, rng))


def test_a_foul_on_the_8_plays_the_same_games_as_eight_fouls():
    rules, acted = on("foul_finish eight_cut wild_jokers", deals=3), []
    own = {"eight_fouls": False, "card_effects": [entry("8", "foul", name="Ours")]}
    for seed in range(8):
        games = (cardrules.new_game("daifugo", 6, rules=r, seed=seed) for r in (rules, rules | own))
        acted.append(play_alike(*games, random.Random(seed)))
    assert any(acted)


@pytest.mark.long
@pytest.mark.parametrize("players", range(2, 7))
def test_random_mixes_of_sixteen_entries_and_any_options_end(players):
    rng, played = random.Random(players), 0
    rows = [
        entry(rank, effect["id"], count)
        for rank in LISTED["ranks"]
        for effect in LISTED["effects"]
        for count in (0, 1, 2)
    ]
    while played < 12:
        rules = random_game("daifugo", rng, players).rules | {"cardEffects": rng.sample(rows, 16)}
        try:
            game = cardrules.new_game("daifugo", players, rules=rules, seed=played)
        except cardrules.InvalidArgument as error:
            if re.search("repeats the option|needs the option foul_finish", str(error)):
                continue
            raise
        assert play_out(game, sheds_most, rng, share_reloaded=0.1)["gameEnded"] == 1
        played += 1


@pytest.mark.parametrize(
    ("entries", "cause"),
    [
        ("cut", "card_effects: must be a list of entries, not 'cut'"),
        (["cut"], "card_effects[0]: must be an object"),
        ([entry("3", "cut")] * 17, "has 17 entries; the limit is 16"),
        (
            [{"effect": "cut"}],
            "[0].rank: must be one of 3, 4, 5, 6, 7, 8, 9, 10, J, Q, K, A, 2, but",
        ),
        ([entry("JK", "cut")], "not 'JK'"),
        ([entry("3", "cut"), entry("3", "fly")], "[1].effect: must be one of cut, skip, reverse"),
        ([entry("3", "cut", 7)], "[0].count: must be a whole number from 0 to 6, not 7"),
        ([entry("3", "cut", -1)], "not -1"),
        ([entry("3", "cut", name="あ" * 21)], "[0].name: has 21 characters; the limit is 20"),
        ([entry("3", "cut", name="a\nb")], "must be one line of text"),
        ([entry("3", "cut") | {"suit": "S"}], "has no field 'suit'"),
        ([entry("3", "cut"), entry("3", "cut", name="Again")], "[1]: repeats entry 0"),
        ([entry("8", "cut")], "[0]: repeats the option eight_cut"),
        ([entry("6", "revolution", 3)], "[0]: repeats the option omen"),
        ([entry("J", "foul")], "[0]: needs the option foul_finish"),
    ],
)
def test_a_wrong_entry_is_refused_with_the_cause(entries, cause):
    with pytest.raises(cardrules.InvalidArgument, match=re.escape(cause)):
        cardrules.new_game("daifugo", 4, eight_cut=True, omen=True, card_effects=entries)


def test_an_entry_is_read_as_people_type_it_and_the_rules_give_a_copy():
    typed = [{"rank": " ｋ", "effect": "Cut", "name": " 王 "}, {"rank": 10, "effect": "skip"}]
    game = cardrules.new_game("daifugo", 4, card_effects=typed)
    game.rules["cardEffects"][0]["rank"] = "3"
    assert game.rules["cardEffects"] == [entry("K", "cut", name="王"), entry("10", "skip")]


def test_the_longest_entries_fit_a_state():
    entries = [entry(r, e, name="🂡" * 20) for r in LISTED["ranks"][:8] for e in ("cut", "skip")]
    game = cardrules.new_game("daifugo", 6, card_effects=entries, match_id="x" * 128)
    assert cardrules.load(game.dump()).rules["cardEffects"] == entries


def test_a_field_needs_an_entry_with_its_own_effect():
    with pytest.raises(cardrules.InvalidArgument, match="reversed needs the option nine_reverse"):
        table("3S | 4S | 5S", {"card_effects": [entry("K", "back")]}, reversed=True)


@pytest.mark.parametrize("language", ["en", "ja"])
@pytest.mark.parametrize("effect", [effect["id"] for effect in LISTED["effects"]])
def test_sentences_and_how_to_play_have_the_name_as_it_was_given(effect, language):
    name = "our {0} <b>"
    rules = {"foul_finish": True, "card_effects": [entry("4", effect, name=name)]}
    game = table(("4S" if effect == "foul" else "4S 9S KS") + " | 5S 6H | 6S 7H", rules)
    [own] = game.view(explain=True, language=language)["facts"]["daifugo"]["ownRules"]
    assert (own["name"], own["cards"]) == (name, ["4S", "4H", "4D", "4C"])
    assert "4" in own["text"]
    game = game.apply("play 4S")
    if game.view()["phase"] == "PHASE_EFFECT":
        assert name in game.view(0, explain=True, language=language)["facts"]["prompt"]
        game = game.time_out()
    assert any(name in event["text"] for event in game.explained_events(language))


def test_the_listing_keeps_the_effects_apart_from_the_options():
    names = {option["name"] for option in INFO["options"]}
    assert "card_effects" not in names
    assert {effect["actsAs"] for effect in LISTED["effects"]} <= names


@pytest.mark.long
@pytest.mark.parametrize("is_optional", [False, True])
@pytest.mark.parametrize(("held", "asked"), [(15, 13), (20, 5), (30, 4), (38, 3)])
def test_no_gift_has_more_choices_than_the_stated_bound(held, asked, is_optional):
    entries = [entry(rank, "give") for rank in LISTED["ranks"]]
    spades = [card for card in CARDS if card.endswith("S")]
    others = [card for card in CARDS if card not in spades]
    rules = on("effects_in_sequences", optional_effects=is_optional, card_effects=entries)
    game = table(f"{' '.join(spades + others[:held])} | {others[-1]}", rules)
    game = cardrules.load(game.apply(" ".join(["play", *spades])).dump())
    # Six of 20 are within the bound only without the smaller gifts.
    assert game.view()["effectsDue"][0]["count"] == asked + (held == 20 and not is_optional)
    assert len(game.legal_moves()) == moment_of(game).most_moves() <= MOST_MOVES


def test_the_bot_knows_a_tables_own_cut():
    """Only a king that cuts lets the hand go out unopposed."""
    game = table("4S KS | AS | 2S", {"card_effects": [entry("K", "cut")]}, beat="3H")
    assert str(cardrules.suggest_move(game, budget=1)) == "play KS"
