"""For the search: how the whole line stands for one player, and what a card would change."""

from math import exp
from typing import Final

from cardrules.authoring.strategy import NEVER
from cardrules.core.cards import NO_CARD, NO_CARDS, Card, CardSet, cards_in
from cardrules.core.players import NOBODY
from cardrules.line.bot.forecasts import Forecast, Shape, Supply, chance_to_beat, shape_of
from cardrules.line.rules.flags import ADJACENT_TO_WIN, NO_FLAG, Line, other
from cardrules.line.rules.ranks import Pack

# Between complete sides only a tie is in doubt.
_NO_DOUBT: Final = 0.5
# The numbers below were set by trial, in games of the policy against itself.
_DOUBT_A_CARD: Final = 2.25
# What a card is worth in the hand, if it would be sure to win a flag that it opened.
_OPENER_KEPT: Final = 0.05
# A first card's promise counts in part, as other flags hope for the same partners.
_OPENING_PROMISE: Final = 0.3
_OPENING_COST: Final = 0.1
# Completing a side pays if it wins, and otherwise gives up a place for a useless card.
_COMPLETING_GAIN: Final = 0.18
_COMPLETING_COST: Final = 0.09


def _doubt(lacking: int, they_lack: int) -> float:
    return _NO_DOUBT + _DOUBT_A_CARD * (max(0, lacking) + max(0, they_lack))


class OpenFlag:
    """An open flag, from one player's side of it."""

    def __init__(
        self,
        mine: Shape,
        forecast: Forecast,
        theirs: Forecast,
        they_lack: int,
        only_sums_count: bool,
    ) -> None:
        self.mine: Final = mine
        self.only_sums_count: Final = only_sums_count
        self._theirs: Final = theirs
        self._they_lack: Final = they_lack
        self.chance = chance_to_beat(forecast, theirs, _doubt(mine.missing, they_lack))
        # How much the flag matters to the line.
        self.weight = 1.0

    def chance_with(self, forecast: Forecast, lacking: int) -> float:
        return chance_to_beat(forecast, self._theirs, _doubt(lacking, self._they_lack))

    def chance_as(self, side: Shape, supply: Supply) -> float:
        return self.chance_with(supply.forecast(side, self.only_sums_count), side.missing)


class Judgement:
    """`flags` has None for a flag that is taken."""

    def __init__(
        self, pack: Pack, line: Line, player: int, flags: list[OpenFlag | None], supply: Supply
    ) -> None:
        self._pack: Final = pack
        self._flags: Final = flags
        self._supply: Final = supply
        chances: list[float] = []
        for flag, here in enumerate(flags):
            if here is None:
                chances.append(1.0 if line.owners[flag] == player else 0.0)
            else:
                if here.chance == 0.5 and line.first_complete[flag] != NOBODY:
                    here.chance = 0.0 if line.first_complete[flag] == other(player) else 1.0
                chances.append(here.chance)
        # About the log of the odds of winning.
        self.lead = 0.0
        for chance in chances:
            self.lead += chance - 0.5
        for first in range(len(flags) - ADJACENT_TO_WIN + 1):
            left, middle, right = chances[first], chances[first + 1], chances[first + 2]
            self.lead += left * middle * right - (1 - left) * (1 - middle) * (1 - right)
            self._weigh(first, middle, right)
            self._weigh(first + 1, left, right)
            self._weigh(first + 2, left, middle)

    def appeals_of(self, card: Card) -> list[float]:
        """By flag: what playing the card there gains, less what it could have done elsewhere."""
        pack, supply = self._pack, self._supply.without(card)
        alone = shape_of(pack, NO_CARDS, 3).plus_card(pack, card)
        as_opener = supply.forecast(alone, False)
        typical = supply.forecast(shape_of(pack, NO_CARDS, 3), False)
        kept = _OPENER_KEPT * chance_to_beat(as_opener, typical, 4 * _DOUBT_A_CARD)
        gains: list[float] = []
        needed, needed_at = 0.0, NO_FLAG
        for flag, here in enumerate(self._flags):
            if here is None or here.mine.missing <= 0:
                gains.append(0.0)
                continue
            side = here.mine.plus_card(pack, card)
            opens = side.count == 1 and not side.wilds
            if opens and side.missing == alone.missing and not here.only_sums_count:
                chance = here.chance_with(as_opener, side.missing)
            else:
                chance = here.chance_as(side, supply)
            gain = here.weight * (chance - here.chance)
            if opens:
                gain = gain * _OPENING_PROMISE - _OPENING_COST
            elif not side.missing:
                gain += _COMPLETING_GAIN * chance - _COMPLETING_COST
            gains.append(gain - kept)
            if not opens and chance > here.chance - 0.1 and chance > 0.05:
                loss = here.weight * (here.chance - here.chance_as(here.mine, supply))
                if loss > needed:
                    needed, needed_at = loss, flag
        for flag in range(len(gains)):
            if flag != needed_at:
                gains[flag] -= needed
        return gains

    def best_placing(self, cards: CardSet, room: list[int]) -> tuple[float, Card, int]:
        """The highest appeal of any of the cards at any of these flags, its card and its flag."""
        most, best_card, best_flag = NEVER, NO_CARD, NO_FLAG
        for card in cards_in(cards):
            appeals = self.appeals_of(card)
            for flag in room:
                if appeals[flag] > most:
                    most, best_card, best_flag = appeals[flag], card, flag
        return most, best_card, best_flag

    def appeal_of_wild(self, flag: int) -> float:
        here = self._flags[flag]
        if here is None:
            return 0.0
        return here.weight * (here.chance_as(here.mine.plus_wild(), self._supply) - here.chance)

    def _weigh(self, flag: int, one: float, another: float) -> None:
        """A flag matters more beside two that are likely to go to the same player."""
        here = self._flags[flag]
        if here is not None:
            here.weight += one * another + (1 - one) * (1 - another)


def chance_of_winning(lead: float) -> float:
    return 1.0 / (1.0 + exp(-lead))
