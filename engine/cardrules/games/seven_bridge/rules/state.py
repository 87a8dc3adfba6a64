"""A game of Seven Bridge at one moment."""

from cardrules.core.cards import CardSet, without
from cardrules.core.players import NOBODY
from cardrules.games.seven_bridge.rules.board_generated import SevenBridgeAttributes
from cardrules.games.seven_bridge.rules.melds import meld_of
from cardrules.games.seven_bridge.rules.terms import LARGEST_SCORE, Phase


class SevenBridgeState(SevenBridgeAttributes):
    def successor(self) -> "SevenBridgeState":
        """A copy for a move to work on. Only `hands` may be changed in place."""
        state = SevenBridgeState(self.rules, self)
        state.hands = self.hands.copy()
        return state

    def as_player(self, player: int) -> "SevenBridgeState":
        """The same moment, with the turn given to one of several players who are asked."""
        state = self.successor()
        state.turn = player
        return state

    def put_on_table(self, cards: CardSet, stand_ins: CardSet) -> None:
        """The player to act makes a new meld from their hand."""
        player = self.turn
        if not self.has_meld(player):
            self.opened_this_turn = True
        self.hands[player] = without(self.hands[player], cards)
        self.melds = [*self.melds, meld_of(cards, stand_ins, player, self.rules.runs)]

    def begin_turn(self, player: int) -> None:
        self.turn = player
        self.phase = Phase.TAKE
        self.discarder = NOBODY

    def has_meld(self, player: int) -> bool:
        for meld in self.melds:  # noqa: SIM110 (a generator is slow in the pure build)
            if meld.owner == player:
                return True
        return False

    def reshuffles_left(self) -> int:
        return self.rules.reshuffles - self.reshuffles_used

    def gone_out(self) -> int:
        """The player whose hand is empty, or `NOBODY`."""
        for player, hand in enumerate(self.hands):
            if not hand:
                return player
        return NOBODY

    def to_act(self) -> int:
        return NOBODY if self.phase is Phase.OVER else self.turn

    def all_to_act(self) -> list[int]:
        if self.phase is Phase.CLAIM:
            asked: list[int] = self.rules.offering.asked(self)
            return asked
        return [] if self.phase is Phase.OVER else [self.turn]

    def changes(self) -> list[int]:
        """What the deal, which has ended, adds to each score."""
        return self.rules.hooks.deal_points(self, [-charge for charge in self.charges])

    def scores(self) -> list[int]:
        before = self.scores_before_deal
        if not self.charges:
            return before
        return [
            max(-LARGEST_SCORE, min(before[player] + change, LARGEST_SCORE))
            for player, change in enumerate(self.changes())
        ]

    def ends_the_match(self) -> bool:
        """Whether no deal follows this one, which has ended."""
        rules = self.rules
        return self.deal + 1 == rules.deals or rules.goal.reached(self.scores()) is not None

    def end_reason(self) -> str:
        goal = self.rules.goal
        return "LAST_DEAL" if goal.reached(self.scores()) is None else goal.end_reason

    def deal_number(self) -> int:
        return self.deal
