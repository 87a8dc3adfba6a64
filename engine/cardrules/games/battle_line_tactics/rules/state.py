"""A game at one moment, and what makes it consistent."""

from cardrules.core.cards import NO_CARD, Card, CardSet, joined, without
from cardrules.core.errors import Inconsistent
from cardrules.core.players import NOBODY, includes
from cardrules.core.text import Text
from cardrules.games.battle_line_tactics.rules.board_generated import TacticsAttributes
from cardrules.games.battle_line_tactics.rules.cards import (
    ALL_TROOPS,
    DECK,
    FOG,
    LEADERS,
    MUD,
    RUSES,
    TROOP,
    Back,
    MixedCards,
    Tactics,
    is_one_of,
)
from cardrules.games.battle_line_tactics.rules.formations import strongest
from cardrules.games.battle_line_tactics.rules.terms import (
    FLAGS,
    HAND_SIZE,
    LAST_PASS,
    MOST_TACTICS_PLAYED,
    MUD_SIZE,
    SCOUT_DRAWS,
    Phase,
)
from cardrules.line.rules.flags import NO_FLAG, other, player_of, side_at
from cardrules.line.rules.formations import Strength
from cardrules.line.rules.state import SIDE_SIZE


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

    def lies_at(self, flag: int, tactic: Card) -> bool:
        tactics = self.side_cards(flag, 0).tactics | self.side_cards(flag, 1).tactics
        return is_one_of(tactic, Tactics(tactics))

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

    def unplayed_specials(self) -> Text | None:
        is_any_left = self.tactics_stock or self.hands[0].tactics or self.hands[1].tactics
        return Text("tactics", "戦術カード") if is_any_left else None

    def is_mid_turn(self) -> bool:
        return self.phase is not Phase.PLAY and self.phase is not Phase.OVER

    def drawer(self) -> int:
        return self.turn if self.is_mid_turn() else other(self.turn)

    def is_decided(self) -> bool:
        return self.passes == LAST_PASS or self.line.winner != NOBODY

    def to_act(self) -> int:
        return NOBODY if self.phase is Phase.OVER else self.turn

    def end_reason(self) -> str:
        return "BOTH_PASSED" if self.line.winner == NOBODY else super().end_reason()


def verify(state: TacticsState) -> None:
    for side, cards in enumerate(state.sides):
        if cards.has_any(RUSES):
            name = DECK.names[next(card for card in cards.members() if is_one_of(card, RUSES))]
            raise Inconsistent(f"{name} cannot lie at a flag: once played, it is in the discards")
        player = player_of(side)
        if cards.has_any(LEADERS) and not includes(state.leader_played_by, player):
            raise Inconsistent(f"player {player} has a leader at a flag, but has played none")
    state.verify_flags(MUD_SIZE)
    held = state.hands[0].tactic_count() + state.hands[1].tactic_count()
    if max(state.tactics_played) + held + len(state.tactics_stock) > MOST_TACTICS_PLAYED:
        raise Inconsistent("tacticsPlayed counts more tactics than the game has")
    _verify_phase(state)
    if state.drawn != NO_CARD and not state.hands[state.drawer()].has(state.drawn):
        raise Inconsistent("the card received is not in the hand of the player who moved last")


def _verify_phase(state: TacticsState) -> None:
    phase = state.phase
    if (phase is Phase.OVER) != state.is_decided():
        raise Inconsistent("PHASE_OVER goes with a line that is won or with two passes")
    if phase is Phase.DRAW and not state.can_draw():
        raise Inconsistent(f"PHASE_DRAW needs a card to draw, and fewer than {HAND_SIZE} in hand")
    if not state.rules.tactics and phase in (Phase.SCOUT, Phase.RETURN):
        raise Inconsistent(f"{phase.value} needs the option tactics")
    if phase is Phase.SCOUT and not 0 < state.scout_draws <= state.cards_to_draw():
        raise Inconsistent(
            f"PHASE_SCOUT needs scoutDraws, from 1 to {SCOUT_DRAWS}, and as many cards to draw"
        )
    if phase is not Phase.SCOUT and state.scout_draws:
        raise Inconsistent("scoutDraws goes with PHASE_SCOUT only")
    if phase is Phase.RETURN and state.cards_to_return() <= 0:
        raise Inconsistent(f"PHASE_RETURN needs more than {HAND_SIZE} cards in hand")
    if phase is Phase.END:
        state.rules.claims.verify_waiting("no draw is due after the card, so the turn has ended")
