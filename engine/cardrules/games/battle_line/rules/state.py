"""A game of Battle Line at one moment, and what makes it consistent."""

from cardrules.core.cards import (
    BY_SUIT,
    NATURALS,
    NO_CARD,
    CardSet,
    joined,
    joker_count,
    only,
    outside,
    size,
)
from cardrules.core.errors import Inconsistent
from cardrules.core.players import NOBODY
from cardrules.core.text import Text
from cardrules.games.battle_line.rules.board_generated import BattleLineAttributes
from cardrules.games.battle_line.rules.terms import HAND_SIZE
from cardrules.line.rules.flags import side_at
from cardrules.line.rules.formations import Strength
from cardrules.line.rules.state import SIDE_SIZE


class BattleLineState(BattleLineAttributes):
    def side(self, flag: int, player: int) -> CardSet:
        return self.sides[side_at(flag, player)]

    def count(self, flag: int, player: int) -> int:
        return size(self.side(flag, player))

    def off_the_table(self) -> CardSet:
        available = NATURALS
        for side in self.sides:
            available = outside(available, side)
        return available

    def strongest(self, flag: int, player: int, added: CardSet, available: CardSet) -> Strength:
        return self.rules.formations.strongest(joined(self.side(flag, player), added), available)

    def unplayed_specials(self) -> Text | None:
        played = sum([joker_count(side) for side in self.sides])
        return Text("jokers", "ジョーカー") if played < joker_count(self.rules.cards) else None

    def is_mid_turn(self) -> bool:
        return self.played

    def to_act(self) -> int:
        return self.turn if self.line.winner == NOBODY else NOBODY


def verify(state: BattleLineState) -> None:
    state.verify_flags(SIDE_SIZE)
    if state.played:
        state.rules.claims.verify_waiting("played is true")
    if state.drawn != NO_CARD and BY_SUIT.lacking(state.hands[state.drawer()], only(state.drawn)):
        raise Inconsistent("the card received is not in the hand of the player who moved last")
    for player in range(2):
        _verify_hand(state, player)


def _verify_hand(state: BattleLineState, player: int) -> None:
    held = size(state.hands[player])
    to_draw = 1 if state.played and player == state.turn and state.stock else 0
    if held + to_draw > HAND_SIZE or (held + to_draw == 0 and state.line.winner == NOBODY):
        counting = ", counting the one about to be drawn" if to_draw else ""
        raise Inconsistent(
            f"player {player} holds {held + to_draw} cards{counting}; a hand has 1 to {HAND_SIZE}"
        )
