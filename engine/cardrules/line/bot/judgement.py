"""For the search: how the whole line stands for one player, and what a card would change."""

from math import exp
from typing import Final

from cardrules.core.cards import NO_CARDS, Card, CardSet
from cardrules.core.players import NOBODY
from cardrules.line.bot.outlook import Hope, Shape, Supply, chance_to_beat, shape_of
from cardrules.line.rules.flags import ADJACENT_TO_WIN, Line, other
from cardrules.line.rules.ranks import Pack

# Between complete sides only a tie is in doubt.
_NO_DOUBT: Final = 0.5
# The numbers below were fitted in games of the policy against itself.
_DOUBT_A_CARD: Final = 2.25
# How much of their hand, and of their draws, the other player can bring to one flag.
_THEIR_HAND: Final = 0.85
_THEIR_DRAWS: Final = 0.9
# What a card is worth in the hand, if it would be sure to win a flag that it opened.
_OPENER_KEPT: Final = 0.05
# A first card's promise counts in part, as other flags hope for the same partners.
_OPENING_PROMISE: Final = 0.3
_OPENING_COST: Final = 0.1
# Completing a side pays if it wins, and otherwise gives up a place for a useless card.
_COMPLETING_GAIN: Final = 0.18
_COMPLETING_COST: Final = 0.09

# A search tries so many moves, plays on for so many turns, and weighs an appeal as so many tries.
WIDTH: Final = 6
TURNS_AHEAD: Final = 4
TRUST: Final = 5.0
GUESSES: Final = 256


def supplies(
    pack: Pack, held: CardSet, unseen: CardSet, stock: int, wild_sum: int
) -> tuple[Supply, Supply]:
    """A player's supply and the other's, as the first sees them. Each draws half the stock."""
    count = max(1, pack.count(unseen))
    mine = stock / 2 / count
    theirs = min(0.95, (_THEIR_HAND * (count - stock) + _THEIR_DRAWS * (stock / 2)) / count)
    return Supply(pack, held, unseen, mine, wild_sum), Supply(
        pack, NO_CARDS, unseen, theirs, wild_sum
    )


def at_a_glance(pack: Pack, theirs: Shape, size: int) -> Shape:
    """The other's side as a beginner takes it: until it is complete, it could be anything."""
    return shape_of(pack, NO_CARDS, size) if theirs.missing > 0 else theirs


def _doubt(lacking: int, they_lack: int) -> float:
    return _NO_DOUBT + _DOUBT_A_CARD * (max(0, lacking) + max(0, they_lack))


class Front:
    """An open flag, from one player's side of it."""

    def __init__(
        self, mine: Shape, hope: Hope, theirs: Hope, they_lack: int, only_sums_count: bool
    ) -> None:
        self.mine: Final = mine
        self.only_sums_count: Final = only_sums_count
        self._theirs: Final = theirs
        self._they_lack: Final = they_lack
        self.chance = chance_to_beat(hope, theirs, _doubt(mine.missing, they_lack))
        # How much the flag matters to the line.
        self.weight = 1.0

    def chance_with(self, hope: Hope, lacking: int) -> float:
        return chance_to_beat(hope, self._theirs, _doubt(lacking, self._they_lack))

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
            self.lead += left * middle * right - (1 - left) * (1 - middle) * (1 - right)
            self._weigh(first, middle, right)
            self._weigh(first + 1, left, right)
            self._weigh(first + 2, left, middle)

    def appeals_of(self, card: Card) -> list[float]:
        """By flag: what playing the card there gains, less what it could have done elsewhere."""
        pack, supply = self._pack, self._supply.without(card)
        alone = shape_of(pack, NO_CARDS, 3).plus_card(pack, card)
        as_opener = supply.outlook(alone, False)
        typical = supply.outlook(shape_of(pack, NO_CARDS, 3), False)
        kept = _OPENER_KEPT * chance_to_beat(as_opener, typical, 4 * _DOUBT_A_CARD)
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
                gain = gain * _OPENING_PROMISE - _OPENING_COST
            elif not side.missing:
                gain += _COMPLETING_GAIN * chance - _COMPLETING_COST
            gains.append(gain - kept)
            if not opens and chance > front.chance - 0.1 and chance > 0.05:
                loss = front.weight * (front.chance - front.chance_as(front.mine, supply))
                if loss > needed:
                    needed, needed_at = loss, flag
        for flag in range(len(gains)):
            if flag != needed_at:
                gains[flag] -= needed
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
            front.weight += one * another + (1 - one) * (1 - another)


def chance_of_winning(lead: float) -> float:
    return 1.0 / (1.0 + exp(-lead))
