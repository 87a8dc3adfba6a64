"""The terms that a game is played under, and the phases of a turn."""

from enum import Enum
from typing import Final

from cardrules.core.options import Settings, Switch
from cardrules.core.text import Text
from cardrules.games.battle_line_tactics.rules.cards import ALL_CARDS, ALL_TROOPS, DECK, EMPTY
from cardrules.line.rules.claims import Claims
from cardrules.line.rules.flags import open_line
from cardrules.line.rules.terms import CARDS_GROUP, LineRules

FLAGS: Final = 9
MUD_SIZE: Final = 4
HAND_SIZE: Final = 7
SCOUT_DRAWS: Final = 3
LAST_PASS: Final = 2
# A position may count up to ten tactics that it does not show, and ten more can follow.
MOST_TACTICS_PLAYED: Final = 20
EMPTY_SIDES: Final = [EMPTY] * (2 * FLAGS)
OPEN_LINE: Final = open_line(FLAGS)

TACTICS: Final = Switch(
    "tactics",
    Text("Tactics cards", "戦術カード"),
    Text(
        "The ten tactics cards are in the game, in a deck of their own.",
        "10枚の戦術カードを、部隊カードとは別の山札にして使う。",
    ),
    default=True,
    group=CARDS_GROUP,
)


class Phase(Enum):
    """A state stores a phase's place in this list."""

    PLAY = "PHASE_PLAY"
    DRAW = "PHASE_DRAW"
    SCOUT = "PHASE_SCOUT"
    RETURN = "PHASE_RETURN"
    END = "PHASE_END"
    OVER = "PHASE_OVER"


class Rules(LineRules):
    def __init__(self, settings: Settings, claims: Claims) -> None:
        self.tactics: Final = settings.switch(TACTICS)
        super().__init__(settings, DECK, ALL_CARDS if self.tactics else ALL_TROOPS)
        self.required_cards = self.cards
        self.claims = claims
