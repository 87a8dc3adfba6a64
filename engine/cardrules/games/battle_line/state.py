"""A game of Battle Line at one moment, its bytes, and what makes it consistent."""

from typing import Final

from cardrules.core.binary import Reader, Writer
from cardrules.core.cards import BY_SUIT, JOKER, NO_CARD, size
from cardrules.core.errors import Inconsistent
from cardrules.core.piles import CardCount
from cardrules.core.players import NOBODY
from cardrules.core.protocol import State
from cardrules.games.battle_line.options import Rules
from cardrules.line.flags import line_winner, verify_first_complete, verify_one_winner

FLAGS: Final = 7
SIDE_SIZE: Final = 3
HAND_SIZE: Final = 6


class BattleLineState(State):
    """`sides` has player 0's side and then player 1's, flag after flag."""

    def __init__(
        self,
        rules: Rules,
        hands: list[int],
        stock: list[int],
        sides: list[int],
        owners: list[int],
        first_complete: list[int],
        turn: int,
        played: bool,
        drawn: int,
        winner: int,
    ) -> None:
        self.rules: Final = rules
        self.hands: Final = hands
        self.stock = stock
        self.sides: Final = sides
        self.owners: Final = owners
        self.first_complete: Final = first_complete
        self.turn = turn
        self.played = played
        # The card that the latest move drew, for the player who is not to act.
        self.drawn = drawn
        self.winner = winner

    def successor(self) -> "BattleLineState":
        """A copy for a move to work on. The stock is shared, so it is replaced, never changed."""
        return BattleLineState(
            self.rules,
            self.hands.copy(),
            self.stock,
            self.sides.copy(),
            self.owners.copy(),
            self.first_complete.copy(),
            self.turn,
            self.played,
            NO_CARD,
            self.winner,
        )

    def side(self, flag: int, player: int) -> int:
        return self.sides[2 * flag + player]

    def is_complete(self, flag: int, player: int) -> bool:
        return size(self.side(flag, player)) == SIDE_SIZE

    def to_act(self) -> int:
        return self.turn if self.winner == NOBODY else NOBODY

    def scores(self) -> list[int]:
        return [self.owners.count(0), self.owners.count(1)]

    def winners(self) -> list[int]:
        return [self.winner]


def write_state(state: BattleLineState, out: Writer) -> None:
    for hand in state.hands:
        out.cards(hand)
    out.sequence(state.stock)
    for side in state.sides:
        out.cards(side)
    for flag in range(FLAGS):
        out.optional(state.owners[flag])
        out.optional(state.first_complete[flag])
    out.byte(state.turn)
    out.flag(state.played)
    out.optional(state.drawn)


def read_state(rules: Rules, reader: Reader) -> BattleLineState:
    hands = [reader.cards(), reader.cards()]
    stock = reader.sequence(JOKER + 1, "a card of the stock")
    sides = [reader.cards() for _ in range(2 * FLAGS)]
    owners: list[int] = []
    first_complete: list[int] = []
    for _ in range(FLAGS):
        owners.append(reader.optional(2, "a flag's owner"))
        first_complete.append(reader.optional(2, "who completed a flag first"))
    turn = reader.below(2, "the turn")
    played = reader.flag()
    drawn = reader.optional(JOKER + 1, "the card drawn")
    return BattleLineState(
        rules, hands, stock, sides, owners, first_complete, turn, played, drawn, line_winner(owners)
    )


def verify(state: BattleLineState) -> None:
    count = CardCount(BY_SUIT)
    for cards in state.hands + state.sides:
        count.add(cards)
    count.add_each(state.stock)
    count.require_whole_deck(0, 2 if state.rules.jokers else 0)
    verify_one_winner(state.owners)
    if state.played and not state.rules.manual_claims:
        raise Inconsistent("played is true only with the option manual_claims")
    if state.drawn != NO_CARD and BY_SUIT.lacking(state.hands[1 - state.turn], 1 << state.drawn):
        raise Inconsistent("the card received is not in the hand of the player who moved last")
    for player in range(2):
        _verify_hand(state, player)
    for flag in range(FLAGS):
        _verify_flag(state, flag)


def _verify_hand(state: BattleLineState, player: int) -> None:
    held = size(state.hands[player])
    to_draw = 1 if state.played and player == state.turn and state.stock else 0
    if held + to_draw > HAND_SIZE or (held + to_draw == 0 and state.winner == NOBODY):
        counting = ", counting the one about to be drawn" if to_draw else ""
        raise Inconsistent(
            f"player {player} holds {held + to_draw} cards{counting}; a hand has 1 to {HAND_SIZE}"
        )


def _verify_flag(state: BattleLineState, flag: int) -> None:
    count_0, count_1 = size(state.side(flag, 0)), size(state.side(flag, 1))
    if count_0 > SIDE_SIZE or count_1 > SIDE_SIZE:
        raise Inconsistent(f"a side of flag {flag} has more than {SIDE_SIZE} cards")
    owner, first = state.owners[flag], state.first_complete[flag]
    verify_first_complete(flag, owner, first, count_0 == SIDE_SIZE, count_1 == SIDE_SIZE)
