"""Proving a flag from public facts alone."""

from typing import Final

from cardrules.core.cards import BY_SUIT, JOKER, NATURALS, size
from cardrules.core.violation import Violation
from cardrules.games.battle_line.state import SIDE_SIZE, BattleLineState
from cardrules.line import refusals
from cardrules.line.formations import KIND_BITS, Pack, Side
from cardrules.line.proofs import is_proven, why_unproven

PACK: Final = Pack(suits=4, ranks=13, has_pairs=True)


def strongest(cards: int, available: int) -> int:
    """The best that a side can become. With a joker it is the weakest of its kind."""
    jokers = cards >> JOKER
    side = Side(PACK, cards & NATURALS, [PACK.all_ranks] * jokers, SIDE_SIZE)
    strength = side.strongest(available)
    return strength & KIND_BITS if jokers else strength


def off_the_table(state: BattleLineState) -> int:
    """The cards that could complete a side. Jokers not yet played are ignored."""
    on_table = 0
    for side in state.sides:
        on_table |= side
    return NATURALS & ~on_table


def can_prove(state: BattleLineState, flag: int, available: int) -> bool:
    """Whether the player to act can take this open flag."""
    player, other = state.turn, 1 - state.turn
    return state.is_complete(flag, player) and is_proven(
        strongest(state.side(flag, player), 0),
        strongest(state.side(flag, other), available),
        state.first_complete[flag] == other,
    )


def check_proof(state: BattleLineState, flag: int) -> Violation | None:
    available = off_the_table(state)
    if can_prove(state, flag, available):
        return None
    mine, theirs = state.side(flag, state.turn), state.side(flag, 1 - state.turn)
    if size(mine) < SIDE_SIZE:
        return refusals.TOO_FEW_CARDS.about(flag=flag, size=SIDE_SIZE, count=size(mine))
    return why_unproven(
        BY_SUIT,
        flag,
        strongest(mine, 0),
        theirs,
        SIDE_SIZE - size(theirs),
        lambda added, left: strongest(theirs + added, left),
        available,
    )
