"""A match of Daifugō at one moment."""

from cardrules.core.cards import NO_CARDS, CardSet, joined, without
from cardrules.core.carry_over import LARGEST_TOTAL
from cardrules.core.players import NO_PLAYERS, NOBODY, includes, with_player, without_player
from cardrules.games.daifugo.rules.board_generated import DaifugoAttributes
from cardrules.games.daifugo.rules.moves import DaifugoMove
from cardrules.games.daifugo.rules.terms import Phase


class DaifugoState(DaifugoAttributes):
    """A match of Daifugō at one moment. Successors share its lists: replace them whole."""

    def successor(self) -> "DaifugoState":
        """A copy for a move to work on."""
        return DaifugoState(self.rules, self)

    def hand(self) -> CardSet:
        """That of the player to act."""
        return self.hands[self.turn]

    def to_beat(self) -> DaifugoMove:
        """The play on the table, where there is sure to be one."""
        assert self.trick is not None
        return self.trick

    def set_hands(self, hands: list[CardSet]) -> None:
        self.hands = hands
        self.still_in = NO_PLAYERS
        for player, hand in enumerate(hands):
            if hand:
                self.still_in = with_player(self.still_in, player)

    def set_hand(self, player: int, hand: CardSet) -> None:
        self.hands = self.hands.copy()
        self.hands[player] = hand
        others = without_player(self.still_in, player)
        self.still_in = with_player(others, player) if hand else others

    def take_from(self, player: int, cards: CardSet) -> None:
        self.set_hand(player, without(self.hands[player], cards))

    def give_to(self, player: int, cards: CardSet) -> None:
        self.set_hand(player, joined(self.hands[player], cards))
        self.mark_received(player, cards)

    def mark_received(self, player: int, cards: CardSet) -> None:
        self.received = self.received.copy()
        self.received[player] = cards

    def keep_received(self, before: "DaifugoState") -> None:
        """Adds the marks from before the latest move, for each other player who has lost no card.

        Which marked cards a player has lost could be a secret, so then all of their marks go.
        """
        for player, cards in enumerate(before.received):
            if cards and player != before.turn and self.deal == before.deal:
                kept = joined(before.hands[player], self.received[player])
                if kept == self.hands[player]:
                    self.mark_received(player, joined(cards, self.received[player]))

    def is_in(self, player: int) -> bool:
        return includes(self.still_in, player)

    def held_for(self, player: int) -> CardSet:
        """The cards that are on their way to the player."""
        held_for = self.rules.tax.held_for
        return NO_CARDS if held_for is None else held_for(self, player)

    def unplayed(self) -> CardSet:
        """The cards that have not been shown to the table."""
        cards = self.set_aside
        for player, hand in enumerate(self.hands):
            cards = joined(joined(cards, hand), self.held_for(player))
        return cards

    def played(self) -> CardSet:
        """The cards that have been beaten or cleared: all that lie nowhere else."""
        on_top = NO_CARDS if self.trick is None else self.trick.cards
        return without(self.rules.deck, joined(self.unplayed(), on_top))

    def scores_after(self, order: list[int]) -> list[int]:
        """The totals, if this deal ends in this order."""
        points = [self.rules.points[order.index(player)] for player in range(len(order))]
        points = self.rules.hooks.deal_points(self, points)
        return [
            max(-LARGEST_TOTAL, min(score + points[player], LARGEST_TOTAL))
            for player, score in enumerate(self.earlier_scores)
        ]

    def to_act(self) -> int:
        return NOBODY if self.phase is Phase.OVER else self.turn

    def scores(self) -> list[int]:
        return self.scores_after(self.finished) if self.phase is Phase.OVER else self.earlier_scores

    def deal_number(self) -> int:
        return self.deal

    def last_order(self) -> list[int]:
        return (self.finished if self.phase is Phase.OVER else self.previous_order).copy()
