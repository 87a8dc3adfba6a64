"""100 deals that kaneta1992/seven-bridge-3d refereed, with bots choosing the moves.

That engine differs in three ways: it scores otherwise, lets no 7 on a lone 7, and allows K-A-2.
"""

import json
from collections import Counter

import pytest

import cardrules
from tests.support.shared_data import shared_path

RANKS = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"]
VERBS = {"publishMeld": "meld", "attach": "layoff"}


def names(cards):
    return [RANKS[int(card[1:]) - 1] + card[0] for card in cards]


def notation(action):
    cards = [action["card"]] if "card" in action else action.get("cards", [])
    meld = [str(action["meld"])] if "meld" in action else []
    return " ".join([VERBS.get(action["t"], action["t"]), *names(cards), *meld])


def charge(cards):
    return sum({1: 10, 7: 20}.get(number, min(number, 10)) for number in numbers(cards))


def numbers(cards):
    return [int(card[1:]) for card in cards]


def with_pon_declined(game):
    return game.apply("pass") if game.view()["phase"] == "PHASE_CLAIM" else game


def claims_on_offer(game):
    """Who can claim the latest discard, and how: the player asked, and then the next one."""
    return {
        (moment.players_to_act[0], verb)
        for moment in (game, with_pon_declined(game))
        for verb in (str(move).split()[0] for move in moment.legal_moves())
        if verb in ("pon", "chi")
    }


def could_chi_around_the_ace(game, player):
    view = game.view(player)
    discard = view["discards"]["cards"][-1]
    corner = {rank + discard[-1] for rank in "KA2"}
    return corner - set(view["hands"][player]["cards"]) == {discard}


def compare_claims(game, following, tally):
    """The other engine gives no `eligible` list when nobody can claim."""
    ours = claims_on_offer(game)
    theirs = {tuple(claim) for claim in following.get("eligible", [])}
    assert ours <= theirs
    for player, verb in theirs - ours:
        assert verb == "chi"
        assert could_chi_around_the_ace(game, player)
        tally["K-A-2 offered"] += 1
    tally["discards compared"] += 1
    tally["eligible lists"] += "eligible" in following


def is_seven_on_lone_seven(game, action):
    if action["t"] != "attach":
        return False
    meld = game.view()["melds"][action["meld"]]["cards"]
    return numbers([action["card"]]) == [7] and len(meld) == 1


def replay(deal, tally):
    position = {
        "hands": [{"cards": names(hand)} for hand in deal["hands"]],
        "stock": {"cards": names(deal["stock"])},
        "turn": deal["first"],
    }
    game = cardrules.new_game("seven_bridge", position=position, reshuffles=0, seed=0)
    for action, following in zip(deal["actions"], [*deal["actions"][1:], {}], strict=True):
        if action["t"] in ("closeWindow", "chi"):
            game = with_pon_declined(game)
        if action["t"] == "closeWindow":
            continue
        legal = game.validate(notation(action), action["p"]) is None
        if legal != action["ok"]:
            assert legal, (deal["id"], action)
            assert is_seven_on_lone_seven(game, action), (deal["id"], action)
            tally["a 7 on a lone 7"] += 1
        else:
            tally["both accept" if legal else "both refuse"] += 1
        if not action["ok"]:
            continue
        game = game.apply(notation(action))
        if "newMeld" in action:
            assert len(game.view()["melds"]) == action["newMeld"] + 1
        if action["t"] == "discard" and not game.finished:
            compare_claims(game, following, tally)
    return game


def compare_ending(game, deal, tally):
    if deal["winner"] is None:
        # There the empty stock ends the deal by itself; here the next draw does.
        game = with_pon_declined(game).apply("draw")
        tally["stock ran out"] += 1
    result = next(event["dealEnded"] for event in game.events if "dealEnded" in event)
    assert result.get("winner") == deal["winner"]
    assert [sorted(hand["cards"]) for hand in result["hands"]] == [
        sorted(names(hand)) for hand in deal["left"]
    ]
    assert game.scores == [-charge(hand) for hand in deal["left"]]
    assert deal["penalty"] == [sum(numbers(hand)) for hand in deal["left"]]
    tally["scored otherwise"] += result["charges"] != deal["penalty"]


@pytest.fixture(scope="module")
def deals():
    lines = shared_path("data/seven-bridge/generated_rounds.jsonl").read_text("utf-8").splitlines()
    return [json.loads(line) for line in lines]


def test_the_deals_replay_with_the_other_engines_verdicts_but_for_the_known_differences(deals):
    tally = Counter()
    for deal in deals:
        compare_ending(replay(deal, tally), deal, tally)
    assert len(deals) == 100
    assert tally == {
        "both accept": 3721,
        "both refuse": 479,
        "discards compared": 1386,
        "eligible lists": 284,
        "stock ran out": 19,
        "scored otherwise": 81,
        "a 7 on a lone 7": 1,
        "K-A-2 offered": 5,
    }
