"""The listed moves against a search over subsets of the hand, which shares no code with them."""

import random
from itertools import combinations

import pytest

import cardrules

RANKS = ["3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A", "2"]
CARDS = [rank + suit for rank in RANKS for suit in "SHDC"]
JOKER_RANK = 99


def rank(card):
    return JOKER_RANK if card == "JK" else RANKS.index(card[:-1])


def subsets(hand):
    return {part for n in range(1, len(hand) + 1) for part in combinations(sorted(hand), n)}


def meanings(cards, wild):
    """Each play that exactly these cards make, as {words: (kind, size, lowest rank)}."""
    naturals = [card for card in cards if card != "JK"]
    jokers = len(cards) - len(naturals)
    if not naturals:
        return {cards: ("set", jokers, JOKER_RANK)}
    found = {}
    if jokers and not wild:
        return found
    if len({rank(card) for card in naturals}) == 1:
        found[cards] = ("set", len(cards), rank(naturals[0]))
    if len(cards) >= 3 and len({card[-1] for card in naturals}) == 1:
        for stand_ins in combinations([name + naturals[0][-1] for name in RANKS], jokers):
            ranks = sorted(rank(card) for card in [*naturals, *stand_ins])
            if ranks == list(range(ranks[0], ranks[0] + len(cards))):
                words = tuple(sorted(naturals + [f"JK={card}" for card in stand_ins]))
                found[words] = ("sequence", len(cards), ranks[0])
    return found


def beats(play, other, revolution):
    if other is None:
        return True
    if play[:2] != other[:2]:
        return False
    if revolution and JOKER_RANK not in (play[2], other[2]):
        return play[2] < other[2]
    return play[2] > other[2]


def words_of(move):
    return tuple(sorted(str(move).split()[1:]))


def random_table(rng, jokers, wild, revolution):
    """A hand and a play to beat, from a few ranks or a few suits, so that plays are many."""
    width, suits = rng.choice([(3, "SHDC"), (5, "SHDC"), (7, "SC"), (13, "H"), (13, "D")])
    low = rng.choice([0, 13 - width, rng.randint(0, 13 - width)])
    pool = [card for card in CARDS if low <= rank(card) < low + width and card[-1] in suits]
    rng.shuffle(pool)
    held_jokers = rng.choice([jokers, rng.randint(0, jokers)])
    hand = pool[: rng.choice([1, 4, 6, 7, 7, 7])] + ["JK"] * held_jokers
    theirs = pool[7:14] + ["JK"] * (jokers - held_jokers)
    spare = [card for card in CARDS if card not in pool]
    position = {
        "hands": [{"cards": hand}, {"cards": spare[:1]}, {"cards": spare[1:2]}],
        "revolution": revolution,
    }
    to_beat = None
    if rng.random() < 0.7:
        plays = sorted(item for part in subsets(theirs) for item in meanings(part, wild).items())
        shape = rng.choice(sorted({play[:2] for _, play in plays}))
        words, to_beat = rng.choice([item for item in plays if item[1][:2] == shape])
        position["trick"] = {"cards": list(words), "player": 2}
    rules = {"jokers": jokers, "wild_jokers": wild, "revolution": True}
    return cardrules.new_game("daifugo", rules=rules, position=position, seed=0), hand, to_beat


@pytest.mark.parametrize("revolution", [False, True])
@pytest.mark.parametrize(("jokers", "wild"), [(0, False), (2, False), (1, True), (2, True)])
def test_listed_and_accepted_plays_are_those_that_a_search_finds(jokers, wild, revolution):
    rng = random.Random(f"{jokers} {wild} {revolution}")
    kinds_beaten = set()
    for _ in range(120):
        game, hand, to_beat = random_table(rng, jokers, wild, revolution)
        expected = [] if to_beat is None else [()]
        for cards in subsets(hand):
            plays = meanings(cards, wild)
            legal = [words for words, play in plays.items() if beats(play, to_beat, revolution)]
            expected += legal
            for words in plays.keys() - {cards}:
                assert (game.validate("play " + " ".join(words)) is None) == (words in legal)
            check_bare(game, cards, plays, legal)
            if legal and to_beat:
                kinds_beaten.add(to_beat[0])
        moves = game.legal_moves()
        assert sorted(map(words_of, moves)) == sorted(expected)
        for move in moves:
            assert game.resolve(str(move)) == game.resolve(move.typed()) == move
    assert kinds_beaten == {"set", "sequence"}


def check_bare(game, cards, plays, legal):
    """The cards written with no joker named."""
    move = "play " + " ".join(cards)
    if cards in legal or len(legal) == 1:
        assert words_of(game.resolve(move)) == (cards if cards in legal else legal[0])
    elif legal:
        assert game.validate(move).rule == "AMBIGUOUS_MOVE"
    elif plays:
        assert game.validate(move).rule in ("WRONG_SHAPE", "TOO_WEAK")
    else:
        assert game.validate(move).rule == "NOT_A_COMBINATION"


@pytest.mark.parametrize("exempt", [False, True])
@pytest.mark.parametrize(("giver", "count"), [(3, 2), (0, 2), (2, 1), (1, 1)])
def test_listed_and_accepted_gifts_are_those_that_a_search_finds(giver, count, exempt):
    rng = random.Random(f"{giver} {exempt}")
    for _ in range(25):
        hand = rng.sample(CARDS[-12:], rng.randint(3, 5)) + ["JK"] * rng.randint(0, 2)
        hands = [{"cards": CARDS[3 * player : 3 * player + 3]} for player in range(4)]
        hands[giver] = {"cards": hand}
        position = {
            "hands": hands,
            "phase": "PHASE_TAX",
            "previousOrder": [0, 1, 2, 3],
            "turn": giver,
        }
        rules = {"jokers": 2, "jokers_exempt_from_tax": exempt}
        game = cardrules.new_game("daifugo", rules=rules, position=position, seed=0)
        owed = sorted(rank(card) for card in hand if not (exempt and card == "JK"))[-count:]
        expected = [
            cards
            for cards in subsets(hand)
            if len(cards) == count and (giver < 2 or sorted(map(rank, cards)) == owed)
        ]
        assert sorted(map(words_of, game.legal_moves())) == sorted(expected)
        for cards in subsets(hand):
            assert (game.validate("give " + " ".join(cards)) is None) == (cards in expected)
