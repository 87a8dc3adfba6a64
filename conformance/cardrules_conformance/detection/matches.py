"""Reading what games of several deals have in common: when the match ends, and the scores."""

from bisect import bisect_left
from collections.abc import Callable

from cardrules_conformance.common import Json
from cardrules_conformance.detection.probes import Table
from cardrules_conformance.rule_changes import options_of


def most_of(table: Table, option: str) -> int:
    return options_of(table.game)[option].high


def first_that(holds: Callable[[int], bool], low: int, high: int) -> int | None:
    """The number from which on it holds, if there is one."""
    return bisect_left(range(high), True, low, key=holds) if holds(high) else None


def cards_left(answer: Json | None) -> int | None:
    """How many cards player 0 holds in an answer."""
    match answer:
        case {"position": {"hands": [dict() as hand, *_]}}:
            cards = hand.get("cards")
            return len(cards) if isinstance(cards, list) else 0
    return None


def totals(answer: Json | None, players: int) -> list[int] | None:
    """The scores after a deal has ended. The position of a finished game has those before it."""
    status = answer and answer.get("status")
    scores = status.get("scores") if isinstance(status, dict) else None
    if scores is None and answer and cards_left(answer):
        scores = answer["position"].get("scores")
    is_whole = isinstance(scores, list) and [*map(type, scores)] == [int] * players
    return scores if is_whole else None


def read_deals(table: Table, ending: Json, move: str) -> Json | None:
    """From a position in which player 0 ends a deal with their last card."""
    most = most_of(table, "deals")
    endless = {"deals": most} | ({"targetScore": 0} if "targetScore" in table.rules else {})

    def is_last(deal: int) -> bool:
        answer = table.after(ending | {"deal": deal}, move, endless)
        scores = totals(answer, len(ending["hands"]))
        if cards_left(answer) == 0 and scores and "targetScore" in endless:
            # Totals of zero reach no target.
            level = {"deal": deal, "scores": [-score for score in scores]}
            answer = table.after(ending | level, move, endless)
        return cards_left(answer) == 0

    def is_beyond(deal: int) -> bool:
        return not table.takes(ending | {"deal": deal}, endless)

    found = first_that(lambda deal: is_beyond(deal) or is_last(deal), 0, most - 1)
    deals = None if found is None else found if is_beyond(found) else found + 1
    return {"deals": deals} if deals else None
