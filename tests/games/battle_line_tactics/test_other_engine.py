"""The formations, claims and games of rezder/go-battleline."""

import gzip
import json
from collections import Counter

import pytest

from cardrules.games.battle_line_tactics.rules.cards import DECK, mixed
from cardrules.games.battle_line_tactics.rules.formations import strongest
from cardrules.line.rules import formations
from cardrules.line.rules.proofs import is_proven
from tests.games.battle_line_tactics.tables import TROOPS, claimable, duel, pile, start
from tests.support.shared_data import shared_path

THEIR_TACTICS = "TRAITOR DESERTER REDEPLOY SCOUT MUD FOG SHIELD CAVALRY DARIUS ALEXANDER"
NAMES = dict(enumerate(TROOPS + THEIR_TACTICS.split(), start=1))
KINDS = {
    1: formations.NOTHING,
    2: formations.STRAIGHT,
    3: formations.FLUSH,
    4: formations.SAME_RANK,
    5: formations.STRAIGHT_FLUSH,
}
DECKS, DISCARDS, HANDS = (0, 23), (10, 20), (21, 22)


def data(name):
    raw = shared_path(f"data/battle-line-tactics/{name}").read_bytes()
    text = (gzip.decompress(raw) if name.endswith(".gz") else raw).decode()
    return (
        [json.loads(line) for line in text.splitlines()] if ".jsonl" in name else json.loads(text)
    )


def names(cards):
    return [NAMES[card] for card in cards or []]


def card_set(cards):
    return mixed([DECK.find(name) for name in cards])


def strength(side, case, available=()):
    cards, size = card_set(side), 3 + case["IsMud"]
    return strongest(cards.troops, cards.tactics, size, case["IsFog"], card_set(available).troops)


def test_every_formation_has_the_same_kind_and_sum():
    cases = data("evals.json")
    for case in cases:
        ours = strength(names(case["Troops"]) + names(case["Morales"]), case)
        assert ours == KINDS[case["FormValue"]] + case["Strenght"], case
    assert len(cases) == 87


def test_every_claim_position_has_the_same_verdicts():
    """The data does not say who completed first, so each player is asked as the one who did."""
    totals = Counter()
    for case in data("flags.json"):
        sides = [names(side) for side in case["FlagCardixs"]]
        listed = set(names(case["DeckTroops"]))
        available = (set(TROOPS) - listed if case["IsNegDef"] else listed) - {*sides[0], *sides[1]}
        ours = [
            len(mine) >= 3 + case["IsMud"]
            and is_proven(strength(mine, case), strength(theirs, case, available), False)
            for mine, theirs in (sides, sides[::-1])
        ]
        assert ours == case["IsClaimables"], case
        totals["positions"] += 1
        # A position with one card on both sides cannot be loaded as a game.
        if not set(sides[0]) & set(sides[1]):
            sides[0] += ["MUD"] * case["IsMud"] + ["FOG"] * case["IsFog"]
            games = [duel(sides, available, player, first=player) for player in range(2)]
            assert [claimable(game) == [0] for game in games] == case["IsClaimables"], case
            totals["as games"] += 1
    assert totals == {"positions": 26, "as games": 25}


def dealt(record):
    """The game after its deal, with the decks in the order that the draws show."""
    deal, *moves = record["moves"]
    hands = [names(card for _, card, _, to in deal["m"] if to == hand) for hand in HANDS]
    steps = [step for move in moves for step in move["m"]]
    drawn = names(card for piece, card, source, _ in steps if piece == 0 and source in DECKS)
    new = [card for card in dict.fromkeys(drawn) if card not in hands[0] + hands[1]]
    return start(
        rules={"manual_claims": True, "claim_before_play": True},
        hands=[pile(hand) for hand in hands],
        stock=pile(card for card in new if card in TROOPS),
        tacticsStock=pile(card for card in new if card not in TROOPS),
        turn=1 - deal["p"],
    )


def notations(move):
    """One of their moves as ours. Their flags count from 1."""
    if move["t"] == "Hand" and not move["m"]:
        return ["pass"]
    ours = []
    for piece, index, source, to in move["m"]:
        if piece == 1:
            ours.append(f"claim {index - 1}")
        elif source in DECKS:
            ours.append("draw troop" if NAMES[index] in TROOPS else "draw tactic")
        elif to in DECKS:
            ours.append(f"return {NAMES[index]}")
        else:
            where = "" if to in DISCARDS else f" {to % 10 - 1}"
            if source in HANDS:
                ours.append(f"play {NAMES[index]}{where}")
            else:
                ours[-1] += f" {NAMES[index]}{where or ' discard' * ('REDEPLOY' in ours[-1])}"
    return ours


def plays_by_card(game):
    """Counted as they count: their SCOUT includes its first draw, so it has a play a deck."""
    moves = [str(move).split() for move in game.legal_moves()]
    counts = Counter(
        words[-1 if words == ["pass"] else 1] for words in moves if words[0] != "claim"
    )
    if "SCOUT" in counts:
        scouting = game.apply("play SCOUT")
        counts["SCOUT"] = len(scouting.legal_moves())
    return counts


def replay(record, totals):
    game = dealt(record)
    for move in record["moves"][1:]:
        if game.players_to_act != [move["p"]]:
            # They skip a player who can only pass.
            assert plays_by_card(game) == {"pass": 1}
            game = game.apply("pass")
            totals["skipped turns"] += 1
        if "claimable" in move:
            assert [flag + 1 for flag in claimable(game)] == move["claimable"], move
            totals["claim lists"] += 1
        elif "legal" in move:
            theirs = {NAMES[int(k)] if k != "pass" else k: n for k, n in move["legal"].items()}
            assert plays_by_card(game) == theirs, move
            totals["play counts"] += 1
        for notation in notations(move):
            if game.finished:
                # They claim several flags in one move, and here the winning one ends the game.
                assert move is record["moves"][-1]
                totals["claims after the win"] += 1
                continue
            game = game.apply(notation, move["p"])
            if notation.startswith("draw"):
                assert game.view(move["p"])["received"] == [NAMES[move["m"][-1][1]]]
    if record["moves"][-1]["t"] in ("Give-Up", "Pause"):
        assert not game.finished
        totals[record["moves"][-1]["t"]] += 1
    else:
        assert game.winners == [record["winner"]]
        totals["same winner"] += 1


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        (
            "recorded_games.jsonl",
            {"same winner": 3, "Give-Up": 1, "Pause": 3, "claim lists": 125, "play counts": 223},
        ),
        (
            "generated_games.jsonl.gz",
            {
                "same winner": 150,
                "claim lists": 5348,
                "play counts": 7172,
                "skipped turns": 34,
                "claims after the win": 8,
            },
        ),
    ],
)
@pytest.mark.long
def test_every_game_replays_with_the_same_claims_plays_and_winner(name, expected):
    totals = Counter()
    for record in data(name):
        replay(record, totals)
    assert totals == expected
