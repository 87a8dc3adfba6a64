"""Saying why a move is not legal."""

from cardrules.core.cards import NO_CARD, NO_CARDS, Card, only
from cardrules.core.refusals import NEEDS_OPTION
from cardrules.core.violation import Violation
from cardrules.games.battle_line_tactics.rules import refusals
from cardrules.games.battle_line_tactics.rules.cards import (
    DECK,
    REDEPLOY,
    TACTIC,
    TRAITOR,
    WEATHER,
    is_one_of,
    is_troop,
)
from cardrules.games.battle_line_tactics.rules.legal_moves import whose_card
from cardrules.games.battle_line_tactics.rules.moves import Kind, TacticsMove
from cardrules.games.battle_line_tactics.rules.state import (
    HAND_SIZE,
    NOWHERE,
    Phase,
    TacticsState,
    hand_of,
)
from cardrules.games.battle_line_tactics.words.listing import TACTICS, Rules
from cardrules.line.rules.events import card_in_words
from cardrules.line.rules.flags import flag_of, side_at
from cardrules.line.rules.refusals import NO_ROOM, ONE_CARD_A_TURN, check_open


def check(state: TacticsState, move: TacticsMove) -> Violation | None:
    if move.card != NO_CARD and not state.has(hand_of(state.turn), move.card):
        return DECK.check_held(NO_CARDS, only(move.card))
    if move.plays_a_card():
        return _check_unplayed(state) or _check_play(state, move)
    if move.kind is Kind.PASS:
        return _check_unplayed(state) or _check_pass(state)
    if move.kind is Kind.CLAIM:
        return state.rules.claims.check_claim(state, move.flag)
    return _check_options(state.rules, move) or _check_follow_up(state, move)


def _check_options(rules: Rules, move: TacticsMove) -> Violation | None:
    kind = move.kind
    if kind is Kind.END:
        return rules.claims.check_end()
    if kind is Kind.RETURN and not rules.tactics:
        return NEEDS_OPTION.about(move=move.verb(), option=TACTICS.name)
    if kind is Kind.DRAW and move.deck == TACTIC and not rules.tactics:
        return NEEDS_OPTION.about(move=move.notation(), option=TACTICS.name)
    return None


def _check_unplayed(state: TacticsState) -> Violation | None:
    if state.phase is Phase.PLAY:
        return None
    if state.phase is Phase.RETURN:
        return refusals.PLAYED_NOW_RETURN.about()
    return ONE_CARD_A_TURN.about() if state.phase is Phase.END else refusals.PLAYED_NOW_DRAW.about()


def _check_pass(state: TacticsState) -> Violation | None:
    return refusals.HAS_A_TROOP.about() if state.can_play_a_troop() else None


def _check_follow_up(state: TacticsState, move: TacticsMove) -> Violation | None:
    """`draw`, `return` and `end`, each of which has its phases."""
    phase, kind = state.phase, move.kind
    if kind is Kind.DRAW and (phase is Phase.DRAW or phase is Phase.SCOUT):
        if state.stocks[move.deck]:
            return None
        return refusals.OTHER_DECK.about(deck=refusals.DECKS[move.deck])
    if phase is Phase.SCOUT:
        return refusals.SCOUT_FIRST.about(count=state.scout_draws)
    if kind is Kind.RETURN:
        return None if phase is Phase.RETURN else refusals.NOTHING_TO_RETURN.about()
    if phase is Phase.RETURN:
        return refusals.RETURN_FIRST.about(count=state.hand_size() - HAND_SIZE)
    if phase is Phase.END:
        return None if kind is Kind.END else refusals.NOTHING_TO_DRAW.about()
    return refusals.CARD_FIRST.about() if phase is Phase.PLAY else refusals.DRAW_FIRST.about()


def _check_play(state: TacticsState, move: TacticsMove) -> Violation | None:
    if not is_troop(move.card):
        barred = state.tactics_played.check(state.turn, move.card)
        if barred is not None:
            return barred
    if move.kind is Kind.PLACE:
        return _check_room(state, move.card, move.flag)
    if move.kind is Kind.SCOUT:
        return None if state.cards_to_draw() else refusals.NOTHING_TO_SCOUT.about()
    return _check_target(state, move)


def _check_target(state: TacticsState, move: TacticsMove) -> Violation | None:
    own = move.card == REDEPLOY
    side = state.side_with(move.target, whose_card(move.card, state.turn))
    if side == NOWHERE or (move.card == TRAITOR and not is_troop(move.target)):
        misplaced = refusals.NOT_ON_YOUR_SIDE if own else refusals.NOT_ON_THEIR_SIDE
        return (misplaced if side == NOWHERE else refusals.NOT_A_TROOP).about(
            card=card_in_words(DECK, move.card), target=card_in_words(DECK, move.target)
        )
    closed = check_open(state.line, flag_of(side))
    if closed is not None or move.kind is Kind.DISCARD:
        return closed
    if own and move.flag == flag_of(side):
        return refusals.ALREADY_THERE.about(target=card_in_words(DECK, move.target), flag=move.flag)
    return _check_room(state, move.target, move.flag)


def _check_room(state: TacticsState, card: Card, flag: int) -> Violation | None:
    closed = check_open(state.line, flag)
    if closed is None and not is_one_of(card, WEATHER) and state.is_complete(flag, state.turn):
        return NO_ROOM.about(flag=flag, size=state.count(side_at(flag, state.turn)))
    return closed
