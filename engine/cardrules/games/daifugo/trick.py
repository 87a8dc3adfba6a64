"""What restricts a play: the play to beat, the order of strength in force, and the locks."""

from cardrules.core.violation import Sentence, Violation
from cardrules.games.daifugo import counters, house_refusals, locks, refusals
from cardrules.games.daifugo.cards import EVERY_RANK, JOKER_RANK, JOKERS_ONLY
from cardrules.games.daifugo.moves import SEQUENCE, DaifugoMove
from cardrules.games.daifugo.plays import all_plays, plays_shaped_like
from cardrules.games.daifugo.refusals import Played, kind_name, shape_name
from cardrules.games.daifugo.state import DaifugoState


def lower_is_stronger(state: DaifugoState) -> bool:
    return state.revolution != state.jack_back


def allowed_plays(state: DaifugoState) -> list[DaifugoMove]:
    """The plays in the hand of the player to act that `check_play` accepts."""
    hand, to_beat = state.hands[state.turn], state.trick
    if to_beat is None:
        return all_plays(state.rules, hand)
    ranks = _ranks_that_beat(state, to_beat) & locks.ranks_that_fit(state, to_beat)
    plays = plays_shaped_like(to_beat, state.rules, hand, ranks)
    if state.locked_suits:
        plays = [play for play in plays if locks.fits_suits(state, play)]
    counters.add_to(plays, state)
    return plays


def check_play(state: DaifugoState, play: DaifugoMove) -> Violation | None:
    """Why a combination cannot be played now."""
    to_beat = state.trick
    if to_beat is None or counters.option_for(state, play):
        return None
    if play.shape != to_beat.shape or play.size != to_beat.size:
        return refusals.OTHER_SHAPE.about(
            cards=Played(play),
            shape=shape_name(play),
            trick=Played(to_beat),
            needed=shape_name(to_beat),
        )
    if not _ranks_that_beat(state, to_beat) >> 4 * play.rank & 1:
        sentence = _why_too_weak(state, to_beat, play)
        return sentence.about(cards=Played(play), trick=Played(to_beat), kind=kind_name(play))
    return locks.check_play(state, to_beat, play)


def _ranks_that_beat(state: DaifugoState, to_beat: DaifugoMove) -> int:
    """Sequences of one length compare alike by any of their cards, so the lowest serves."""
    if to_beat.rank == JOKER_RANK:
        return 0
    must_clear = state.rules.sequences_may_not_overlap and to_beat.shape == SEQUENCE
    step = to_beat.size if must_clear else 1
    if lower_is_stronger(state):
        return (1 << 4 * max(to_beat.rank - step + 1, 0)) - 1 | JOKERS_ONLY
    return EVERY_RANK & -(1 << 4 * (to_beat.rank + step))


def _why_too_weak(state: DaifugoState, to_beat: DaifugoMove, play: DaifugoMove) -> Sentence:
    lead = to_beat.rank - play.rank if lower_is_stronger(state) else play.rank - to_beat.rank
    if play.shape == SEQUENCE and lead > 0:
        if state.revolution:
            return house_refusals.OVERLAPS_IN_REVOLUTION
        return house_refusals.OVERLAPS
    if not state.jack_back:
        return refusals.WEAKER_IN_REVOLUTION if state.revolution else refusals.WEAKER
    if state.revolution:
        return house_refusals.WEAKER_AFTER_JACK_IN_REVOLUTION
    return house_refusals.WEAKER_AFTER_JACK
