"""A game of Seven Bridge at one moment."""

from enum import Enum
from typing import Final

from cardrules.core.cards import NO_CARD, Card, CardSet, without
from cardrules.core.notation import LARGEST_NUMBER
from cardrules.core.players import NO_PLAYERS, NOBODY, PlayerSet, includes
from cardrules.core.protocol import State
from cardrules.games.seven_bridge.house import target_score, winner_collects
from cardrules.games.seven_bridge.rules.melds import Meld, meld_of
from cardrules.games.seven_bridge.rules.moves import SevenBridgeMove
from cardrules.games.seven_bridge.rules.table_rules import Rules

# Totals stop here, so that each fits its message. No dealt match comes near it.
LARGEST_SCORE: Final = LARGEST_NUMBER


class Phase(Enum):
    TAKE = "PHASE_TAKE"
    PLAY = "PHASE_PLAY"
    CLAIM = "PHASE_CLAIM"
    OVER = "PHASE_OVER"


# A state stores a phase's place in this list.
PHASES: Final = [Phase.TAKE, Phase.PLAY, Phase.CLAIM, Phase.OVER]
PHASE_NAMES: Final = tuple([phase.value for phase in PHASES])


class Deal:
    """What stays the same through a deal. `scores` are those before it."""

    def __init__(self, number: int, starter: int, scores: list[int]) -> None:
        self.number: Final = number
        self.starter: Final = starter
        self.scores: Final = scores


class Window:
    """Several players are asked about a discard at once. A chi that waits is hidden."""

    def __init__(self, to_answer: PlayerSet, waiting_chi: SevenBridgeMove | None) -> None:
        self.to_answer: Final = to_answer
        self.waiting_chi: Final = waiting_chi


class SevenBridgeState(State):
    def __init__(
        self,
        rules: Rules,
        deal: Deal,
        hands: list[CardSet],
        stock: list[Card],
        discards: list[Card],
        melds: list[Meld],
    ) -> None:
        self.rules: Final = rules
        self.deal: Final = deal
        self.hands: Final = hands
        self.stock = stock
        self.discards = discards
        self.melds = melds
        self.turn = deal.starter
        self.phase = Phase.TAKE
        self.reshuffles_used = 0
        # Who has not yet finished a turn in this deal.
        self.yet_to_play = NO_PLAYERS
        # Who threw the card that is asked about, in `CLAIM`.
        self.discarder = NOBODY
        self.window: Window | None = None
        self.opened_this_turn = False
        # That the latest move was a draw is public; the card that it drew is not.
        self.just_drew = False
        self.drawn = NO_CARD
        # What the last deal cost each player, in `OVER`.
        self.charges: list[int] | None = None

    def successor(self) -> "SevenBridgeState":
        """A copy for a move to work on. Only `hands` may be changed in place."""
        state = SevenBridgeState(
            self.rules, self.deal, self.hands.copy(), self.stock, self.discards, self.melds
        )
        state.turn = self.turn
        state.phase = self.phase
        state.reshuffles_used = self.reshuffles_used
        state.yet_to_play = self.yet_to_play
        state.discarder = self.discarder
        state.window = self.window
        state.opened_this_turn = self.opened_this_turn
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
        self.window = None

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
        window, players = self.window, self.rules.players
        if window is None:
            return [] if self.phase is Phase.OVER else [self.turn]
        in_turn_order = [(self.discarder + step) % players for step in range(1, players)]
        return [player for player in in_turn_order if includes(window.to_answer, player)]

    def changes(self, charges: list[int]) -> list[int]:
        """What a deal that ends here with these charges adds to each score."""
        winner, collected = self.gone_out(), winner_collects.collected(self.rules, charges)
        return [collected if player == winner else -cost for player, cost in enumerate(charges)]

    def scores(self) -> list[int]:
        before, charges = self.deal.scores, self.charges
        if charges is None:
            return before
        return [
            max(-LARGEST_SCORE, min(before[player] + change, LARGEST_SCORE))
            for player, change in enumerate(self.changes(charges))
        ]

    def ends_the_match(self) -> bool:
        """Whether no deal follows this one, which has ended."""
        is_last = self.deal.number + 1 == self.rules.deals
        return is_last or target_score.is_reached(self.rules, self.scores())

    def end_reason(self) -> str:
        reached = target_score.is_reached(self.rules, self.scores())
        return target_score.END_REASON if reached else "LAST_DEAL"

    def deal_number(self) -> int:
        return self.deal.number
