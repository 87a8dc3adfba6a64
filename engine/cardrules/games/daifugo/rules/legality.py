"""Which moves are legal: listing them, reading bare jokers, and saying why a move is refused."""

from math import comb
from typing import Final

from cardrules.core.cards import joker_count, size
from cardrules.core.violation import Violation
from cardrules.games.daifugo.rules import follow_ups, refusals, tax, trick, turns
from cardrules.games.daifugo.rules.cards import DECK
from cardrules.games.daifugo.rules.combinations import (
    is_combination,
    readings,
    recognised,
    why_no_combination,
)
from cardrules.games.daifugo.rules.hooks_generated import house
from cardrules.games.daifugo.rules.moves import (
    GIVE,
    PASS,
    PASS_MOVE,
    PLAY,
    DaifugoMove,
    parting_with,
)
from cardrules.games.daifugo.rules.ranks import strength
from cardrules.games.daifugo.rules.state import DaifugoState
from cardrules.games.daifugo.rules.terms import Phase
from cardrules.games.daifugo.rules.wording import Played, Readings

# A hand of this size has some hundreds of plays at most, unless it has two wild jokers.
_SMALL_HAND: Final = 12
# By wild jokers: more than the plays that any hand has, for each card in it.
_MOST_PLAYS_A_CARD: Final = (40, 120, 300)


def legal_moves(state: DaifugoState) -> list[DaifugoMove]:
    if state.phase is Phase.TAX:
        return tax.gifts(state)
    if state.phase is Phase.EFFECT:
        follow_up = follow_ups.due(state)
        return follow_up.choices(state, follow_ups.count_due(state, follow_up))
    moves = trick.allowed_plays(state)
    if turns.may_pass(state):
        moves.append(PASS_MOVE)
    return moves


def most_moves(state: DaifugoState) -> int:
    """An upper bound on `legal_moves`, or 0 where they are sure to be few."""
    held = size(state.hand())
    if state.phase is Phase.TAX:
        return comb(held, tax.gift_size(state, state.turn))
    if state.phase is Phase.EFFECT:
        follow_up = follow_ups.due(state)
        return follow_up.most_choices(state, follow_ups.count_due(state, follow_up))
    wild = joker_count(state.hand()) if state.rules.jokers_are_wild else 0
    if (wild < 2 and held <= _SMALL_HAND) or (state.trick is not None and state.trick.size == 1):
        return 0
    return held * _MOST_PLAYS_A_CARD[wild]


def canonical(state: DaifugoState, move: DaifugoMove) -> DaifugoMove:
    """A play that is legal as written stays so. Otherwise it means its only legal reading."""
    if move.verb is not PLAY:
        return move
    play = recognised(state.rules, move)
    if not play.has_joker() or _is_legal_as_written(state, play):
        return play
    legal = _legal_readings(state, play)
    return legal[0] if len(legal) == 1 else play


def check(state: DaifugoState, move: DaifugoMove) -> Violation | None:
    not_held = DECK.check_held(state.hand(), move.cards)
    if not_held is not None:
        return not_held
    if state.phase is Phase.TAX:
        return tax.check_gift(state, move) if move.verb is GIVE else tax.reminder(state)
    if state.phase is Phase.EFFECT:
        return follow_ups.check(state, move)
    if move.verb is PLAY:
        return None if _is_legal_as_written(state, move) else _why_not(state, move)
    if move.verb is not PASS:
        return follow_ups.why_not_due(state, move)
    if turns.may_pass(state):
        return None
    return house(state).reword(state, move, refusals.NO_PASS_ON_LEAD).about()


def passive_move(state: DaifugoState) -> DaifugoMove:
    """The move that does least, which the referee makes for a player who is not there."""
    if state.phase is Phase.TAX:
        return parting_with(GIVE, tax.least_gift(state))
    if state.phase is Phase.EFFECT:
        follow_up = follow_ups.due(state)
        return follow_up.least_choice(state, follow_ups.count_due(state, follow_up))
    if turns.may_pass(state):
        return PASS_MOVE
    is_reversed = trick.lower_is_stronger(state)
    leads = trick.allowed_plays(state)
    return min(leads, key=lambda play: (play.size, strength(play.rank, is_reversed)))


def _is_legal_as_written(state: DaifugoState, play: DaifugoMove) -> bool:
    return is_combination(state.rules, play) and trick.check_play(state, play) is None


def _legal_readings(state: DaifugoState, play: DaifugoMove) -> list[DaifugoMove]:
    return [meant for meant in readings(state.rules, play) if _is_legal_as_written(state, meant)]


def _why_not(state: DaifugoState, play: DaifugoMove) -> Violation | None:
    legal = _legal_readings(state, play)
    if legal:
        return refusals.SEVERAL_READINGS.about(cards=Played(play), readings=Readings(legal))
    meant = readings(state.rules, play)
    if not meant:
        return why_no_combination(state, play)
    return trick.check_play(state, _nearest_to_legal(state, meant))


def _nearest_to_legal(state: DaifugoState, meant: list[DaifugoMove]) -> DaifugoMove:
    """The strongest reading of the trick's kind, if there is one."""
    to_beat = state.trick
    alike = [play for play in meant if to_beat is not None and play.shape is to_beat.shape]
    if not alike:
        return meant[0]
    return alike[0] if trick.lower_is_stronger(state) else alike[-1]
