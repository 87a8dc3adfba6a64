"""The rule page's melds, read word for word on names. It shares nothing with the engine."""

from itertools import combinations

RANKS = ["A", *map(str, range(2, 11)), "J", "Q", "K"]
DECK = [rank + suit for suit in "SHDC" for rank in RANKS]
LINES = {"ace_low_only": RANKS, "": [*RANKS, "A"], "round_the_corner": RANKS * 2}
STRETCHES = {
    aces: {frozenset(line[start:end]) for end in range(len(line) + 1) for start in range(end)}
    for aces, line in LINES.items()
}


def face(word):
    return word.removeprefix("JK=")


def alike(words):
    ranks = {word[:-1] for word in words if word != "JK"}
    return len(ranks) == 1 and len(words) <= 4 and not any("=" in word for word in words)


def in_a_row(words, aces):
    faces = set(map(face, words))
    if "JK" in faces or len(faces) < len(words) or len({card[-1] for card in faces}) > 1:
        return False
    return frozenset(card[:-1] for card in faces) in STRETCHES[aces]


def holds_together(words, aces):
    return alike(words) or in_a_row(words, aces)


def is_meld(words, aces, two_card_sevens=False):
    has_a_seven = any(word[0] == "7" for word in words)
    is_enough = len(words) >= 3 or (has_a_seven and (len(words) == 1 or two_card_sevens))
    return is_enough and holds_together(words, aces)


def spellings(cards, suit):
    """Each way to write the cards: with all jokers bare, or each for a card of the suit."""
    natural = [card for card in cards if card != "JK"]
    yield list(cards)
    if len(natural) < len(cards):
        for ranks in combinations(RANKS, len(cards) - len(natural)):
            yield natural + [f"JK={rank}{suit}" for rank in ranks]


def subsets(cards):
    groups = (group for size in range(1, len(cards) + 1) for group in combinations(cards, size))
    return list(dict.fromkeys(groups))


def crowded_hands(count, rng):
    """Hands from a few neighbouring ranks and suits, where melds are many and overlap."""
    for _ in range(count):
        start, suits = rng.randrange(13), rng.sample("SHDC", rng.randint(2, 4))
        near = [RANKS[(start + step) % 13] for step in range(rng.randint(5, 8))]
        yield rng.sample([rank + suit for rank in near for suit in suits], rng.randint(5, 9))
