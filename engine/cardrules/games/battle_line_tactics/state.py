"""A game at one moment."""

from typing import Final

from cardrules.core.bits import bit_count, indexes
from cardrules.core.cards import NO_CARD
from cardrules.core.players import NOBODY
from cardrules.core.protocol import State
from cardrules.games.battle_line_tactics.cards import MUD_BIT, TROOPS, WILD_BITS
from cardrules.games.battle_line_tactics.options import Rules
from cardrules.line.flags import line_winner

FLAGS: Final = 9
SIDE_SIZE: Final = 3
MUD_SIZE: Final = 4
HAND_SIZE: Final = 7
SCOUT_DRAWS: Final = 3
LAST_PASS: Final = 2

# The places where cards lie: side `2 * flag + player`, hand `HANDS + player`, and the discards.
HANDS: Final = 18
DISCARDS: Final = 20
PLACES: Final = 21
NOWHERE: Final = -1

PLAYING: Final = 0
DRAWING: Final = 1
SCOUTING: Final = 2
RETURNING: Final = 3
ENDING: Final = 4
OVER: Final = 5
PHASES: Final = (
    "PHASE_PLAY",
    "PHASE_DRAW",
    "PHASE_SCOUT",
    "PHASE_RETURN",
    "PHASE_END",
    "PHASE_OVER",
)


class TacticsState(State):
    """`troops` and `tactics` have a set for each place, and `stocks` has the two decks."""

    def __init__(
        self,
        rules: Rules,
        troops: list[int],
        tactics: list[int],
        stocks: list[list[int]],
        owners: list[int],
        first_complete: list[int],
        tactics_played: list[int],
    ) -> None:
        self.rules: Final = rules
        self.troops: Final = troops
        self.tactics: Final = tactics
        self.stocks: Final = stocks
        self.owners: Final = owners
        self.first_complete: Final = first_complete
        self.tactics_played: Final = tactics_played
        # The players who have played a leader, as bits.
        self.leaders = 0
        self.turn = 0
        self.phase = PLAYING
        self.scout_draws = 0
        self.passes = 0
        # The card that the latest move drew, for `drawer()`.
        self.drawn = NO_CARD

    def successor(self) -> "TacticsState":
        """A copy for a move to work on. The decks are shared, so they are replaced, not changed."""
        state = TacticsState(
            self.rules,
            self.troops.copy(),
            self.tactics.copy(),
            self.stocks.copy(),
            self.owners.copy(),
            self.first_complete.copy(),
            self.tactics_played.copy(),
        )
        state.leaders = self.leaders
        state.turn = self.turn
        state.phase = self.phase
        state.scout_draws = self.scout_draws
        state.passes = self.passes
        return state

    def has(self, place: int, card: int) -> bool:
        if card < TROOPS:
            return self.troops[place] >> card & 1 == 1
        return self.tactics[place] >> card - TROOPS & 1 == 1

    def toggle(self, place: int, card: int) -> None:
        """Takes the card from a place that has it, or puts it in one that has not."""
        if card < TROOPS:
            self.troops[place] ^= 1 << card
        else:
            self.tactics[place] ^= 1 << card - TROOPS

    def cards_at(self, place: int) -> list[int]:
        cards = indexes(self.troops[place])
        if self.tactics[place]:
            cards += [TROOPS + bit for bit in indexes(self.tactics[place])]
        return cards

    def side_with(self, card: int, player: int) -> int:
        """The player's side where the card lies, or `NOWHERE`."""
        for side in range(player, HANDS, 2):
            if self.has(side, card):
                return side
        return NOWHERE

    def tactics_at(self, flag: int) -> int:
        return self.tactics[2 * flag] | self.tactics[2 * flag + 1]

    def size(self, flag: int) -> int:
        """How many cards complete a side of the flag."""
        return MUD_SIZE if self.tactics_at(flag) & MUD_BIT else SIDE_SIZE

    def count(self, side: int) -> int:
        """The cards that take a place on the side, which FOG and MUD do not."""
        wilds = self.tactics[side] & WILD_BITS
        return bit_count(self.troops[side]) + (bit_count(wilds) if wilds else 0)

    def is_complete(self, flag: int, player: int) -> bool:
        return self.count(2 * flag + player) >= self.size(flag)

    def hand_size(self) -> int:
        """Of the player whose turn it is."""
        hand = HANDS + self.turn
        return bit_count(self.troops[hand]) + bit_count(self.tactics[hand])

    def cards_to_draw(self) -> int:
        return len(self.stocks[0]) + len(self.stocks[1])

    def can_draw(self) -> bool:
        return self.cards_to_draw() > 0 and self.hand_size() < HAND_SIZE

    def is_mid_turn(self) -> bool:
        return self.phase != PLAYING and self.phase != OVER

    def drawer(self) -> int:
        """Who moved last, if that move was a draw."""
        return self.turn if self.is_mid_turn() else 1 - self.turn

    def is_decided(self) -> bool:
        return self.passes == LAST_PASS or line_winner(self.owners) != NOBODY

    def to_act(self) -> int:
        return NOBODY if self.phase == OVER else self.turn

    def scores(self) -> list[int]:
        return [self.owners.count(0), self.owners.count(1)]

    def winners(self) -> list[int]:
        winner = line_winner(self.owners)
        return super().winners() if winner == NOBODY else [winner]
