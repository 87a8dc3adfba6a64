"""For the search: how the whole line stands for one player, and what a card would change."""

from math import exp
from typing import Final

from cardrules.core.cards import Card, CardSet
from cardrules.core.players import NOBODY
from cardrules.line.flags import ADJACENT_TO_WIN, Line, other
from cardrules.line.outlook import Hope, Shape, Supply, T, chance_to_beat, shape_of
from cardrules.line.ranks import Pack

# Between complete sides only a tie is in doubt.
_NO_DOUBT: Final = 0.5


def supplies(
    pack: Pack, held: CardSet, unseen: CardSet, stock: int, wild_sum: int
) -> tuple[Supply, Supply]:
    """A player's supply and the other's, as the first sees them. Each draws half the stock."""
    count = max(1, pack.count(unseen))
    mine = T[0] * (stock / 2) / count
    theirs = min(0.95, (T[15] * (count - stock) + T[1] * (stock / 2)) / count)
    return Supply(pack, held, unseen, mine, wild_sum), Supply(
        pack, CardSet(0), unseen, theirs, wild_sum
    )


class Front:
    """An open flag, from one player's side of it."""

    def __init__(
        self, mine: Shape, hope: Hope, theirs: Hope, they_lack: int, only_sums_count: bool
    ) -> None:
        self.mine: Final = mine
        self.only_sums_count: Final = only_sums_count
        self._theirs: Final = theirs
        self._they_lack: Final = they_lack
        self.chance = 0.0
        self.chance = self.chance_with(hope, mine.missing)
        # How much the flag matters to the line.
        self.weight = 1.0

    def chance_with(self, hope: Hope, lacking: int) -> float:
        doubt = _NO_DOUBT + T[3] * 0.25 * (max(0, lacking) + max(0, self._they_lack))
        return chance_to_beat(hope, self._theirs, doubt)

    def chance_as(self, side: Shape, supply: Supply) -> float:
        return self.chance_with(supply.outlook(side, self.only_sums_count), side.missing)


class Judgement:
    """`fronts` has None for a flag that is taken."""

    def __init__(
        self, pack: Pack, line: Line, player: int, fronts: list[Front | None], supply: Supply
    ) -> None:
        self._pack: Final = pack
        self._fronts: Final = fronts
        self._supply: Final = supply
        chances: list[float] = []
        for flag, front in enumerate(fronts):
            if front is None:
                chances.append(1.0 if line.owners[flag] == player else 0.0)
            else:
                if front.chance == 0.5 and line.first_complete[flag] != NOBODY:
                    front.chance = 0.0 if line.first_complete[flag] == other(player) else 1.0
                chances.append(front.chance)
        # About the log of the odds of winning.
        self.lead = 0.0
        for chance in chances:
            self.lead += chance - 0.5
        for first in range(len(fronts) - ADJACENT_TO_WIN + 1):
            left, middle, right = chances[first], chances[first + 1], chances[first + 2]
            self.lead += T[8] * (left * middle * right - (1 - left) * (1 - middle) * (1 - right))
            self._weigh(first, middle, right)
            self._weigh(first + 1, left, right)
            self._weigh(first + 2, left, middle)

    def appeals_of(self, card: Card) -> list[float]:
        """By flag: what playing the card there gains, less what it could have done elsewhere."""
        pack, supply = self._pack, self._supply.without(card)
        alone = shape_of(pack, CardSet(0), 3).plus_card(pack, card)
        as_opener = supply.outlook(alone, False)
        typical = supply.outlook(shape_of(pack, CardSet(0), 3), False)
        kept = T[10] * chance_to_beat(as_opener, typical, T[3])
        gains: list[float] = []
        needed, needed_at = 0.0, -1
        for flag, front in enumerate(self._fronts):
            if front is None or front.mine.missing <= 0:
                gains.append(0.0)
                continue
            side = front.mine.plus_card(pack, card)
            opens = side.count == 1 and not side.wilds
            if opens and side.missing == alone.missing and not front.only_sums_count:
                chance = front.chance_with(as_opener, side.missing)
            else:
                chance = front.chance_as(side, supply)
            gain = front.weight * (chance - front.chance)
            if opens:
                gain = gain * T[18] + T[11]
            elif not side.missing:
                gain += T[12] * chance + T[13]
            gains.append(gain - kept)
            if not opens and chance > front.chance - 0.1 and chance > 0.05:
                loss = front.weight * (front.chance - front.chance_as(front.mine, supply))
                if loss > needed:
                    needed, needed_at = loss, flag
        for flag in range(len(gains)):
            if flag != needed_at:
                gains[flag] -= T[9] * needed
        return gains

    def appeal_of_wild(self, flag: int) -> float:
        front = self._fronts[flag]
        if front is None:
            return 0.0
        return front.weight * (front.chance_as(front.mine.plus_wild(), self._supply) - front.chance)

    def _weigh(self, flag: int, one: float, another: float) -> None:
        """A flag matters more beside two that are likely to go to the same player."""
        front = self._fronts[flag]
        if front is not None:
            front.weight += T[8] * (one * another + (1 - one) * (1 - another))


def chance_of_winning(lead: float) -> float:
    return 1.0 / (1.0 + exp(-lead))
