"""What restricts a play: the play to beat, and the order of strength in force."""

from cardrules.core.violation import Violation
from cardrules.games.daifugo import refusals
from cardrules.games.daifugo.cards import EVERY_RANK, JOKER_RANK, JOKERS_ONLY
from cardrules.games.daifugo.moves import DaifugoMove
from cardrules.games.daifugo.plays import all_plays, plays_shaped_like
from cardrules.games.daifugo.refusals import Played, kind_name, shape_name
from cardrules.games.daifugo.state import DaifugoState


def lower_is_stronger(state: DaifugoState) -> bool:
    return state.revolution


def may_pass(state: DaifugoState) -> bool:
    return state.trick is not None


def allowed_plays(state: DaifugoState) -> list[DaifugoMove]:
    """The plays in the hand of the player to act that `check_play` accepts."""
    hand, to_beat = state.hands[state.turn], state.trick
    if to_beat is None:
        return all_plays(state.rules, hand)
    return plays_shaped_like(to_beat, state.rules, hand, _ranks_that_beat(state, to_beat))


def check_play(state: DaifugoState, play: DaifugoMove) -> Violation | None:
    """Why a combination cannot be played now."""
    to_beat = state.trick
    if to_beat is None:
        return None
    if play.shape != to_beat.shape or play.size != to_beat.size:
        return refusals.OTHER_SHAPE.about(
            cards=Played(play),
            shape=shape_name(play),
            trick=Played(to_beat),
            needed=shape_name(to_beat),
        )
    if not _ranks_that_beat(state, to_beat) >> 4 * play.rank & 1:
        sentence = refusals.WEAKER_IN_REVOLUTION if state.revolution else refusals.WEAKER
        return sentence.about(cards=Played(play), trick=Played(to_beat), kind=kind_name(play))
    return None


def _ranks_that_beat(state: DaifugoState, to_beat: DaifugoMove) -> int:
    """Sequences of one length compare alike by any of their cards, so the lowest serves."""
    if to_beat.rank == JOKER_RANK:
        return 0
    if lower_is_stronger(state):
        return (1 << 4 * to_beat.rank) - 1 | JOKERS_ONLY
    return EVERY_RANK & -(1 << 4 * (to_beat.rank + 1))
