"""A game of Battle Line at one moment, its bytes, and what makes it consistent."""

from typing import Final

from cardrules.core.binary import Reader, Writer
from cardrules.core.cards import (
    BY_SUIT,
    JOKER,
    NATURALS,
    NO_CARD,
    Card,
    CardSet,
    Deck,
    joined,
    only,
    outside,
    size,
)
from cardrules.core.errors import Inconsistent
from cardrules.core.piles import CardCount
from cardrules.core.players import NOBODY
from cardrules.games.battle_line.rules.formations import strongest
from cardrules.games.battle_line.words.listing import Rules
from cardrules.line.rules.flags import Line, other, read_line, side_at
from cardrules.line.rules.formations import Strength
from cardrules.line.rules.state import SIDE_SIZE, LineState

FLAGS: Final = 7
HAND_SIZE: Final = 6


class BattleLineState(LineState):
    """`sides` goes by `side_at`."""

    def __init__(
        self,
        rules: Rules,
        hands: list[CardSet],
        stock: list[Card],
        sides: list[CardSet],
        line: Line,
        turn: int,
        played: bool = False,
        drawn: Card = NO_CARD,
    ) -> None:
        self.rules: Final = rules
        self.hands: Final = hands
        self.stock = stock
        self.sides: Final = sides
        self.line = line
        self.turn = turn
        self.played = played
        # The card that the latest move drew, for the player who is not to act.
        self.drawn = drawn

    def successor(self) -> "BattleLineState":
        """A copy for a move to work on. The stock is shared, so it is replaced, never changed."""
        hands, sides = self.hands.copy(), self.sides.copy()
        return BattleLineState(
            self.rules, hands, self.stock, sides, self.line, self.turn, self.played
        )

    def side(self, flag: int, player: int) -> CardSet:
        return self.sides[side_at(flag, player)]

    def is_complete(self, flag: int, player: int) -> bool:
        return size(self.side(flag, player)) == SIDE_SIZE

    def deck(self) -> Deck:
        return BY_SUIT

    def off_the_table(self) -> CardSet:
        available = NATURALS
        for side in self.sides:
            available = outside(available, side)
        return available

    def strongest(self, flag: int, player: int, added: CardSet, available: CardSet) -> Strength:
        return strongest(joined(self.side(flag, player), added), available)

    def is_mid_turn(self) -> bool:
        return self.played

    def to_act(self) -> int:
        return self.turn if self.line.winner == NOBODY else NOBODY

    def winners(self) -> list[int]:
        return [self.line.winner]

    def end_reason(self) -> str:
        return self.line.end_reason()


def write_state(state: BattleLineState, out: Writer) -> None:
    for hand in state.hands:
        out.cards(hand)
    out.card_list(state.stock)
    for side in state.sides:
        out.cards(side)
    state.line.write(out)
    out.byte(state.turn)
    out.flag(state.played)
    out.optional(state.drawn)


def read_state(rules: Rules, reader: Reader) -> BattleLineState:
    hands = [reader.cards(), reader.cards()]
    stock = reader.card_list(JOKER + 1, "a card of the stock")
    sides = [reader.cards() for _ in range(2 * FLAGS)]
    line = read_line(reader, FLAGS)
    turn = reader.below(2, "the turn")
    played = reader.flag()
    drawn = reader.optional_card(JOKER + 1, "the card drawn")
    return BattleLineState(rules, hands, stock, sides, line, turn, played, drawn)


def verify(state: BattleLineState) -> None:
    count = CardCount(BY_SUIT)
    for cards in state.hands + state.sides:
        count.add(cards)
    count.add_each(state.stock)
    count.require_whole_deck(0, 2 if state.rules.jokers else 0)
    state.line.verify_one_winner()
    if state.played and not state.rules.claims.waits_for_end():
        raise Inconsistent("played is true only with the option manual_claims")
    last_to_move = state.hands[other(state.turn)]
    if state.drawn != NO_CARD and BY_SUIT.lacking(last_to_move, only(state.drawn)):
        raise Inconsistent("the card received is not in the hand of the player who moved last")
    for player in range(2):
        _verify_hand(state, player)
    for flag in range(FLAGS):
        _verify_flag(state, flag)


def _verify_hand(state: BattleLineState, player: int) -> None:
    held = size(state.hands[player])
    to_draw = 1 if state.played and player == state.turn and state.stock else 0
    if held + to_draw > HAND_SIZE or (held + to_draw == 0 and state.line.winner == NOBODY):
        counting = ", counting the one about to be drawn" if to_draw else ""
        raise Inconsistent(
            f"player {player} holds {held + to_draw} cards{counting}; a hand has 1 to {HAND_SIZE}"
        )


def _verify_flag(state: BattleLineState, flag: int) -> None:
    count_0, count_1 = size(state.side(flag, 0)), size(state.side(flag, 1))
    if count_0 > SIDE_SIZE or count_1 > SIDE_SIZE:
        raise Inconsistent(f"a side of flag {flag} has more than {SIDE_SIZE} cards")
    state.line.verify_first_complete(flag, count_0 == SIDE_SIZE, count_1 == SIDE_SIZE)
