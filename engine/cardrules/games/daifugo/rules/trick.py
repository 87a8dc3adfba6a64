"""Which plays may be made now: the play to beat, the order of strength, and the house rules."""

from typing import Final

from cardrules.core.speech import Detail, Paragraph, Phrase, Series
from cardrules.core.violation import Violation
from cardrules.games.daifugo.rules import refusals, turns
from cardrules.games.daifugo.rules.hand_plays import all_plays, plays_shaped_like
from cardrules.games.daifugo.rules.hooks import Lock
from cardrules.games.daifugo.rules.hooks_generated import house
from cardrules.games.daifugo.rules.moves import DaifugoMove
from cardrules.games.daifugo.rules.ranks import (
    JOKER_RANK,
    NO_RANKS,
    THREE,
    TWO,
    RankSet,
    above,
    below,
    has_rank,
)
from cardrules.games.daifugo.rules.state import DaifugoState
from cardrules.games.daifugo.rules.wording import Played, kind_name, shape_name

_ALL_THE_SAME: Final = Phrase("{plays} may be played all the same.", "ただし、{plays}は出せます。")


def lower_is_stronger(state: DaifugoState) -> bool:
    return house(state).reverses_strength(state)


def allowed_plays(state: DaifugoState) -> list[DaifugoMove]:
    """The plays in the hand of the player to act that `check_play` accepts.

    If house rules leave a leader no move, none of them binds that lead.
    """
    plays, hooks = _unlocked_plays(state), house(state)
    if hooks.forbids_rules:
        plays = [play for play in plays if hooks.forbids(state, play) is None]
    if state.trick is None and not plays and not turns.may_pass(state):
        return all_plays(state.rules, state.hand())
    return plays


def check_play(state: DaifugoState, play: DaifugoMove) -> Violation | None:
    """Why a combination cannot be played now."""
    refusal = _check_trick_and_locks(state, play)
    if refusal is None and state.rules.hooks.forbids_rules:
        refusal = house(state).forbids(state, play)
    if refusal is not None and state.trick is None and play in allowed_plays(state):
        return None
    return refusal


def _unlocked_plays(state: DaifugoState) -> list[DaifugoMove]:
    rules, to_beat = state.rules, state.trick
    locks: list[Lock] = rules.locks
    for lock in locks:
        only = lock.only_plays(state)
        if only is not None:
            return [play for play in only if _check_despite(lock, state, play) is None]
    if to_beat is None:
        plays = all_plays(rules, state.hand())
    else:
        plays = plays_shaped_like(to_beat, rules, state.hand(), _ranks_that_beat(state, to_beat))
    for lock in locks:
        if plays and lock.restricts(state):
            plays = [play for play in plays if lock.allows(state, play)]
    for rule in house(state).more_plays_rules:
        for play in rule.more_plays(state):
            if _is_new(play, plays) and _check_trick_and_locks(state, play) is None:
                plays.append(play)
    return plays


def _check_trick_and_locks(state: DaifugoState, play: DaifugoMove) -> Violation | None:
    to_beat = state.trick
    locks: list[Lock] = state.rules.locks
    for lock in locks:
        only = lock.only_plays(state)
        if only is not None:
            return _check_despite(lock, state, play) if play in only else lock.refusal(state, play)
    if to_beat is not None:
        if house(state).counters(state, play) is not None:
            return None
        if play.shape is not to_beat.shape or play.size != to_beat.size:
            return refusals.OTHER_SHAPE.about(
                cards=Played(play),
                shape=shape_name(play),
                trick=Played(to_beat),
                needed=shape_name(to_beat),
            )
        if not has_rank(_ranks_that_beat(state, to_beat), play.rank):
            usual = refusals.WEAKER if _can_be_beaten(state, to_beat) else refusals.NOTHING_STRONGER
            sentence = house(state).reword(state, play, usual)
            return sentence.about(cards=Played(play), trick=Played(to_beat), kind=kind_name(play))
    for lock in locks:
        if lock.restricts(state) and not lock.allows(state, play):
            return lock.refusal(state, play)
    return None


def _check_despite(exclusive: Lock, state: DaifugoState, play: DaifugoMove) -> Violation | None:
    """For one of the `only_plays` of a lock."""
    locks: list[Lock] = state.rules.locks
    for lock in locks:
        is_binding = lock is not exclusive and lock.binds_only_plays() and lock.restricts(state)
        if is_binding and not lock.allows(state, play):
            return lock.refusal(state, play)
    return None


def but_for_counters(state: DaifugoState, demand: Detail) -> Detail:
    """A lock's sentence, and what may be played in spite of it."""
    counters = house(state).counters_in_words(state)
    if not counters:
        return demand
    return Paragraph([demand, _ALL_THE_SAME.about(plays=Series(counters, alternatives=True))])


def _can_be_beaten(state: DaifugoState, to_beat: DaifugoMove) -> bool:
    """Whether the whole deck has a stronger play of the same kind."""
    top = to_beat.rank + (to_beat.size - 1 if to_beat.shape.in_a_row else 0)
    is_at_the_end = to_beat.rank <= THREE if lower_is_stronger(state) else top >= TWO
    if not is_at_the_end and to_beat.rank != JOKER_RANK:
        return True
    rules = state.rules
    return bool(plays_shaped_like(to_beat, rules, rules.deck, _ranks_that_beat(state, to_beat)))


def _is_new(play: DaifugoMove, listed: list[DaifugoMove]) -> bool:
    return not any(other.cards == play.cards and other.named == play.named for other in listed)


def _ranks_that_beat(state: DaifugoState, to_beat: DaifugoMove) -> RankSet:
    """Sequences of one length compare alike by any of their cards, so the lowest serves."""
    if to_beat.rank == JOKER_RANK:
        return NO_RANKS
    return below(to_beat.rank) if lower_is_stronger(state) else above(to_beat.rank)
