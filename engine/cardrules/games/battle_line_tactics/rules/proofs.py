"""Proving a flag from public facts alone, with FOG, MUD and wild cards."""

from typing import Final

from cardrules.core.cards import NO_CARDS, CardSet, cards_in, without, without_card
from cardrules.core.violation import Violation
from cardrules.games.battle_line_tactics.rules.cards import (
    ALEXANDER,
    ALL_TROOPS,
    CAVALRY,
    DARIUS,
    DECK,
    PACK,
    SHIELD,
    WILDS,
    Tactics,
    tactics_in,
    tactics_of,
    together,
    troops_of,
    without_tactic,
)
from cardrules.games.battle_line_tactics.rules.state import DISCARDS, FLAGS, SIDES, TacticsState
from cardrules.line.rules.flags import other, side_at
from cardrules.line.rules.formations import IMPOSSIBLE, Side, Strength
from cardrules.line.rules.proofs import Contest, is_proven
from cardrules.line.rules.ranks import ranks_worth
from cardrules.line.rules.refusals import why_unproven

_MAY_STAND_FOR: Final = {
    ALEXANDER: ranks_worth(1, 10),
    DARIUS: ranks_worth(1, 10),
    CAVALRY: ranks_worth(8, 8),
    SHIELD: ranks_worth(1, 3),
}
# For each set of wild cards. The narrow ones come first, so that a run is ruled out sooner.
WILD_RANKS: Final = [
    sorted([_MAY_STAND_FOR[wild] for wild in tactics_in(Tactics(wilds))])
    for wilds in range(WILDS + 1)
]


def strongest(
    troops: CardSet, wilds: Tactics, size: int, fog: bool, available: CardSet
) -> Strength:
    """The best that a side can become. Of four cards where three are needed, the best count."""
    side = Side(PACK, troops, WILD_RANKS[wilds], size)
    if side.missing >= 0:
        return side.highest_sum(available) if fog else side.strongest(available)
    best = IMPOSSIBLE
    for troop in cards_in(troops):
        best = max(best, strongest(without_card(troops, troop), wilds, size, fog, NO_CARDS))
    for wild in tactics_in(wilds):
        best = max(best, strongest(troops, without_tactic(wilds, wild), size, fog, NO_CARDS))
    return best


def off_the_table(state: TacticsState) -> CardSet:
    """The troops that could complete a side. Tactics not yet played are ignored."""
    available = without(ALL_TROOPS, state.troops[DISCARDS])
    for side in range(SIDES):
        available = without(available, state.troops[side])
    return available


def provable_flags(state: TacticsState) -> list[int]:
    """The open flags that the player to act can take."""
    player, opponent = state.turn, other(state.turn)
    flags: list[int] = []
    for flag in range(FLAGS):
        if (
            state.line.may_be_proven(flag)
            and state.is_complete(flag, player)
            and is_proven(
                _strongest_at(state, flag, player, NO_CARDS),
                _strongest_at(state, flag, opponent, off_the_table(state)),
                state.line.first_complete[flag] == opponent,
            )
        ):
            flags.append(flag)
    return flags


def check_proof(state: TacticsState, flag: int) -> Violation | None:
    if flag in provable_flags(state):
        return None
    return why_unproven(FlagContest(state, flag), state.turn)


class FlagContest(Contest):
    def __init__(self, state: TacticsState, flag: int) -> None:
        both_sides = (side_at(flag, 0), side_at(flag, 1))
        sides = [together(state.troops[side], state.wilds(side)) for side in both_sides]
        size, fog = state.size(flag), state.is_foggy(flag)
        super().__init__(DECK, state.line, flag, sides, size, off_the_table(state), fog)

    def strongest(self, side: CardSet, available: CardSet) -> Strength:
        fog = self.only_sums_count
        return strongest(troops_of(side), tactics_of(side), self.size, fog, available)


def _strongest_at(state: TacticsState, flag: int, player: int, available: CardSet) -> Strength:
    side, size = side_at(flag, player), state.size(flag)
    return strongest(state.troops[side], state.wilds(side), size, state.is_foggy(flag), available)
