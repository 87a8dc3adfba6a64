"""Listing the legal moves."""

from typing import Final

from cardrules.core.players import NOBODY
from cardrules.games.battle_line_tactics.cards import (
    CAVALRY,
    DESERTER,
    FOG,
    MUD,
    REDEPLOY,
    SCOUT,
    TACTIC,
    TRAITOR,
    TROOP,
    TROOPS,
)
from cardrules.games.battle_line_tactics.moves import (
    CLAIM,
    DISCARD,
    DRAW,
    END,
    LOOK_AHEAD,
    MOVE,
    PASS,
    PLACE,
    RETURN,
    TacticsMove,
)
from cardrules.games.battle_line_tactics.proofs import can_prove, off_the_table
from cardrules.games.battle_line_tactics.state import (
    ENDING,
    FLAGS,
    HANDS,
    PLAYING,
    RETURNING,
    TacticsState,
)

_PLACINGS: Final = [
    [TacticsMove(PLACE, card, flag=flag) for flag in range(FLAGS)] for card in range(SCOUT)
]
_DRAWS: Final = [TacticsMove(DRAW, deck=TROOP), TacticsMove(DRAW, deck=TACTIC)]


def legal_moves(state: TacticsState) -> list[TacticsMove]:
    if state.phase == PLAYING:
        moves = _plays(state)
    elif state.phase == RETURNING:
        moves = [TacticsMove(RETURN, card) for card in state.cards_at(HANDS + state.turn)]
    elif state.phase == ENDING:
        moves = [TacticsMove(END)]
    else:
        moves = [move for move in _DRAWS if state.stocks[move.deck]]
    rules = state.rules
    if rules.manual_claims and (state.phase == PLAYING or not rules.claim_before_play):
        available = off_the_table(state)
        for flag in range(FLAGS):
            if can_prove(state, flag, available):
                moves.append(TacticsMove(CLAIM, flag=flag))
    return moves


def flags_with_room(state: TacticsState) -> list[int]:
    """The open flags where the player to act has a free place."""
    return [flag for flag in _open_flags(state) if not state.is_complete(flag, state.turn)]


def _open_flags(state: TacticsState) -> list[int]:
    return [flag for flag in range(FLAGS) if state.owners[flag] == NOBODY]


def _plays(state: TacticsState) -> list[TacticsMove]:
    player, room = state.turn, flags_with_room(state)
    may_use_tactics = state.tactics_played[player] <= state.tactics_played[1 - player]
    moves: list[TacticsMove] = []
    for card in state.cards_at(HANDS + player):
        if card < TROOPS:
            placings = _PLACINGS[card]
            for flag in room:
                moves.append(placings[flag])
        elif may_use_tactics:
            moves += _uses_of(state, card, room)
    if not (room and state.troops[HANDS + player]):
        moves.append(TacticsMove(PASS))
    return moves


def _uses_of(state: TacticsState, tactic: int, room: list[int]) -> list[TacticsMove]:
    if tactic < CAVALRY and state.leaders >> state.turn & 1:
        return []
    if tactic < SCOUT:
        return [_PLACINGS[tactic][flag] for flag in _flags_for(state, tactic, room)]
    if tactic == SCOUT:
        return [TacticsMove(LOOK_AHEAD, SCOUT)] if state.cards_to_draw() else []
    moves: list[TacticsMove] = []
    whose = state.turn if tactic == REDEPLOY else 1 - state.turn
    for source in _open_flags(state):
        for target in state.cards_at(2 * source + whose):
            if tactic == TRAITOR and target >= TROOPS:
                continue
            if tactic != DESERTER:
                for flag in _flags_for(state, target, room):
                    if flag != source or tactic == TRAITOR:
                        moves.append(TacticsMove(MOVE, tactic, target, flag))
            if tactic != TRAITOR:
                moves.append(TacticsMove(DISCARD, tactic, target))
    return moves


def _flags_for(state: TacticsState, card: int, room: list[int]) -> list[int]:
    return _open_flags(state) if card in (FOG, MUD) else room
