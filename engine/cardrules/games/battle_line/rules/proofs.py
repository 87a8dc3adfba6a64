"""Proving a flag from public facts alone."""

from typing import Final

from cardrules.core.cards import (
    BY_SUIT,
    NATURALS,
    NO_CARDS,
    CardSet,
    joker_count,
    naturals,
    outside,
)
from cardrules.core.violation import Violation
from cardrules.games.battle_line.rules.state import FLAGS, SIDE_SIZE, BattleLineState
from cardrules.line.rules.flags import other
from cardrules.line.rules.formations import Side, Strength, kind_of
from cardrules.line.rules.proofs import Contest, is_proven
from cardrules.line.rules.ranks import Pack
from cardrules.line.rules.refusals import why_unproven

PACK: Final = Pack(suits=4, ranks=13, has_pairs=True)
# By the number of jokers on a side: the ranks that each may take.
_WILDS: Final = [[PACK.all_ranks] * jokers for jokers in range(3)]


def strongest(cards: CardSet, available: CardSet) -> Strength:
    """The best that a side can become. With a joker it is the weakest of its kind."""
    jokers = joker_count(cards)
    strength = Side(PACK, naturals(cards), _WILDS[jokers], SIDE_SIZE).strongest(available)
    return kind_of(strength) if jokers else strength


def off_the_table(state: BattleLineState) -> CardSet:
    """The cards that could complete a side. Jokers not yet played are ignored."""
    available = NATURALS
    for side in state.sides:
        available = outside(available, side)
    return available


def provable_flags(state: BattleLineState) -> list[int]:
    """The open flags that the player to act can take."""
    player, opponent = state.turn, other(state.turn)
    flags: list[int] = []
    for flag in range(FLAGS):
        if (
            state.line.may_be_proven(flag)
            and state.is_complete(flag, player)
            and is_proven(
                strongest(state.side(flag, player), NO_CARDS),
                strongest(state.side(flag, opponent), off_the_table(state)),
                state.line.first_complete[flag] == opponent,
            )
        ):
            flags.append(flag)
    return flags


def check_proof(state: BattleLineState, flag: int) -> Violation | None:
    if flag in provable_flags(state):
        return None
    return why_unproven(FlagContest(state, flag), state.turn)


class FlagContest(Contest):
    def __init__(self, state: BattleLineState, flag: int) -> None:
        sides = [state.side(flag, 0), state.side(flag, 1)]
        super().__init__(BY_SUIT, state.line, flag, sides, SIDE_SIZE, off_the_table(state), False)

    def strongest(self, side: CardSet, available: CardSet) -> Strength:
        return strongest(side, available)
