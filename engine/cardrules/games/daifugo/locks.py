"""What narrows a trick until it clears: `suit_lock`, `jokers_start_locks` and `rank_lock`."""

from cardrules.core.bits import bit_count
from cardrules.core.cards import ONE_JOKER
from cardrules.core.errors import Inconsistent
from cardrules.core.events import Events
from cardrules.core.violation import Violation
from cardrules.games.daifugo import house_refusals
from cardrules.games.daifugo.cards import (
    EVERY_RANK,
    JOKERS_ONLY,
    SUIT_COUNT,
    faces_of,
    suit_names,
    suits_of,
)
from cardrules.games.daifugo.moves import SEQUENCE, DaifugoMove
from cardrules.games.daifugo.options import Rules
from cardrules.games.daifugo.refusals import Played
from cardrules.games.daifugo.state import DaifugoState


def tighten(state: DaifugoState, beaten: DaifugoMove, play: DaifugoMove, events: Events) -> None:
    """Starts the locks that these two plays running make."""
    rules = state.rules
    if rules.suit_lock and not state.locked_suits:
        suits = _locking_suits(rules, play)
        if suits and suits == _locking_suits(rules, beaten):
            state.locked_suits = suits
            if events is not None:
                events.append({"suitsLocked": {"player": state.turn, "suits": suit_names(suits)}})
    if rules.rank_lock and not state.rank_locked and abs(play.rank - beaten.rank) == 1:
        state.rank_locked = True
        if events is not None:
            events.append({"rankLocked": {"player": state.turn}})


def ranks_that_fit(state: DaifugoState, to_beat: DaifugoMove) -> int:
    """Under a lock, the ranks on both sides of the play: the order in force rules one out."""
    if not state.rank_locked:
        return EVERY_RANK
    return (0xF0F << 4 * to_beat.rank >> 4) & EVERY_RANK | JOKERS_ONLY


def fits_suits(state: DaifugoState, play: DaifugoMove) -> bool:
    """The play is of the trick's size, so a bare joker has a locked suit left to stand for."""
    return not state.locked_suits or not _shown_suits(play) & ~state.locked_suits


def check_play(state: DaifugoState, to_beat: DaifugoMove, play: DaifugoMove) -> Violation | None:
    if not fits_suits(state, play):
        suits = house_refusals.suits_term(state.locked_suits)
        return house_refusals.OTHER_SUITS.about(cards=Played(play), suits=suits)
    if not ranks_that_fit(state, to_beat) >> 4 * play.rank & 1:
        return house_refusals.NOT_NEXT_RANK.about(cards=Played(play), trick=Played(to_beat))
    return None


def verify_locks(state: DaifugoState) -> None:
    play = state.trick
    if play is None or not state.locked_suits:
        return
    suits = 1 if play.shape == SEQUENCE else min(play.size, SUIT_COUNT)
    if bit_count(state.locked_suits) != suits or not fits_suits(state, play):
        raise Inconsistent(f"the trick does not fit lockedSuits {suit_names(state.locked_suits)}")


def _shown_suits(play: DaifugoMove) -> int:
    return suits_of(faces_of(play.cards) | play.named)


def _locking_suits(rules: Rules, play: DaifugoMove) -> int:
    return _shown_suits(play) if play.cards < ONE_JOKER or rules.jokers_start_locks else 0
