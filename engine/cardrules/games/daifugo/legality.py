"""Which moves are legal: listing them, reading bare jokers, and saying why a move is refused."""

from cardrules.core.cards import ONE_JOKER
from cardrules.core.violation import Violation
from cardrules.games.daifugo import effect_moves, house_refusals, refusals, tax, trick, turns
from cardrules.games.daifugo.cards import DECK
from cardrules.games.daifugo.combinations import is_combination, readings, why_no_combination
from cardrules.games.daifugo.moves import GIVE, PASS, PASS_MOVE, PLAY, DaifugoMove
from cardrules.games.daifugo.state import EFFECT, TAXING, DaifugoState


def legal_moves(state: DaifugoState) -> list[DaifugoMove]:
    if state.phase == TAXING:
        return tax.gifts(state)
    if state.phase == EFFECT:
        return effect_moves.choices(state)
    moves = trick.allowed_plays(state)
    if turns.may_pass(state):
        moves.append(PASS_MOVE)
    return moves


def canonical(state: DaifugoState, move: DaifugoMove) -> DaifugoMove:
    """A play that is legal as written stays so. Otherwise it means its only legal reading."""
    if move.kind != PLAY or move.cards < ONE_JOKER or _is_legal_as_written(state, move):
        return move
    legal = _legal_readings(state, move)
    return legal[0] if len(legal) == 1 else move


def check(state: DaifugoState, move: DaifugoMove) -> Violation | None:
    not_held = DECK.check_held(state.hands[state.turn], move.cards)
    if not_held is not None:
        return not_held
    if state.phase == TAXING:
        return tax.check_gift(state, move.cards) if move.kind == GIVE else tax.reminder(state)
    if state.phase == EFFECT:
        return effect_moves.check(state, move)
    if move.kind == PLAY:
        return None if _is_legal_as_written(state, move) else _why_not(state, move)
    if move.kind != PASS:
        return effect_moves.why_not_due(state, move)
    if turns.may_pass(state):
        return None
    return (house_refusals.ALL_HAVE_PASSED if state.must_lead else refusals.NO_PASS_ON_LEAD).about()


def _is_legal_as_written(state: DaifugoState, play: DaifugoMove) -> bool:
    return is_combination(state.rules, play) and trick.check_play(state, play) is None


def _legal_readings(state: DaifugoState, play: DaifugoMove) -> list[DaifugoMove]:
    return [meant for meant in readings(state.rules, play) if _is_legal_as_written(state, meant)]


def _why_not(state: DaifugoState, play: DaifugoMove) -> Violation | None:
    legal = _legal_readings(state, play)
    if legal:
        return refusals.SEVERAL_READINGS.about(
            cards=refusals.Played(play), readings=refusals.Readings(legal)
        )
    meant = readings(state.rules, play)
    if not meant:
        return why_no_combination(state.rules, play)
    return trick.check_play(state, _nearest_to_legal(state, meant))


def _nearest_to_legal(state: DaifugoState, meant: list[DaifugoMove]) -> DaifugoMove:
    """The strongest reading of the trick's kind, if there is one."""
    to_beat = state.trick
    alike = [play for play in meant if to_beat is not None and play.shape == to_beat.shape]
    if not alike:
        return meant[0]
    return alike[0] if trick.lower_is_stronger(state) else alike[-1]
