"""Proving a flag from public facts alone, with FOG, MUD and wild cards."""

from typing import Final

from cardrules.core.bits import bit_count, indexes
from cardrules.core.players import NOBODY
from cardrules.core.violation import Violation
from cardrules.games.battle_line_tactics.cards import ALL_TROOPS, DECK, FOG_BIT, WILD_BITS, joined
from cardrules.games.battle_line_tactics.state import DISCARDS, HANDS, TacticsState
from cardrules.line import refusals
from cardrules.line.formations import IMPOSSIBLE, Pack, Side
from cardrules.line.proofs import is_proven, why_unproven

PACK: Final = Pack(suits=6, ranks=10, has_pairs=False)
# The ranks that ALEXANDER, DARIUS, CAVALRY and SHIELD may take.
_RANKS: Final = (PACK.all_ranks, PACK.all_ranks, 1 << 7, 0b111)
# For each set of wild cards. The narrow ones come first, so that a run is ruled out sooner.
_WILDS: Final = [sorted([_RANKS[bit] for bit in indexes(bits)]) for bits in range(WILD_BITS + 1)]


def strongest(troops: int, wilds: int, size: int, fog: bool, available: int) -> int:
    """The best that a side can become. Of four cards where three are needed, the best count."""
    side = Side(PACK, troops, _WILDS[wilds], size)
    if side.missing >= 0:
        return side.highest_sum(available) if fog else side.strongest(available)
    best = IMPOSSIBLE
    for bit in indexes(troops):
        best = max(best, strongest(troops - (1 << bit), wilds, size, fog, 0))
    for bit in indexes(wilds):
        best = max(best, strongest(troops, wilds - (1 << bit), size, fog, 0))
    return best


def off_the_table(state: TacticsState) -> int:
    """The troops that could complete a side. Tactics not yet played are ignored."""
    gone = state.troops[DISCARDS]
    for side in range(HANDS):
        gone |= state.troops[side]
    return ALL_TROOPS - gone


def can_prove(state: TacticsState, flag: int, available: int) -> bool:
    """Whether the flag is open, and the player to act can take it."""
    player, first = state.turn, state.first_complete[flag]
    if first == NOBODY or state.owners[flag] != NOBODY or not state.is_complete(flag, player):
        return False
    return is_proven(
        _strongest_at(state, flag, player, 0),
        _strongest_at(state, flag, 1 - player, available),
        first != player,
    )


def check_proof(state: TacticsState, flag: int) -> Violation | None:
    available = off_the_table(state)
    if can_prove(state, flag, available):
        return None
    size, count = state.size(flag), state.count(2 * flag + state.turn)
    if count < size:
        return refusals.TOO_FEW_CARDS.about(flag=flag, size=size, count=count)
    theirs = 2 * flag + 1 - state.turn
    troops, wilds = state.troops[theirs], state.tactics[theirs] & WILD_BITS
    fog = state.tactics_at(flag) & FOG_BIT != 0
    return why_unproven(
        DECK,
        flag,
        _strongest_at(state, flag, state.turn, 0),
        joined(troops, wilds),
        size - bit_count(troops) - bit_count(wilds),
        lambda added, left: strongest(troops + added, wilds, size, fog, left),
        available,
    )


def _strongest_at(state: TacticsState, flag: int, player: int, available: int) -> int:
    side = 2 * flag + player
    wilds, fog = state.tactics[side] & WILD_BITS, state.tactics_at(flag) & FOG_BIT != 0
    return strongest(state.troops[side], wilds, state.size(flag), fog, available)
