"""What each play sets off, and the moves that it asks for, against a reading of its words."""

import random
from collections import Counter
from itertools import combinations

import cardrules
from tests.games.daifugo.test_plays_by_search import (
    CARDS,
    RANKS,
    meanings,
    random_rules,
    rank,
    subsets,
    words_of,
)

EFFECTS = {
    "seven_pass": "7",
    "ten_discard": "10",
    "twelve_bomber": "Q",
    "nine_reverse": "9",
    "jack_back": "J",
    "five_skip": "5",
    "eight_cut": "8",
    "ambulance": "9",
    "rokurokubi": "6",
    "king_skip": "K",
    "six_return": "6",
    "coup": "9",
    "seven_revolution": "7",
    "omen": "6",
}
CUTS = ("joker_pair_clears", "six_cards_clear", "top_sequence_clears")


def random_lead(rng):
    """Player 0 of four leads, and the others hold too many ranks for a bomb to put them out."""
    rules = random_rules(rng, 2, True, True) | {"sandstorm": False}
    rules |= {"lead_card_must_be_played": False, "sequences": True}
    switches = [*EFFECTS, *CUTS, "effects_in_sequences", "jokers_have_effects"]
    rules |= {name: rng.random() < 0.7 for name in switches}
    rules["four_stop"] &= rules["eight_cut"]
    rules["six_return"] &= rules["jack_back"]
    rules["top_sequence_clears"] &= rules["jokers_extend_sequences"]
    rules["sequence_revolution"] = rng.choice([0, 4, 5])
    low = rng.randint(2, 8)
    of_one_suit = [RANKS[at] + "H" for at in range(low - 2, low + 5)]
    pool = rng.choice([of_one_suit, CARDS[4 * low : 4 * low + 8], CARDS[4 * low : 4 * low + 5]])
    hand = rng.sample(pool, min(len(pool), rng.randint(3, 6))) + ["JK"] * rng.randint(0, 2)
    others = [[card for card in CARDS if card[-1] == suit and card not in hand] for suit in "SDC"]
    position = {"hands": [{"cards": cards} for cards in [hand, *others]]}
    plays = {w: play for part in sorted(subsets(hand)) for w, play in meanings(part, rules).items()}
    size = rng.choice(sorted({len(words) for words in plays}))
    words = rng.choice([words for words in plays if len(words) == size])
    game = cardrules.new_game("daifugo", rules=rules, position=position, seed=0)
    return game.apply("play " + " ".join(words)), rules, words, plays[words]


def hands_of(game):
    return [Counter(hand["cards"]) for hand in game.view(reveal_all=True)["hands"]]


def make_due_move(game, verb, count, rng):
    """Checks the list against every subset, then makes one move and checks where the cards went."""
    hands = hands_of(game)
    tried = subsets(list(hands[0].elements()))
    if verb == "name":
        tried = {tuple(sorted(ranks)) for ranks in combinations([*RANKS, "JK"], count)}
    expected = sorted(words for words in tried if len(words) == count)
    assert sorted(map(words_of, game.legal_moves())) == expected
    for words in rng.sample(sorted(tried), min(len(tried), 30)):
        assert (game.validate(f"{verb} {' '.join(words)}") is None) == (len(words) == count)
    chosen = rng.choice(expected)
    if verb == "name":
        for hand in hands:
            hand -= Counter(card for card in hand.elements() if card.rstrip("SHDC") in chosen)
    else:
        hands[0] -= Counter(chosen)
        hands[1] += Counter(chosen if verb == "give" else ())
    game = game.apply(f"{verb} {' '.join(chosen)}")
    assert hands_of(game) == hands
    return game


def effect_counts(rules, words, play):
    naturals = [rank(word) for word in words if not word.startswith("JK")]
    acting = play.ranks if rules["jokers_have_effects"] else naturals
    if play.kind != "set" and not (play.kind == "sequence" and rules["effects_in_sequences"]):
        acting = []
    return {name: rules[name] * acting.count(RANKS.index(at)) for name, at in EFFECTS.items()}


def is_revolution(rules, play, counts):
    if play.kind == "sequence":
        return 0 < rules["sequence_revolution"] <= len(play.ranks)
    return len(play.ranks) >= 4 or 3 in (counts["coup"], counts["seven_revolution"], counts["omen"])


def cuts_made(rules, words, play, counts, upturned):
    """The options, other than the eight cut, under which the play clears the trick."""
    made = {
        "ambulance": counts["ambulance"] == len(words) == 2,
        "rokurokubi": counts["rokurokubi"] == len(words) == 2,
        "joker_pair_clears": words == ("JK", "JK"),
        "six_cards_clear": play.kind == "set" and len(words) == 6,
        "top_sequence_clears": (-1 if upturned else len(RANKS)) in play.ranks,
    }
    return {name for name, is_made in made.items() if is_made and rules[name]}


def test_a_play_sets_off_what_its_cards_say_in_order():
    rng = random.Random(1)
    met = set()
    for _ in range(600):
        game, rules, words, play = random_lead(rng)
        counts = effect_counts(rules, words, play)
        revolution = is_revolution(rules, play, counts)
        assert game.view()["revolution"] == revolution
        for verb, name in zip(("give", "discard", "name"), EFFECTS, strict=False):
            held = hands_of(game)[0].total()
            if counts[name] and held:
                count = counts[name] if verb == "name" else min(counts[name], held)
                game = make_due_move(game, verb, count, rng)

        view = game.view()
        asked = [3, 2, 1] if counts["nine_reverse"] else [1, 2, 3]
        after_jack = counts["jack_back"] > 0 and not counts["six_return"]
        skips = counts["five_skip"] + counts["king_skip"]
        cuts = cuts_made(rules, words, play, counts, revolution != after_jack)
        eights_cut = counts["eight_cut"] > (2 if rules["four_stop"] else 0)
        clears = bool(cuts) or eights_cut or skips >= 3
        assert (view["phase"], view["reversed"]) == ("PHASE_PLAY", counts["nine_reverse"] > 0)
        assert ("trick" not in view) == clears
        assert view["jackBack"] == (after_jack and not clears)
        leader = asked[0] if view["finished"] else 0
        assert view["turn"] == (leader if clears else asked[skips])
        met |= cuts | {name for name, count in counts.items() if count}
    assert met == {*EFFECTS, *CUTS}
