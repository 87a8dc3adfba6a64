"""The listed moves against a search over subsets of the hand, which knows nothing of bit sets."""

import random
from itertools import combinations

import cardrules

RANKS = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"]
DECK = [rank + suit for suit in "SHDC" for rank in RANKS]
LINE = [*RANKS, "A"]
STRETCHES = {frozenset(LINE[start:end]) for start in range(14) for end in range(start + 1, 15)}


def ranks(cards):
    return frozenset(card[:-1] for card in cards)


def alike(cards):
    return len(ranks(cards)) == 1


def in_a_row(cards):
    return len({card[-1] for card in cards}) == 1 and ranks(cards) in STRETCHES


def is_meld(cards):
    if len(cards) == 1:
        return ranks(cards) == {"7"}
    return len(cards) >= 3 and (alike(cards) or in_a_row(cards))


def subsets(cards):
    return [group for size in range(1, len(cards) + 1) for group in combinations(cards, size)]


def game_with(hand, **position):
    taken = hand + position.get("discards", {}).get("cards", [])
    taken += [card for meld in position.get("melds", []) for card in meld["cards"]]
    other = next(card for card in DECK if card not in taken)
    hands = [{"cards": hand}, {"cards": [other]}]
    return cardrules.new_game(
        "seven_bridge", position={"hands": hands, "phase": "PHASE_PLAY", **position}, seed=0
    )


def listed(game, verb):
    moves = [str(move).split() for move in game.legal_moves()]
    return sorted(sorted(words[1:]) for words in moves if words[0] == verb)


def crowded_hands(count, rng):
    """Hands from a few neighbouring ranks and suits, where melds are many and overlap."""
    for _ in range(count):
        start, suits = rng.randrange(13), rng.sample("SHDC", rng.randint(2, 4))
        near = [RANKS[(start + step) % 13] for step in range(rng.randint(5, 8))]
        yield rng.sample([rank + suit for rank in near for suit in suits], rng.randint(5, 9))


def test_the_listed_melds_are_the_subsets_of_the_hand_that_are_melds():
    rng = random.Random(1)
    hands = [*crowded_hands(1500, rng), *(rng.sample(DECK, 8) for _ in range(500))]
    hands += [DECK[start : start + 13] for start in (0, 13, 26, 39)]
    found = 0
    for hand in hands:
        expected = sorted(sorted(group) for group in subsets(hand) if is_meld(group))
        assert listed(game_with(hand), "meld") == expected, hand
        found += len(expected)
    assert found > len(hands)


def test_with_two_card_sevens_the_listed_melds_are_still_those_of_a_subset_search():
    def is_seven_and_partner(cards):
        neighbours = ranks(cards) in ({"6", "7"}, {"7", "8"}) and cards[0][-1] == cards[-1][-1]
        return len(cards) == 2 and (ranks(cards) == {"7"} or neighbours)

    pairs = 0
    for hand in crowded_hands(500, random.Random(7)):
        position = game_with(hand).view(reveal_all=True)
        game = cardrules.new_game("seven_bridge", position=position, two_card_sevens=True)
        melds = [group for group in subsets(hand) if is_meld(group) or is_seven_and_partner(group)]
        assert listed(game, "meld") == sorted(map(sorted, melds)), hand
        pairs += sum(len(meld) == 2 for meld in melds)
    assert pairs > 100


def test_a_subset_of_the_hand_is_accepted_just_when_it_is_a_meld():
    for hand in [DECK[39:], *crowded_hands(60, random.Random(2))]:
        game = game_with(hand)
        for group in subsets(hand):
            violation = game.validate("meld " + " ".join(group))
            assert (violation and violation.rule) == (None if is_meld(group) else "NOT_A_MELD")


def test_every_possible_meld_takes_just_the_cards_that_keep_it_a_set_or_a_run():
    runs = [[rank + suit for rank in stretch] for stretch in STRETCHES for suit in "SHDC"]
    sets = [list(group) for rank in RANKS for group in subsets([rank + s for s in "SHDC"])]
    melds = {frozenset(cards) for cards in runs + sets if len(cards) >= 3 or "7" in ranks(cards)}
    assert len(melds) == 4 * 76 + 13 * 5 + 4 + 8 + 6
    for meld in sorted(map(sorted, melds)):
        others = [card for card in DECK if card not in meld]
        fitting = [card for card in others if alike([*meld, card]) or in_a_row([*meld, card])]
        for hand in (others[:24], others[24:]):
            game = game_with(hand, melds=[{"owner": 0, "cards": meld}])
            expected = sorted(card for card in hand if card in fitting)
            assert listed(game, "layoff") == [sorted([card, "0"]) for card in expected], meld
            assert sorted(c for c in hand if not game.validate(f"layoff {c} 0")) == expected


def test_the_claims_are_the_pairs_of_the_hand_that_make_a_meld_with_the_discard():
    for discard, *hand in crowded_hands(500, random.Random(3)):
        game = game_with(hand, discards={"cards": [discard]}, phase="PHASE_TAKE")
        pairs = sorted(sorted(pair) for pair in combinations(hand, 2))
        for verb, fits in (("pon", alike), ("chi", in_a_row)):
            expected = [pair for pair in pairs if fits([*pair, discard])]
            assert listed(game, verb) == expected
            assert [p for p in pairs if not game.validate(f"{verb} {p[0]} {p[1]}")] == expected
