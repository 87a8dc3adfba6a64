"""A game at one moment."""

from typing import Final

from cardrules.core.cards import Card, CardSet, joined, without
from cardrules.core.players import NOBODY, includes
from cardrules.games.battle_line_tactics.rules.board_generated import TacticsAttributes
from cardrules.games.battle_line_tactics.rules.cards import (
    ALL_TROOPS,
    FOG,
    LEADERS,
    MUD,
    TROOP,
    Back,
    MixedCards,
    is_one_of,
)
from cardrules.games.battle_line_tactics.rules.formations import strongest
from cardrules.games.battle_line_tactics.rules.terms import (
    FLAGS,
    HAND_SIZE,
    LAST_PASS,
    MUD_SIZE,
    Phase,
)
from cardrules.line.rules.flags import NO_FLAG, other, side_at
from cardrules.line.rules.formations import Strength
from cardrules.line.rules.state import SIDE_SIZE

BOTH_PASSED: Final = "BOTH_PASSED"


class TacticsState(TacticsAttributes):
    def side_cards(self, flag: int, player: int) -> MixedCards:
        """All that lies on the player's side of the flag, FOG and MUD too."""
        return self.sides[side_at(flag, player)]

    def flag_with(self, card: Card, player: int) -> int:
        """The flag where the card lies on the player's side, or `NO_FLAG`."""
        for flag in range(FLAGS):
            if self.side_cards(flag, player).has(card):
                return flag
        return NO_FLAG

    def lies_at(self, flag: int, card: Card) -> bool:
        return self.side_cards(flag, 0).has(card) or self.side_cards(flag, 1).has(card)

    def only_sums_count(self, flag: int) -> bool:
        return self.lies_at(flag, FOG)

    def size(self, flag: int) -> int:
        return MUD_SIZE if self.lies_at(flag, MUD) else SIDE_SIZE

    def side(self, flag: int, player: int) -> CardSet:
        cards = self.side_cards(flag, player)
        return MixedCards(cards.troops, cards.wilds()).as_set()

    def count(self, flag: int, player: int) -> int:
        return self.side_cards(flag, player).places

    def off_the_table(self) -> CardSet:
        available = without(ALL_TROOPS, self.discards.troops)
        for side in self.sides:
            available = without(available, side.troops)
        return available

    def strongest(self, flag: int, player: int, added: CardSet, available: CardSet) -> Strength:
        cards, fog = self.side_cards(flag, player), self.only_sums_count(flag)
        troops = joined(cards.troops, added)
        return strongest(troops, cards.wilds(), self.size(flag), fog, available)

    def take(self, flag: int) -> None:
        super().take(flag)
        self.passes = 0
        if self.line.winner != NOBODY:
            self.phase = Phase.OVER
            self.scout_draws = 0

    def hand(self) -> MixedCards:
        """The hand of the player whose turn it is."""
        return self.hands[self.turn]

    def can_play_a_troop(self) -> bool:
        return self.hand().troops != 0 and len(self.flags_with_room(self.turn)) > 0

    def is_ahead_in_tactics(self, player: int) -> bool:
        return self.tactics_played[player] > self.tactics_played[other(player)]

    def may_use(self, player: int, tactic: Card) -> bool:
        """The two limits on tactics: never two more than the other player, and one leader each."""
        is_second_leader = is_one_of(tactic, LEADERS) and includes(self.leader_played_by, player)
        return not self.is_ahead_in_tactics(player) and not is_second_leader

    def stock_of(self, back: Back) -> list[Card]:
        return self.stock if back == TROOP else self.tactics_stock

    def cards_to_draw(self) -> int:
        return len(self.stock) + len(self.tactics_stock)

    def can_draw(self) -> bool:
        return self.cards_to_draw() > 0 and self.hand().size() < HAND_SIZE

    def cards_to_return(self) -> int:
        return self.hand().size() - HAND_SIZE

    def is_mid_turn(self) -> bool:
        return self.phase is not Phase.PLAY and self.phase is not Phase.OVER

    def drawer(self) -> int:
        return self.turn if self.is_mid_turn() else other(self.turn)

    def is_decided(self) -> bool:
        return self.passes == LAST_PASS or self.line.winner != NOBODY

    def to_act(self) -> int:
        return NOBODY if self.phase is Phase.OVER else self.turn

    def end_reason(self) -> str:
        return BOTH_PASSED if self.line.winner == NOBODY else super().end_reason()
