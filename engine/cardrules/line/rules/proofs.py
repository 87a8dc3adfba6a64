"""Whether a complete side takes its flag, from public facts alone, and what stands in its way."""

from cardrules.core.cards import NO_CARDS, CardSet, cards_in, with_card, without_card
from cardrules.line.rules.flags import other
from cardrules.line.rules.formations import Strength
from cardrules.line.rules.state import LineState


def is_proven(mine: Strength, their_best: Strength, they_completed_first: bool) -> bool:
    """A tie goes to the side completed first, which an incomplete side never is."""
    return mine > their_best or (mine == their_best and not they_completed_first)


def can_prove(state: LineState, flag: int, player: int) -> bool:
    if not state.line.may_be_proven(flag) or not state.is_complete(flag, player):
        return False
    opponent = other(player)
    their_best = state.strongest(flag, opponent, NO_CARDS, state.off_the_table())
    they_completed_first = state.line.first_complete[flag] == opponent
    return is_proven(state.strength(flag, player), their_best, they_completed_first)


def provable_flags(state: LineState) -> list[int]:
    """The flags that the player to act can take."""
    return [flag for flag in range(len(state.line.owners)) if can_prove(state, flag, state.turn)]


def could_lose_to(state: LineState, flag: int, player: int) -> CardSet:
    """Cards that would complete the other side and beat this complete one, if there are any."""
    to_beat, opponent = state.strength(flag, player), other(player)
    missing = state.size(flag) - state.count(flag, opponent)
    added, left = NO_CARDS, state.off_the_table()
    # Each card is asked about once: one that cannot help now cannot after more are added.
    for card in cards_in(left):
        if missing <= 0:
            break
        left = without_card(left, card)
        if state.strongest(flag, opponent, with_card(added, card), left) > to_beat:
            added = with_card(added, card)
            missing -= 1
    return added
