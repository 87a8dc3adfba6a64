"""The Hearts plug-in against OpenSpiel's `hearts`, which passes three cards one at a time."""

import random
from collections import Counter
from itertools import combinations

import pyspiel

import cardrules

GAMES = 1000
# By OpenSpiel's number for each card.
CARDS = [rank + suit for rank in [*map(str, range(2, 11)), *"JQKA"] for suit in "CDHS"]
# The deal of a match that passes so many seats on.
DEAL_BY_DISTANCE = {1: 0, 3: 1, 2: 2, 0: 3}
MOST_POINTS = 26


def dealt(reference, rng):
    """The same deal in both engines."""
    theirs, distance = reference.new_initial_state(), rng.randrange(4)
    order = rng.sample(range(52), 52)
    for action in [distance, *order]:
        theirs.apply_action(action)
    hands = [[CARDS[card] for card in order[player::4]] for player in range(4)]
    position = {"hands": [{"cards": hand} for hand in hands], "deal": DEAL_BY_DISTANCE[distance]}
    if distance:
        position["phase"] = "passing"
    else:
        position["leader"] = next(player for player in range(4) if "2C" in hands[player])
    deals = position["deal"] + 1
    return cardrules.new_game("hearts", position=position, deals=deals, seed=0), theirs, distance


def play_turn(ours, theirs, verb, count, rng):
    player = theirs.current_player()
    assert player == ours.players_to_act[0]
    allowed = [CARDS[action] for action in theirs.legal_actions()]
    listed = [str(move).split() for move in ours.legal_moves(player)]
    assert sorted(map(sorted, listed)) == sorted(
        sorted([verb, *cards]) for cards in combinations(allowed, count)
    ), theirs
    chosen = rng.sample(allowed, count)
    for card in chosen:
        theirs.apply_action(CARDS.index(card))
    return ours.apply(" ".join([verb, *chosen]), player)


def test_the_legal_moves_at_every_turn_and_the_points_agree():
    reference, rng, seen = pyspiel.load_game("hearts"), random.Random(1), Counter()
    for _ in range(GAMES):
        ours, theirs, distance = dealt(reference, rng)
        for _ in range(4 if distance else 0):
            ours = play_turn(ours, theirs, "pass", 3, rng)
        for _ in range(52):
            ours = play_turn(ours, theirs, "play", 1, rng)
        assert (ours.finished, theirs.is_terminal()) == (True, True)
        assert ours.scores == [points - MOST_POINTS for points in theirs.returns()]
        seen[f"passed {distance} on"] += 1
        seen["moons shot"] += sum(ours.scores) == -3 * MOST_POINTS
    print(dict(seen))
    assert len(+seen) == 5
