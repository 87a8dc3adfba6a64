"""What the search knows of both games: each flag's odds, from the cards that a player can see."""

from typing import Final, TypeVar

from cardrules.authoring.strategy import Ending, Search, Strategy
from cardrules.core.cards import NO_CARDS, CardSet, outside
from cardrules.core.protocol import Move
from cardrules.line.bot.forecasts import Forecast, Shape, Supply, certain, shape_of
from cardrules.line.bot.judgement import Judgement, OpenFlag, chance_of_winning
from cardrules.line.rules.flags import other
from cardrules.line.rules.ranks import Pack
from cardrules.line.rules.state import LineState

S = TypeVar("S", bound=LineState)
M = TypeVar("M", bound=Move)

# Longer playouts tell more, but only if there are enough of them to average out their luck.
_BUDGET_TO_LOOK_FAR: Final = 8000
# How much of their hand, and of their draws, the other player can bring to one flag.
_THEIR_HAND: Final = 0.85
_THEIR_DRAWS: Final = 0.9
# With more places than this still empty at open flags, a proof seldom fits in a budget.
_MOST_PLACES_PROVED: Final = 6


class LineStrategy(Strategy[S, M]):
    """`wild_sum` is what a wild card adds to the sum of its side."""

    def __init__(self, search: Search, pack: Pack, wild_sum: int) -> None:
        super().__init__(search)
        self._pack: Final = pack
        self._wild_sum: Final = wild_sum
        looks_far = search.budget >= _BUDGET_TO_LOOK_FAR
        self.width, self.trust, self.guesses = 8 if looks_far else 6, 3.0 if looks_far else 5.0, 256
        # How many turns a playout lasts, until the stock is nearly gone.
        self.turns_ahead: Final = 8 if looks_far else 4

    def held(self, state: S, player: int) -> CardSet:
        """The player's hand, without jokers or tactics."""
        raise NotImplementedError

    def worth_in_hand(self, state: S, player: int) -> float:
        """What jokers or tactics that are still to be played add to the player's lead."""
        raise NotImplementedError

    def stock_size(self, state: S) -> int:
        raise NotImplementedError

    def shape(self, state: S, flag: int, player: int) -> Shape:
        raise NotImplementedError

    def value(self, state: S) -> float:
        player = self.search.player
        if self.search.has_ended(state):
            return self.search.share_of_win(state)
        return chance_of_winning(self.judge(state, player).lead + self.worth_in_hand(state, player))

    def share(self, state: S) -> float:
        return self.value(state)

    def has_cards_to_draw(self, state: S) -> bool:
        return self.stock_size(state) > 0

    def endings(self, start: S) -> list[Ending[S, M]]:
        """With nothing left to draw, the other player holds all the cards that are unseen."""
        if self.has_cards_to_draw(start):
            return []
        flags = [flag for flag in range(len(start.line.owners)) if start.line.is_open(flag)]
        places = sum([self.shape(start, flag, side).missing for flag in flags for side in (0, 1)])
        return [Ending(self, True)] if places <= _MOST_PLACES_PROVED else []

    def judge(self, state: S, player: int, is_beginner: bool = False) -> Judgement:
        """A beginner neither counts the cards that have gone, nor reads the other's plans."""
        pack, held, opponent = self._pack, self.held(state, player), other(player)
        unseen = outside(pack.all_cards if is_beginner else state.off_the_table(), held)
        my_supply, their_supply = self._supplies(held, unseen, self.stock_size(state))
        flags: list[OpenFlag | None] = []
        for flag in range(len(state.line.owners)):
            if not state.line.is_open(flag):
                flags.append(None)
                continue
            mine, theirs = self.shape(state, flag, player), self.shape(state, flag, opponent)
            if is_beginner and theirs.missing > 0:
                theirs = shape_of(pack, NO_CARDS, state.size(flag))
            my_forecast = _forecast(state, flag, player, mine, my_supply)
            their_forecast = _forecast(state, flag, opponent, theirs, their_supply)
            only_sums = state.only_sums_count(flag)
            flags.append(OpenFlag(mine, my_forecast, their_forecast, theirs.missing, only_sums))
        return Judgement(pack, state.line, player, flags, my_supply)

    def _supplies(self, held: CardSet, unseen: CardSet, stock: int) -> tuple[Supply, Supply]:
        """A player's supply and the other's, as the first sees them. Each draws half the stock."""
        count = max(1, self._pack.count(unseen))
        my_luck = stock / 2 / count
        their_luck = min(0.95, (_THEIR_HAND * (count - stock) + _THEIR_DRAWS * (stock / 2)) / count)
        mine = Supply(self._pack, held, unseen, my_luck, self._wild_sum)
        return mine, Supply(self._pack, NO_CARDS, unseen, their_luck, self._wild_sum)


def _forecast(state: LineState, flag: int, player: int, shape: Shape, supply: Supply) -> Forecast:
    if shape.missing > 0:
        return supply.forecast(shape, state.only_sums_count(flag))
    return certain(state.strength(flag, player))
