"""A game of Seven Bridge at one moment, and its bytes."""

from typing import Final

from cardrules.core.binary import Reader, Writer
from cardrules.core.bits import indexes
from cardrules.core.cards import JOKER, NO_CARD
from cardrules.core.players import NOBODY
from cardrules.core.protocol import State
from cardrules.games.seven_bridge.options import Rules

TAKE: Final = 0
PLAY: Final = 1
CLAIM: Final = 2
OVER: Final = 3
PHASES: Final = ("PHASE_TAKE", "PHASE_PLAY", "PHASE_CLAIM", "PHASE_OVER")


class Deal:
    """What stays the same through a deal. `scores` are those before it."""

    def __init__(self, number: int, starter: int, scores: list[int]) -> None:
        self.number: Final = number
        self.starter: Final = starter
        self.scores: Final = scores


class Table:
    """The melds, in the order in which they were made. A move replaces it, never changes it."""

    def __init__(self, melds: list[int], owners: list[int]) -> None:
        self.melds: Final = melds
        self.owners: Final = owners
        opened = 0
        for owner in owners:
            opened |= 1 << owner
        self._opened: Final = opened

    def has_meld_of(self, player: int) -> bool:
        return self._opened >> player & 1 != 0

    def with_meld(self, cards: int, owner: int) -> "Table":
        return Table([*self.melds, cards], [*self.owners, owner])

    def with_lay_off(self, cards: int, meld: int) -> "Table":
        melds = self.melds.copy()
        melds[meld] += cards
        return Table(melds, self.owners)


class SevenBridgeState(State):
    """In `TAKE` and `CLAIM` the last of `discards` is on offer; in no other phase is any."""

    def __init__(
        self,
        rules: Rules,
        deal: Deal,
        hands: list[int],
        stock: list[int],
        discards: list[int],
        table: Table,
        turn: int,
        phase: int,
        reshuffles_used: int,
        yet_to_play: int,
    ) -> None:
        self.rules: Final = rules
        self.deal: Final = deal
        self.hands: Final = hands
        self.stock = stock
        self.discards = discards
        self.table = table
        self.turn = turn
        self.phase = phase
        self.reshuffles_used = reshuffles_used
        # A bit for each player who has not yet finished a turn in this deal.
        self.yet_to_play = yet_to_play
        # Who threw the card that is asked about, in `CLAIM`.
        self.discarder = NOBODY
        self.opened_this_turn = False
        # That the latest move was a draw is public; the card that it drew is not.
        self.just_drew = False
        self.drawn = NO_CARD
        # What the last deal cost each player, in `OVER`.
        self.charges: list[int] | None = None

    def successor(self) -> "SevenBridgeState":
        """A copy for a move to work on. Only `hands` may be changed in place."""
        state = SevenBridgeState(
            self.rules,
            self.deal,
            self.hands.copy(),
            self.stock,
            self.discards,
            self.table,
            self.turn,
            self.phase,
            self.reshuffles_used,
            self.yet_to_play,
        )
        state.discarder = self.discarder
        state.opened_this_turn = self.opened_this_turn
        return state

    def to_act(self) -> int:
        return NOBODY if self.phase == OVER else self.turn

    def scores(self) -> list[int]:
        before, charges = self.deal.scores, self.charges
        if charges is None:
            return before
        return [score - charges[player] for player, score in enumerate(before)]

    def deal_number(self) -> int:
        return self.deal.number


def write_state(state: SevenBridgeState, out: Writer) -> None:
    out.number(state.deal.number)
    out.byte(state.deal.starter)
    for score in state.deal.scores:
        out.signed(score)
    for hand in state.hands:
        out.cards(hand)
    out.sequence(state.stock)
    out.sequence(state.discards)
    out.sequence(state.table.owners)
    for meld in state.table.melds:
        out.sequence(indexes(meld))
    out.byte(state.turn)
    out.byte(state.phase)
    out.byte(state.reshuffles_used)
    out.byte(state.yet_to_play)
    out.optional(state.discarder)
    out.flag(state.opened_this_turn)
    out.flag(state.just_drew)
    out.optional(state.drawn)
    for charge in state.charges or []:
        out.number(charge)


def read_state(rules: Rules, reader: Reader) -> SevenBridgeState:
    players = rules.players
    number = reader.number()
    starter = reader.below(players, "the starter")
    deal = Deal(number, starter, [reader.signed() for _ in range(players)])
    hands = [reader.cards() for _ in range(players)]
    stock = reader.sequence(JOKER, "a card of the stock")
    discards = reader.sequence(JOKER, "a discard")
    owners = reader.sequence(players, "a meld's owner")
    table = Table([_read_meld(reader) for _ in owners], owners)
    turn = reader.below(players, "the turn")
    phase = reader.below(len(PHASES), "the phase")
    reshuffles_used = reader.below(rules.reshuffles + 1, "the number of reshuffles used")
    yet_to_play = reader.below(1 << players, "who is yet to play")
    state = SevenBridgeState(
        rules, deal, hands, stock, discards, table, turn, phase, reshuffles_used, yet_to_play
    )
    state.discarder = reader.optional(players, "the discarder")
    state.opened_this_turn = reader.flag()
    state.just_drew = reader.flag()
    state.drawn = reader.optional(JOKER, "the card drawn")
    if phase == OVER:
        state.charges = [reader.number() for _ in range(players)]
    return state


def _read_meld(reader: Reader) -> int:
    meld = 0
    for card in reader.sequence(JOKER, "a card of a meld"):
        meld |= 1 << card
    return meld
