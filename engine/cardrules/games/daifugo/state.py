"""A match of Daifugō at one moment."""

from typing import Final

from cardrules.core.players import NOBODY
from cardrules.core.protocol import State
from cardrules.games.daifugo.moves import GIVE, DaifugoMove
from cardrules.games.daifugo.options import MOST_PLAYERS, Rules

PLAYING: Final = 0
TAXING: Final = 1
OVER: Final = 2
EFFECT: Final = 3
PHASE_NAMES: Final = ("PHASE_PLAY", "PHASE_TAX", "PHASE_OVER", "PHASE_EFFECT")

_NOBODY_YET: Final[list[int]] = []
_NOTHING_RECEIVED: Final = [0] * MOST_PLAYERS


class DaifugoState(State):
    """A deal, as it begins. Successors share every list but `hands`: replace, never change them."""

    def __init__(
        self,
        rules: Rules,
        deal: int,
        earlier_scores: list[int],
        previous_order: list[int],
        seating: list[int],
        hands: list[int],
    ) -> None:
        self.rules: Final = rules
        self.deal: Final = deal
        self.earlier_scores: Final = earlier_scores
        self.previous_order: Final = previous_order
        self.seating: Final = seating
        self.hands: Final = hands
        self.set_aside = 0
        self.phase = PLAYING
        self.turn = 0
        self.trick: DaifugoMove | None = None
        self.trick_player = NOBODY
        # Sets of players, one bit each.
        self.passed = 0
        self.skipped = 0
        self.must_lead = False
        # A set of suits, one bit each.
        self.locked_suits = 0
        self.rank_locked = False
        self.jack_back = False
        # The kind of move that is due. It means something only in the phase EFFECT.
        self.effect_due = GIVE
        self.revolution = False
        self.reversed = False
        # From first place down. When the game is over it lists everyone.
        self.finished = _NOBODY_YET
        self.fallen = NOBODY
        # The earliest first.
        self.fouled = _NOBODY_YET
        # By player, the cards that the latest move gave them.
        self.received = _NOTHING_RECEIVED

    def successor(self) -> "DaifugoState":
        """A copy for a move to work on."""
        state = DaifugoState(
            self.rules,
            self.deal,
            self.earlier_scores,
            self.previous_order,
            self.seating,
            self.hands.copy(),
        )
        state.set_aside = self.set_aside
        state.phase = self.phase
        state.turn = self.turn
        state.trick = self.trick
        state.trick_player = self.trick_player
        state.passed = self.passed
        state.skipped = self.skipped
        state.must_lead = self.must_lead
        state.locked_suits = self.locked_suits
        state.rank_locked = self.rank_locked
        state.jack_back = self.jack_back
        state.effect_due = self.effect_due
        state.revolution = self.revolution
        state.reversed = self.reversed
        state.finished = self.finished
        state.fallen = self.fallen
        state.fouled = self.fouled
        return state

    def forget_trick(self) -> None:
        """Drops all that lasts only until the trick clears."""
        self.trick = None
        self.trick_player = NOBODY
        self.passed = 0
        self.skipped = 0
        self.locked_suits = 0
        self.rank_locked = False
        self.jack_back = False

    def receive(self, player: int, cards: int) -> None:
        self.received = self.received.copy()
        self.received[player] = cards

    def is_in(self, player: int) -> bool:
        return self.hands[player] != 0

    def played(self) -> int:
        """The cards that have been beaten or cleared: all that lie nowhere else."""
        on_top = 0 if self.trick is None else self.trick.cards
        return self.rules.deck - sum(self.hands) - self.set_aside - on_top

    def scores_after(self, order: list[int]) -> list[int]:
        """The totals, if this deal ends in this order."""
        scores = self.earlier_scores.copy()
        for place, player in enumerate(order):
            scores[player] += self.rules.points[place]
        return scores

    def to_act(self) -> int:
        return NOBODY if self.phase == OVER else self.turn

    def scores(self) -> list[int]:
        return self.scores_after(self.finished) if self.phase == OVER else self.earlier_scores

    def deal_number(self) -> int:
        return self.deal
