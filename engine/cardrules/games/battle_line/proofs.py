"""Proving a flag from public facts alone."""

from typing import Final

from cardrules.core.cards import BY_SUIT, JOKER, NATURALS, Cards, size
from cardrules.core.violation import Violation
from cardrules.games.battle_line.state import SIDE_SIZE, BattleLineState
from cardrules.line import refusals
from cardrules.line.flags import beating_completion, is_proven
from cardrules.line.formations import KIND_BITS, Pack, Side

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
    to_beat = strongest(mine, 0)
    if size(theirs) == SIDE_SIZE:
        sentence = refusals.TIE_LOST if strongest(theirs, 0) == to_beat else refusals.BEATEN
        return sentence.about(flag=flag, cards=Cards(BY_SUIT, theirs))
    completion = beating_completion(
        lambda added, left: strongest(theirs + added, left),
        SIDE_SIZE - size(theirs),
        available,
        to_beat,
    )
    return refusals.COULD_BE_BEATEN.about(flag=flag, completion=Cards(BY_SUIT, completion))
