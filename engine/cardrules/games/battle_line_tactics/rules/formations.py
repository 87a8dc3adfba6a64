"""How strong a side of troops is, with FOG, MUD and wild cards."""

from typing import Final

from cardrules.core.cards import NO_CARDS, CardSet, cards_in, without_card
from cardrules.games.battle_line_tactics.rules.cards import (
    ALEXANDER,
    CAVALRY,
    DARIUS,
    PACK,
    SHIELD,
    WILDS,
    Tactics,
    tactics_in,
    without_tactic,
)
from cardrules.line.rules.formations import IMPOSSIBLE, Side, Strength
from cardrules.line.rules.ranks import ranks_worth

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
