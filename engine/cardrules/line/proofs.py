"""Whether a complete side takes its flag, and what stands in its way."""

from collections.abc import Callable

from cardrules.core.bits import indexes
from cardrules.core.cards import Cards, Deck
from cardrules.core.violation import Violation
from cardrules.line import refusals

# The best that a side can reach once some cards are added to it, from the cards then available.
BestWith = Callable[[int, int], int]


def is_proven(mine: int, their_best: int, they_completed_first: bool) -> bool:
    """A tie goes to the side completed first, which an incomplete side never is."""
    return mine > their_best or (mine == their_best and not they_completed_first)


def why_unproven(
    deck: Deck, flag: int, mine: int, theirs: int, missing: int, best_with: BestWith, available: int
) -> Violation:
    """Why the strength `mine` fails against the cards `theirs`, which lack `missing` more."""
    if missing <= 0:
        sentence = refusals.TIE_LOST if best_with(0, 0) == mine else refusals.BEATEN
        return sentence.about(flag=flag, cards=Cards(deck, theirs))
    completion = _beating_completion(best_with, missing, available, mine)
    return refusals.COULD_BE_BEATEN.about(flag=flag, completion=Cards(deck, completion))


def _beating_completion(best_with: BestWith, missing: int, available: int, to_beat: int) -> int:
    """Each card is asked about once: one that cannot help now cannot help after more are added."""
    added = 0
    for card in indexes(available):
        available -= 1 << card
        if best_with(added + (1 << card), available) > to_beat:
            added += 1 << card
            missing -= 1
            if not missing:
                break
    return added
