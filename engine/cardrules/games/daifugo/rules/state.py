"""A match of Daifugō at one moment."""

from enum import Enum, auto
from typing import Final

from cardrules.core.cards import NO_CARDS, CardSet, joined, without
from cardrules.core.players import NO_PLAYERS, NOBODY, includes, with_player, without_player
from cardrules.games.daifugo.rules.moves import GIVE, DaifugoMove
from cardrules.games.daifugo.rules.terms import MOST_PLAYERS, Rules
from cardrules.house.fields import HouseState


class Phase(Enum):
    PLAY = auto()
    TAX = auto()
    OVER = auto()
    # The latest play demands a move of its player.
    EFFECT = auto()


# States store a phase's place here.
PHASES: Final = list(Phase)
PHASE_NAMES: Final[tuple[str, ...]] = tuple([f"PHASE_{phase.name}" for phase in PHASES])

_NOBODY_YET: Final[list[int]] = []
_NO_CARDS_EACH: Final = [NO_CARDS] * MOST_PLAYERS


class DaifugoState(HouseState):
    """A deal, as it begins. Successors share its lists: replace them, never change them."""

    def __init__(
        self,
        rules: Rules,
        deal: int,
        earlier_scores: list[int],
        previous_order: list[int],
        seating: list[int],
    ) -> None:
        super().__init__()
        self.rules: Final = rules
        self.deal: Final = deal
        self.earlier_scores: Final = earlier_scores
        self.previous_order: Final = previous_order
        self.seating: Final = seating
        # These two change together, through `set_hand` and `set_hands`.
        self.hands = _NO_CARDS_EACH
        self.still_in = NO_PLAYERS
        self.set_aside = NO_CARDS
        self.phase = Phase.PLAY
        self.turn = 0
        self.trick: DaifugoMove | None = None
        self.trick_player = NOBODY
        self.passed = NO_PLAYERS
        # It means something only in the phase EFFECT.
        self.verb_due = GIVE
        # From first place down. When the game is over it lists everyone.
        self.finished = _NOBODY_YET
        # By player, the cards that the latest move gave them.
        self.received = _NO_CARDS_EACH

    def successor(self) -> "DaifugoState":
        """A copy for a move to work on."""
        state = DaifugoState(
            self.rules, self.deal, self.earlier_scores, self.previous_order, self.seating
        )
        state.hands = self.hands
        state.still_in = self.still_in
        state.house_values = self.house_values
        state.set_aside = self.set_aside
        state.phase = self.phase
        state.turn = self.turn
        state.trick = self.trick
        state.trick_player = self.trick_player
        state.passed = self.passed
        state.verb_due = self.verb_due
        state.finished = self.finished
        return state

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

    def is_in(self, player: int) -> bool:
        return includes(self.still_in, player)

    def held_for(self, player: int) -> CardSet:
        """The cards that are on their way to the player."""
        cards = NO_CARDS
        for rule in self.rules.house.held_for:
            cards = joined(cards, rule.held_for(self, player))
        return cards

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
        points = self.rules.points
        for rule in self.rules.house.points:
            points = rule.points(self, points)
        scores = self.earlier_scores.copy()
        for place, player in enumerate(order):
            scores[player] += points[place]
        return scores

    def to_act(self) -> int:
        return NOBODY if self.phase is Phase.OVER else self.turn

    def scores(self) -> list[int]:
        return self.scores_after(self.finished) if self.phase is Phase.OVER else self.earlier_scores

    def deal_number(self) -> int:
        return self.deal

    def last_order(self) -> list[int]:
        return (self.finished if self.phase is Phase.OVER else self.previous_order).copy()
