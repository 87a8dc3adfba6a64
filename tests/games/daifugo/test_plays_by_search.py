"""The listed moves against a search over subsets of the hand, which shares no code with them."""

import random
from itertools import combinations
from typing import NamedTuple

import pytest

import cardrules

RANKS = ["3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A", "2"]
CARDS = [rank + suit for rank in RANKS for suit in "SHDC"]
JOKER_RANK = 99


def rank(card):
    return JOKER_RANK if card == "JK" else RANKS.index(card[:-1])


def subsets(hand):
    return {part for n in range(1, len(hand) + 1) for part in combinations(sorted(hand), n)}


class Play(NamedTuple):
    kind: str
    ranks: list  # Of each card. A joker beyond the ends is -1 or 13.
    suits: set  # Those that its cards show or its jokers name.


def meanings(cards, rules):
    """Each play that exactly these cards make, as {words: play}."""
    naturals = [card for card in cards if card != "JK"]
    jokers = len(cards) - len(naturals)
    if not naturals:
        return {cards: Play("set", [JOKER_RANK] * jokers, set())}
    if jokers and not rules["wild_jokers"]:
        return {}
    found = {}
    suits = {card[-1] for card in naturals}
    if len({rank(card) for card in naturals}) == 1:
        missing = sorted(set("SHDC") - suits) if rules["jokers_start_locks"] else []
        for named in combinations(missing, min(jokers, len(missing))):
            stand_ins = [f"JK={naturals[0][:-1]}{suit}" for suit in named]
            words = tuple(sorted(naturals + stand_ins + ["JK"] * (jokers - len(named))))
            found[words] = Play("set", [rank(naturals[0])] * len(cards), suits | set(named))
    in_order = sorted(map(rank, cards))
    is_four_in_a_row = in_order == list(range(in_order[0], in_order[0] + 4))
    if rules["emperor"] and is_four_in_a_row and len(suits) == 4:
        found[cards] = Play("emperor", in_order, suits)
    if rules["sequences"] and len(cards) >= 3 and len(suits) == 1:
        ladder = ["-", *RANKS, "+"]
        usable = ladder if rules["jokers_extend_sequences"] else RANKS
        for stand_ins in combinations([name + naturals[0][-1] for name in usable], jokers):
            ranks = sorted(ladder.index(card[:-1]) - 1 for card in [*naturals, *stand_ins])
            if ranks == list(range(ranks[0], ranks[0] + len(cards))):
                words = tuple(sorted(naturals + [f"JK={card}" for card in stand_ins]))
                found[words] = Play("sequence", ranks, suits)
    return found


def fault(words, play, other, rules, position):
    """The rule that the play breaks, or None."""
    if other is None:
        must_lead = rules["lead_card_must_be_played"] and rules["lead_card"]
        is_held = must_lead in position["hands"][0]["cards"]
        return "LEAD_CARD_DUE" if is_held and must_lead not in words else None
    if rules["four_stop"] and other.ranks in ([rank("8S")], [rank("8S")] * 2):
        return None if play.ranks == [rank("4S")] * 2 * len(other.ranks) else "CUT_WAITING"
    if rules["spade_three"] and words == ("3S",) and other.ranks == [JOKER_RANK]:
        return None
    if rules["sandstorm"] and [word[0] for word in words] == ["3", "3", "3"]:
        return None
    if (play.kind, len(play.ranks)) != (other.kind, len(other.ranks)):
        return "WRONG_SHAPE"
    sign = -1 if position["revolution"] != position.get("jackBack", False) else 1
    mine, theirs = ([r if r == JOKER_RANK else sign * r for r in p.ranks] for p in (play, other))
    if min(mine) <= (max(theirs) if rules["sequences_may_not_overlap"] else min(theirs)):
        return "TOO_WEAK"
    if len(set(position.get("lockedSuits", "")) - play.suits) > words.count("JK"):
        return "SUIT_LOCKED"
    if position.get("rankLocked") and min(mine) not in (JOKER_RANK, min(theirs) + 1):
        return "RANK_LOCKED"
    return None


def words_of(move):
    return tuple(sorted(str(move).split()[1:]))


def random_rules(rng, jokers, wild, house):
    names = ["suit_lock", "rank_lock", "spade_three", "sandstorm", "jack_back", "emperor"]
    names += ["four_stop", "lead_card_must_be_played"]
    rules = {name: house and rng.random() < 0.6 for name in names}
    for name, is_possible in [
        ("jokers_extend_sequences", wild),
        ("jokers_start_locks", wild and rules["suit_lock"]),
        ("partial_suit_lock", rules["suit_lock"]),
        ("sequences_may_not_overlap", not rules["rank_lock"]),
    ]:
        rules[name] = house and is_possible and rng.random() < 0.6
    rules |= {"sequences": not house or rng.random() < 0.8, "eight_cut": rules["four_stop"]}
    return rules | {"jokers": jokers, "wild_jokers": wild, "revolution": True}


def random_table(rng, rules):
    """A hand and a play to beat, from a few ranks or a few suits, so that plays are many."""
    width, suits = rng.choice([(3, "SHDC"), (5, "SHDC"), (7, "SC"), (13, "H"), (13, "D")])
    low = rng.choice([0, 13 - width, rng.randint(0, 13 - width)])
    pool = [card for card in CARDS if low <= rank(card) < low + width and card[-1] in suits]
    is_cut = rules["four_stop"] and rng.random() < 0.15
    if is_cut:
        pool = [card for card in CARDS if card[0] in "348"]
    rng.shuffle(pool)
    if is_cut:
        pool.sort(key=lambda card: card[0] == "8")
    rules["lead_card"] = rng.choice(pool)
    held_jokers = rng.choice([rules["jokers"], rng.randint(0, rules["jokers"])])
    hand = pool[: rng.choice([1, 4, 6, 7, 7, 7])] + ["JK"] * held_jokers
    theirs = pool[7:14] + ["JK"] * (rules["jokers"] - held_jokers)
    spare = [card for card in CARDS if card not in pool]
    position = {
        "hands": [{"cards": hand}, {"cards": spare[:1]}, {"cards": spare[1:2]}],
        "revolution": rng.random() < 0.5,
    }
    if rng.random() < 0.25:
        return position, None
    plays = {
        w: play for part in sorted(subsets(theirs)) for w, play in meanings(part, rules).items()
    }
    shape = rng.choice(sorted({(play.kind, len(words)) for words, play in plays.items()}))
    words = rng.choice([words for words, play in plays.items() if (play.kind, len(words)) == shape])
    to_beat = plays[words]
    position["trick"] = {"cards": list(words), "player": 2}
    position["jackBack"] = rules["jack_back"] and rng.random() < 0.5
    position["rankLocked"] = rules["rank_lock"] and rng.random() < 0.5
    if rules["suit_lock"] and rng.random() < 0.5:
        others = rng.sample(sorted(set("SHDC") - to_beat.suits), 4 - len(to_beat.suits))
        locked = [*sorted(to_beat.suits), *others[: words.count("JK")]]
        if rules["partial_suit_lock"]:
            locked = rng.sample(locked, rng.randint(1, len(locked)))
        position["lockedSuits"] = "".join(locked)
    return position, to_beat


@pytest.mark.parametrize("house", [False, True])
@pytest.mark.parametrize(("jokers", "wild"), [(0, False), (2, False), (1, True), (2, True)])
@pytest.mark.long
def test_listed_and_accepted_plays_are_those_that_a_search_finds(jokers, wild, house):
    rng = random.Random(f"{jokers} {wild} {house}")
    kinds_beaten, faults_met = set(), set()
    for _ in range(150):
        rules = random_rules(rng, jokers, wild, house)
        position, to_beat = random_table(rng, rules)
        game = cardrules.new_game("daifugo", rules=rules, position=position, seed=0)
        expected = [] if to_beat is None else [()]
        for cards in subsets(position["hands"][0]["cards"]):
            faults = {
                words: fault(words, play, to_beat, rules, position)
                for words, play in meanings(cards, rules).items()
            }
            legal = [words for words, rule in faults.items() if rule is None]
            expected += legal
            for words in faults.keys() - {cards}:
                violation = game.validate("play " + " ".join(words))
                assert (violation and violation.rule) == faults[words]
            check_bare(game, cards, faults, legal)
            faults_met |= set(faults.values())
            if legal and to_beat:
                kinds_beaten.add(to_beat.kind)
        moves = game.legal_moves()
        assert sorted(map(words_of, moves)) == sorted(expected)
        for move in moves:
            assert game.resolve(str(move)) == game.resolve(move.typed()) == move
    assert kinds_beaten >= {"set", "sequence"}
    assert (faults_met >= {"SUIT_LOCKED", "RANK_LOCKED", "CUT_WAITING", "LEAD_CARD_DUE"}) == house


def test_listed_emperors_are_those_that_a_search_finds():
    rng, listed = random.Random(1), 0
    for _ in range(150):
        rules = random_rules(rng, 0, False, True) | {"emperor": True}
        low, suits = rng.randint(0, 9), rng.sample("SHDC", 4)
        theirs = tuple(sorted(RANKS[low + step] + suits[step] for step in range(4)))
        near = [card for card in CARDS if abs(rank(card) - low - 1.5) < 6 and card not in theirs]
        hand = rng.sample(near, 18)
        position = {
            "hands": [{"cards": hand}, {"hidden": 1}, {"hidden": 1}],
            "trick": {"cards": list(theirs), "player": 2},
            "revolution": rng.random() < 0.5,
            "rankLocked": rules["rank_lock"] and rng.random() < 0.5,
        }
        game = cardrules.new_game("daifugo", rules=rules, position=position, seed=0)
        to_beat = meanings(theirs, rules)[theirs]
        expected = [
            cards
            for cards in combinations(sorted(hand), 4)
            if len({card[-1] for card in cards}) == 4
            for play in meanings(cards, rules).values()
            if fault(cards, play, to_beat, rules, position) is None
        ]
        assert sorted(words_of(move) for move in game.legal_moves() if move.size == 4) == expected
        listed += len(expected)
    assert listed > 50


def check_bare(game, cards, faults, legal):
    """The cards written with no joker named."""
    move = "play " + " ".join(cards)
    if cards in legal or len(legal) == 1:
        assert words_of(game.resolve(move)) == (cards if cards in legal else legal[0])
    elif legal:
        assert game.validate(move).rule == "AMBIGUOUS_MOVE"
    else:
        assert game.validate(move).rule in (faults.values() or ["NOT_A_COMBINATION"])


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
