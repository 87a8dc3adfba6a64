"""A game at one moment."""

from enum import Enum
from typing import Final

from cardrules.core.cards import (
    NO_CARD,
    Card,
    CardSet,
    Deck,
    cards_in,
    has,
    joined,
    with_card,
    without,
    without_card,
)
from cardrules.core.players import NOBODY
from cardrules.games.battle_line_tactics.rules.cards import (
    ALL_TROOPS,
    DECK,
    FOG,
    MUD,
    PACK,
    TACTIC,
    TROOP,
    WILDS,
    Tactics,
    among,
    both,
    has_tactic,
    is_troop,
    tactic_count,
    tactics_in,
    together,
    with_tactic,
    without_tactic,
)
from cardrules.games.battle_line_tactics.rules.formations import strongest
from cardrules.games.battle_line_tactics.rules.limits import TacticsPlayed
from cardrules.games.battle_line_tactics.words.listing import Rules
from cardrules.line.rules.flags import Line, other, side_at
from cardrules.line.rules.formations import Strength
from cardrules.line.rules.state import SIDE_SIZE, LineState

FLAGS: Final = 9
MUD_SIZE: Final = 4
HAND_SIZE: Final = 7
SCOUT_DRAWS: Final = 3
LAST_PASS: Final = 2
BOTH_PASSED: Final = "BOTH_PASSED"

# The places where cards lie: the sides by `side_at`, the hands by `hand_of`, and the discards.
SIDES: Final = 2 * FLAGS
DISCARDS: Final = SIDES + 2
PLACES: Final = DISCARDS + 1
NOWHERE: Final = -1


def hand_of(player: int) -> int:
    return SIDES + player


class Phase(Enum):
    """A state stores a phase's place in this list."""

    PLAY = "PHASE_PLAY"
    DRAW = "PHASE_DRAW"
    SCOUT = "PHASE_SCOUT"
    RETURN = "PHASE_RETURN"
    END = "PHASE_END"
    OVER = "PHASE_OVER"


PHASES: Final = list(Phase)


class TacticsState(LineState):
    """`troops` and `tactics` have a set for each place, and `stocks` a deck for each back."""

    def __init__(
        self,
        rules: Rules,
        troops: list[CardSet],
        tactics: list[Tactics],
        stocks: list[list[Card]],
        line: Line,
        tactics_played: TacticsPlayed,
        turn: int = 0,
        phase: Phase = Phase.PLAY,
        scout_draws: int = 0,
        passes: int = 0,
    ) -> None:
        self.rules: Final = rules
        self.troops: Final = troops
        self.tactics = tactics
        self.stocks = stocks
        self.line = line
        self.tactics_played = tactics_played
        self.turn = turn
        self.phase = phase
        self.scout_draws = scout_draws
        self.passes = passes
        # The card that the latest move drew, for `drawer()`.
        self.drawn = NO_CARD

    def successor(self) -> "TacticsState":
        """A copy for a move to work on. All but `troops` is shared: replaced, never changed."""
        return TacticsState(
            self.rules,
            self.troops.copy(),
            self.tactics,
            self.stocks,
            self.line,
            self.tactics_played,
            self.turn,
            self.phase,
            self.scout_draws,
            self.passes,
        )

    def has(self, place: int, card: Card) -> bool:
        if is_troop(card):
            return has(self.troops[place], card)
        return has_tactic(self.tactics[place], card)

    def put(self, place: int, card: Card) -> None:
        if is_troop(card):
            self.troops[place] = with_card(self.troops[place], card)
        else:
            self.tactics = self.tactics.copy()
            self.tactics[place] = with_tactic(self.tactics[place], card)

    def remove(self, place: int, card: Card) -> None:
        if is_troop(card):
            self.troops[place] = without_card(self.troops[place], card)
        else:
            self.tactics = self.tactics.copy()
            self.tactics[place] = without_tactic(self.tactics[place], card)

    def cards_at(self, place: int) -> list[Card]:
        cards = cards_in(self.troops[place])
        if self.tactics[place]:
            cards += tactics_in(self.tactics[place])
        return cards

    def side_with(self, card: Card, player: int) -> int:
        """The player's side where the card lies, or `NOWHERE`."""
        for flag in range(FLAGS):
            if self.has(side_at(flag, player), card):
                return side_at(flag, player)
        return NOWHERE

    def tactics_at(self, flag: int) -> Tactics:
        return both(self.tactics[side_at(flag, 0)], self.tactics[side_at(flag, 1)])

    def only_sums_count(self, flag: int) -> bool:
        return has_tactic(self.tactics_at(flag), FOG)

    def size(self, flag: int) -> int:
        return MUD_SIZE if has_tactic(self.tactics_at(flag), MUD) else SIDE_SIZE

    def wilds(self, side: int) -> Tactics:
        return among(self.tactics[side], WILDS)

    def count(self, side: int) -> int:
        """The cards that take a place on the side, which FOG and MUD do not."""
        return PACK.count(self.troops[side]) + tactic_count(self.wilds(side))

    def is_complete(self, flag: int, player: int) -> bool:
        count = self.count(side_at(flag, player))
        return count >= SIDE_SIZE and count >= self.size(flag)

    def deck(self) -> Deck:
        return DECK

    def side(self, flag: int, player: int) -> CardSet:
        side = side_at(flag, player)
        return together(self.troops[side], self.wilds(side))

    def off_the_table(self) -> CardSet:
        available = without(ALL_TROOPS, self.troops[DISCARDS])
        for side in range(SIDES):
            available = without(available, self.troops[side])
        return available

    def strongest(self, flag: int, player: int, added: CardSet, available: CardSet) -> Strength:
        side, fog = side_at(flag, player), self.only_sums_count(flag)
        troops = joined(self.troops[side], added)
        return strongest(troops, self.wilds(side), self.size(flag), fog, available)

    def take(self, flag: int) -> None:
        super().take(flag)
        self.passes = 0
        if self.line.winner != NOBODY:
            self.phase = Phase.OVER
            self.scout_draws = 0

    def can_play_a_troop(self) -> bool:
        return self.troops[hand_of(self.turn)] != 0 and len(self.flags_with_room(self.turn)) > 0

    def hand_size(self) -> int:
        """Of the player whose turn it is."""
        hand = hand_of(self.turn)
        return PACK.count(self.troops[hand]) + tactic_count(self.tactics[hand])

    def cards_to_draw(self) -> int:
        return len(self.stocks[TROOP]) + len(self.stocks[TACTIC])

    def can_draw(self) -> bool:
        return self.cards_to_draw() > 0 and self.hand_size() < HAND_SIZE

    def is_mid_turn(self) -> bool:
        return self.phase is not Phase.PLAY and self.phase is not Phase.OVER

    def drawer(self) -> int:
        """Who moved last, if that move was a draw."""
        return self.turn if self.is_mid_turn() else other(self.turn)

    def is_decided(self) -> bool:
        return self.passes == LAST_PASS or self.line.winner != NOBODY

    def to_act(self) -> int:
        return NOBODY if self.phase is Phase.OVER else self.turn

    def winners(self) -> list[int]:
        return super().winners() if self.line.winner == NOBODY else [self.line.winner]

    def end_reason(self) -> str:
        return BOTH_PASSED if self.line.winner == NOBODY else self.line.end_reason()
