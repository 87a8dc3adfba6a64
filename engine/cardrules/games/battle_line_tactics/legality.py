"""Saying why a move is not legal."""

from cardrules.core.refusals import NEEDS_OPTION
from cardrules.core.violation import Violation
from cardrules.games.battle_line_tactics import refusals
from cardrules.games.battle_line_tactics.cards import (
    CAVALRY,
    DECK,
    FOG,
    MUD,
    REDEPLOY,
    TACTIC,
    TRAITOR,
    TROOPS,
)
from cardrules.games.battle_line_tactics.choices import flags_with_room
from cardrules.games.battle_line_tactics.moves import (
    CLAIM,
    DISCARD,
    DRAW,
    END,
    LOOK_AHEAD,
    PASS,
    PLACE,
    RETURN,
    VERBS,
    TacticsMove,
)
from cardrules.games.battle_line_tactics.options import Rules
from cardrules.games.battle_line_tactics.proofs import check_proof
from cardrules.games.battle_line_tactics.state import (
    DRAWING,
    ENDING,
    HAND_SIZE,
    HANDS,
    NOWHERE,
    PLAYING,
    RETURNING,
    SCOUTING,
    TacticsState,
)
from cardrules.line.refusals import NO_ROOM, ONE_CARD_A_TURN, check_open


def check(state: TacticsState, move: TacticsMove) -> Violation | None:
    kind = move.kind
    if kind <= RETURN and not state.has(HANDS + state.turn, move.card):
        return DECK.check_held(0, 1 << move.card)
    if kind < RETURN:
        return _check_unplayed(state) or _check_play(state, move)
    if kind == PASS:
        return _check_unplayed(state) or _check_pass(state)
    left_out = _check_options(state.rules, move)
    if left_out is not None:
        return left_out
    return _check_claim(state, move.flag) if kind == CLAIM else _check_follow_up(state, move)


def _check_options(rules: Rules, move: TacticsMove) -> Violation | None:
    if move.kind in (CLAIM, END) and not rules.manual_claims:
        return NEEDS_OPTION.about(move=VERBS[move.kind], option="manual_claims")
    if move.kind == END and rules.claim_before_play:
        return refusals.ENDS_BY_ITSELF.about(move="end", option="claim_before_play")
    if move.kind == RETURN and not rules.tactics:
        return NEEDS_OPTION.about(move="return", option="tactics")
    if move.kind == DRAW and move.deck == TACTIC and not rules.tactics:
        return NEEDS_OPTION.about(move="draw tactic", option="tactics")
    return None


def _check_unplayed(state: TacticsState) -> Violation | None:
    if state.phase == PLAYING:
        return None
    if state.phase == RETURNING:
        return refusals.PLAYED_NOW_RETURN.about()
    return ONE_CARD_A_TURN.about() if state.phase == ENDING else refusals.PLAYED_NOW_DRAW.about()


def _check_pass(state: TacticsState) -> Violation | None:
    can_play = state.troops[HANDS + state.turn] and flags_with_room(state)
    return refusals.HAS_A_TROOP.about() if can_play else None


def _check_claim(state: TacticsState, flag: int) -> Violation | None:
    if state.rules.claim_before_play and state.phase != PLAYING:
        return refusals.WAIT_TO_CLAIM.about()
    return check_open(state.owners, flag) or check_proof(state, flag)


def _check_follow_up(state: TacticsState, move: TacticsMove) -> Violation | None:
    """`draw`, `return` and `end`, each of which has its phases."""
    phase, kind = state.phase, move.kind
    if kind == DRAW and phase in (DRAWING, SCOUTING):
        if state.stocks[move.deck]:
            return None
        return refusals.OTHER_DECK.about(deck=refusals.DECKS[move.deck])
    if phase == SCOUTING:
        return refusals.SCOUT_FIRST.about(count=state.scout_draws)
    if kind == RETURN:
        return None if phase == RETURNING else refusals.NOTHING_TO_RETURN.about()
    if phase == RETURNING:
        return refusals.RETURN_FIRST.about(count=state.hand_size() - HAND_SIZE)
    if phase == ENDING:
        return None if kind == END else refusals.NOTHING_TO_DRAW.about()
    return refusals.CARD_FIRST.about() if phase == PLAYING else refusals.DRAW_FIRST.about()


def _check_play(state: TacticsState, move: TacticsMove) -> Violation | None:
    card, player = move.card, state.turn
    if card >= TROOPS:
        played, other = state.tactics_played[player], state.tactics_played[1 - player]
        if played > other:
            name = DECK.names[card]
            return refusals.TOO_MANY_TACTICS.about(card=name, played=played, other=other)
        if card < CAVALRY and state.leaders >> player & 1:
            return refusals.SECOND_LEADER.about(card=DECK.names[card])
    if move.kind == PLACE:
        return _check_room(state, card, move.flag)
    if move.kind == LOOK_AHEAD:
        return None if state.cards_to_draw() else refusals.NOTHING_TO_SCOUT.about()
    return _check_target(state, move)


def _check_target(state: TacticsState, move: TacticsMove) -> Violation | None:
    own = move.card == REDEPLOY
    card, target = DECK.names[move.card], DECK.names[move.target]
    side = state.side_with(move.target, state.turn if own else 1 - state.turn)
    if side == NOWHERE:
        sentence = refusals.NOT_ON_YOUR_SIDE if own else refusals.NOT_ON_THEIR_SIDE
        return sentence.about(card=card, target=target)
    if move.card == TRAITOR and move.target >= TROOPS:
        return refusals.NOT_A_TROOP.about(card=card, target=target)
    closed = check_open(state.owners, side // 2)
    if closed is not None or move.kind == DISCARD:
        return closed
    if own and move.flag == side // 2:
        return refusals.ALREADY_THERE.about(target=target, flag=move.flag)
    return _check_room(state, move.target, move.flag)


def _check_room(state: TacticsState, card: int, flag: int) -> Violation | None:
    closed = check_open(state.owners, flag)
    if closed is None and card not in (FOG, MUD) and state.is_complete(flag, state.turn):
        return NO_ROOM.about(flag=flag, size=state.count(2 * flag + state.turn))
    return closed
