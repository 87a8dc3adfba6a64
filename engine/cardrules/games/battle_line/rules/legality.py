"""Which moves are legal: listing them, saying why one is not, and choosing the passive one."""

from typing import Final

from cardrules.core.cards import BY_SUIT, JOKER, Card, different_cards, naturals, only
from cardrules.core.violation import Violation
from cardrules.games.battle_line.rules.moves import END, PASS, BattleLineMove, Verb
from cardrules.games.battle_line.rules.state import BattleLineState
from cardrules.games.battle_line.rules.terms import FLAGS, PACK
from cardrules.line.rules import refusals

# By card, and then by flag.
PLAYS: Final = [
    [BattleLineMove(Verb.PLAY, Card(card), flag) for flag in range(FLAGS)]
    for card in range(JOKER + 1)
]


def legal_moves(state: BattleLineState) -> list[BattleLineMove]:
    moves = [END] if state.played else _plays(state) or [PASS]
    for flag in state.rules.claims.claimable(state):
        moves.append(BattleLineMove(Verb.CLAIM, flag=flag))
    return moves


def passive_move(state: BattleLineState) -> BattleLineMove:
    """The lowest card, at the first flag that has room. A joker goes last."""
    room = state.flags_with_room(state.turn)
    if state.played or not room:
        return END if state.played else PASS
    plain_cards = naturals(state.hands[state.turn])
    return PLAYS[PACK.weakest(plain_cards) if plain_cards else JOKER][room[0]]


def check(state: BattleLineState, move: BattleLineMove) -> Violation | None:
    if move.verb is Verb.PLAY:
        not_held = BY_SUIT.check_held(state.hands[state.turn], only(move.card))
        return not_held or _check_unplayed(state) or refusals.check_room(state, move.flag)
    if move.verb is Verb.PASS:
        has_a_place = refusals.HAS_A_PLACE.about() if state.flags_with_room(state.turn) else None
        return _check_unplayed(state) or has_a_place
    if move.verb is Verb.CLAIM:
        return state.rules.claims.check_claim(state, move.flag)
    too_soon = None if state.played else refusals.END_TOO_SOON.about()
    return state.rules.claims.check_end() or too_soon


def _plays(state: BattleLineState) -> list[BattleLineMove]:
    room = state.flags_with_room(state.turn)
    moves: list[BattleLineMove] = []
    for card in different_cards(state.hands[state.turn]):
        by_flag = PLAYS[card]
        for flag in room:
            moves.append(by_flag[flag])
    return moves


def _check_unplayed(state: BattleLineState) -> Violation | None:
    return refusals.ONE_CARD_A_TURN.about() if state.played else None
