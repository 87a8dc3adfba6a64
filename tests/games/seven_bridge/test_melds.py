"""The listed moves against a search over subsets of the hand, which knows nothing of bit sets."""

import random
from itertools import combinations

import pytest

import cardrules
from tests.games.seven_bridge import naive
from tests.games.seven_bridge.naive import DECK, RANKS, crowded_hands, spellings, subsets

each_place_of_the_ace = pytest.mark.parametrize("aces", naive.LINES)


def game_with(hand, aces, two_card_sevens=False, **position):
    taken = hand + position.get("discards", {}).get("cards", [])
    taken += [card for meld in position.get("melds", []) for card in meld["cards"]]
    hands = [{"cards": hand}, {"cards": [next(card for card in DECK if card not in taken)]}]
    rules = {"jokers": sum(card.startswith("JK") for card in taken)}
    rules |= {"two_card_sevens": two_card_sevens} | ({aces: True} if aces else {})
    position = {"hands": hands, "phase": "PHASE_PLAY", **position}
    return cardrules.new_game("seven_bridge", rules=rules, position=position, seed=0)


def listed(game, verb):
    moves = [str(move).split() for move in game.legal_moves()]
    return sorted(sorted(words[1:]) for words in moves if words[0] == verb)


def with_jokers(hands, rng):
    return [hand[:5] + ["JK"] * rng.randint(1, 2) for hand in hands]


@each_place_of_the_ace
@pytest.mark.long
def test_the_listed_melds_are_the_subsets_of_the_hand_that_are_melds(aces):
    rng = random.Random(1)
    hands = [*crowded_hands(500, rng), *(rng.sample(DECK, 8) for _ in range(100))]
    hands += [rng.choice([DECK[:13], DECK[39:]]), *with_jokers(crowded_hands(60, rng), rng)]
    found = []
    for hand in hands:
        pairs_too = rng.random() < 0.5
        written = [words for group in subsets(hand) for words in spellings(group, group[0][-1])]
        expected = [sorted(words) for words in written if naive.is_meld(words, aces, pairs_too)]
        assert listed(game_with(hand, aces, pairs_too), "meld") == sorted(expected), hand
        found += expected
    assert len(found) > len(hands)
    assert sum(len(meld) == 2 for meld in found) > 50
    assert sum("=" in "".join(meld) for meld in found) > 200


@each_place_of_the_ace
def test_a_subset_of_the_hand_is_accepted_just_when_it_is_a_meld(aces):
    for hand in [DECK[39:], *crowded_hands(15, random.Random(2))]:
        game = game_with(hand, aces)
        for group in subsets(hand):
            violation = game.validate("meld " + " ".join(group))
            expected = None if naive.is_meld(group, aces) else "NOT_A_MELD"
            assert (violation and violation.rule) == expected


@each_place_of_the_ace
def test_bare_jokers_are_accepted_where_they_have_one_reading(aces):
    rng, verdicts = random.Random(4), set()
    for hand in with_jokers(crowded_hands(40, rng), rng):
        game = game_with(hand, aces)
        for group in subsets(hand):
            readings = [w for w in spellings(group, group[0][-1]) if naive.is_meld(w, aces)]
            violation = game.validate("meld " + " ".join(group))
            verdicts.add(violation and violation.rule)
            if len(readings) == 1 or list(group) in readings:
                words = str(game.resolve("meld " + " ".join(group))).split()[1:]
                assert sorted(words) == sorted(readings[0])
            else:
                assert violation.rule == ("AMBIGUOUS_MOVE" if readings else "NOT_A_MELD")
    assert verdicts == {None, "AMBIGUOUS_MOVE", "NOT_A_MELD"}


@each_place_of_the_ace
@pytest.mark.long
def test_every_possible_meld_takes_just_the_cards_that_keep_it_a_set_or_a_run(aces):
    rng = random.Random(5)
    runs = [[rank + "H" for rank in stretch] for stretch in naive.STRETCHES[aces]]
    sets = [list(group) for rank in RANKS for group in subsets([rank + s for s in "SHDC"])]
    melds = sorted({tuple(sorted(m)) for m in runs + sets if naive.is_meld(m, aces, True)})
    assert len(melds) > 130
    for natural in melds:
        first, *rest = rng.sample(natural, len(natural))
        wild = ["JK" if naive.alike(natural) else f"JK={first}", *rest]
        for meld in [list(natural)] + ([wild] if len(natural) >= 3 else []):
            near = [c for c in DECK if c not in meld and (c[-1] == "H" or c[:-1] == first[:-1])]
            hand, suit = [*near, "JK"], first[-1]
            hand += [card for card in DECK if card[-1] == suit and card not in meld + hand]
            tried = [words[0] for card in hand for words in spellings([card], suit)]
            fitting = sorted(word for word in tried if naive.holds_together([*meld, word], aces))
            game = game_with(hand, aces, melds=[{"owner": 0, "cards": meld}])
            assert listed(game, "layoff") == [sorted([word, "0"]) for word in fitting], meld
            for card in hand:
                assert card == "JK" or (card in fitting) != bool(game.validate(f"layoff {card} 0"))


@each_place_of_the_ace
def test_the_claims_are_the_pairs_of_the_hand_that_make_a_meld_with_the_discard(aces):
    rng = random.Random(3)
    for discard, *hand in [*crowded_hands(150, rng), *with_jokers(crowded_hands(50, rng), rng)]:
        game = game_with(hand, aces, discards={"cards": [discard]}, phase="PHASE_TAKE")
        pairs = [sorted(w) for p in set(combinations(hand, 2)) for w in spellings(p, discard[-1])]
        pons = [pair for pair in pairs if naive.alike([*pair, discard])]
        chis = [pair for pair in pairs if naive.in_a_row([*pair, discard], aces)]
        for verb, expected in (("pon", pons), ("chi", chis)):
            assert listed(game, verb) == sorted(expected)
            for pair in pairs:
                if pair in expected or "JK" not in "".join(pair):
                    assert (pair in expected) != bool(game.validate(" ".join([verb, *pair])))
