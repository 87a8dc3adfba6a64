"""Listing the legal moves, and choosing the passive one."""

from typing import Final

from cardrules.core.cards import Card, cards_in
from cardrules.games.battle_line_tactics.rules.cards import (
    DESERTER,
    PACK,
    RUSES,
    SCOUT,
    TACTIC,
    TRAITOR,
    TROOP,
    WEATHER,
    is_one_of,
    is_troop,
    tactics_in,
)
from cardrules.games.battle_line_tactics.rules.moves import (
    DRAWS,
    END,
    PASS,
    Kind,
    TacticsMove,
    whose_card,
)
from cardrules.games.battle_line_tactics.rules.state import TacticsState
from cardrules.games.battle_line_tactics.rules.terms import FLAGS, Phase

# By card, and then by flag. The ruses, which go to no flag, are the last cards.
PLACINGS: Final = [
    [TacticsMove(Kind.PLACE, Card(card), flag=flag) for flag in range(FLAGS)]
    for card in range(SCOUT)
]


def legal_moves(state: TacticsState) -> list[TacticsMove]:
    if state.phase is Phase.PLAY:
        moves = _plays(state)
    elif state.phase is Phase.RETURN:
        moves = [TacticsMove(Kind.RETURN, card) for card in state.hand().members()]
    elif state.phase is Phase.END:
        moves = [END]
    else:
        moves = [move for move in DRAWS if state.stock_of(move.deck)]
    for flag in state.rules.claims.claimable(state):
        moves.append(TacticsMove(Kind.CLAIM, flag=flag))
    return moves


def passive_move(state: TacticsState) -> TacticsMove:
    """The lowest troop at the first flag that has room, and then a troop drawn. No tactic."""
    troops = state.hand().troops
    if state.phase is Phase.PLAY:
        room = state.flags_with_room(state.turn)
        return PLACINGS[PACK.weakest(troops)][room[0]] if troops and room else PASS
    if state.phase is Phase.RETURN:
        least = PACK.weakest(troops) if troops else state.hand().members()[0]
        return TacticsMove(Kind.RETURN, least)
    if state.phase is Phase.END:
        return END
    return DRAWS[TROOP if state.stock else TACTIC]


def uses_of(state: TacticsState, player: int, tactic: Card, room: list[int]) -> list[TacticsMove]:
    """The ways to play a tactic that the limits allow. `room` is the player's flags with room."""
    if not is_one_of(tactic, RUSES):
        return [PLACINGS[tactic][flag] for flag in _flags_for(state, tactic, room)]
    if tactic == SCOUT:
        return [TacticsMove(Kind.SCOUT, SCOUT)] if state.cards_to_draw() else []
    moves: list[TacticsMove] = []
    for source in state.line.open_flags():
        for target in state.side_cards(source, whose_card(tactic, player)).members():
            if tactic == TRAITOR and not is_troop(target):
                continue
            if tactic != DESERTER:
                for flag in _flags_for(state, target, room):
                    if flag != source or tactic == TRAITOR:
                        moves.append(TacticsMove(Kind.MOVE, tactic, target, flag))
            if tactic != TRAITOR:
                moves.append(TacticsMove(Kind.DISCARD, tactic, target))
    return moves


def _plays(state: TacticsState) -> list[TacticsMove]:
    player, hand = state.turn, state.hand()
    room = state.flags_with_room(player)
    moves: list[TacticsMove] = []
    for troop in cards_in(hand.troops):
        by_flag = PLACINGS[troop]
        for flag in room:
            moves.append(by_flag[flag])
    may_pass = not moves
    for tactic in tactics_in(hand.tactics):
        if state.may_use(player, tactic):
            moves += uses_of(state, player, tactic, room)
    if may_pass:
        moves.append(PASS)
    return moves


def _flags_for(state: TacticsState, card: Card, room: list[int]) -> list[int]:
    return state.line.open_flags() if is_one_of(card, WEATHER) else room
