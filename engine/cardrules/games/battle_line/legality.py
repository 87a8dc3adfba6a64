"""Which moves are legal: listing them, and saying why one is not."""

from typing import Final

from cardrules.core.cards import BY_SUIT, JOKER, different_cards
from cardrules.core.players import NOBODY
from cardrules.core.refusals import NEEDS_OPTION
from cardrules.core.violation import Violation
from cardrules.games.battle_line.moves import CLAIM, END, PASS, PLAY, BattleLineMove
from cardrules.games.battle_line.proofs import can_prove, check_proof, off_the_table
from cardrules.games.battle_line.state import FLAGS, SIDE_SIZE, BattleLineState
from cardrules.line import refusals

_PLAYS: Final = [
    [BattleLineMove(PLAY, card, flag) for flag in range(FLAGS)] for card in range(JOKER + 1)
]


def legal_moves(state: BattleLineState) -> list[BattleLineMove]:
    moves = [BattleLineMove(END)] if state.played else _plays(state) or [BattleLineMove(PASS)]
    if state.rules.manual_claims:
        available = off_the_table(state)
        for flag in range(FLAGS):
            if state.owners[flag] == NOBODY and can_prove(state, flag, available):
                moves.append(BattleLineMove(CLAIM, flag=flag))
    return moves


def check(state: BattleLineState, move: BattleLineMove) -> Violation | None:
    if move.kind == PLAY:
        not_held = BY_SUIT.check_held(state.hands[state.turn], 1 << move.card)
        return not_held or _check_play(state, move.flag)
    if move.kind == PASS:
        if state.played:
            return refusals.ONE_CARD_A_TURN.about()
        return refusals.HAS_A_PLACE.about() if _plays(state) else None
    if not state.rules.manual_claims:
        verb = "claim" if move.kind == CLAIM else "end"
        return NEEDS_OPTION.about(move=verb, option="manual_claims")
    if move.kind == CLAIM:
        return refusals.check_open(state.owners, move.flag) or check_proof(state, move.flag)
    return None if state.played else refusals.END_TOO_SOON.about()


def _plays(state: BattleLineState) -> list[BattleLineMove]:
    places = [
        flag
        for flag in range(FLAGS)
        if state.owners[flag] == NOBODY and not state.is_complete(flag, state.turn)
    ]
    hand = state.hands[state.turn]
    return [_PLAYS[card][flag] for card in different_cards(hand) for flag in places]


def _check_play(state: BattleLineState, flag: int) -> Violation | None:
    if state.played:
        return refusals.ONE_CARD_A_TURN.about()
    closed = refusals.check_open(state.owners, flag)
    if closed is None and state.is_complete(flag, state.turn):
        return refusals.NO_ROOM.about(flag=flag, size=SIDE_SIZE)
    return closed
