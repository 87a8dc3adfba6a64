"""Which finishes do not count: `foul_finish`."""

from cardrules.core.cards import ONE_JOKER
from cardrules.core.violation import Violation
from cardrules.games.daifugo import house_refusals
from cardrules.games.daifugo.cards import THREE, TWO, faces_of
from cardrules.games.daifugo.counters import THREE_OF_SPADES
from cardrules.games.daifugo.effects import is_eight_cut
from cardrules.games.daifugo.moves import PLAY, DaifugoMove
from cardrules.games.daifugo.refusals import Played
from cardrules.games.daifugo.state import PLAYING, DaifugoState


def may_foul(state: DaifugoState) -> bool:
    return state.rules.foul_finish and state.phase == PLAYING


def is_foul(state: DaifugoState, move: DaifugoMove) -> bool:
    """Whether the move, which is still to be made, goes out by a foul."""
    rules = state.rules
    if not rules.foul_finish or move.kind != PLAY or move.cards != state.hands[state.turn]:
        return False
    strongest = THREE if state.revolution else TWO
    return (
        move.cards >= ONE_JOKER
        or faces_of(move.cards) >> 4 * strongest & 15 != 0
        or is_eight_cut(rules, move)
        or (rules.spade_three and move.cards == THREE_OF_SPADES)
    )


def warning(state: DaifugoState, move: DaifugoMove) -> Violation | None:
    return house_refusals.FOUL.about(cards=Played(move)) if is_foul(state, move) else None
