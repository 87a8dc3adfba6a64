"""The terms that a match is played under, which house rules may adjust."""

from enum import Enum
from typing import Any, Final

from cardrules.authoring.match_rules import MatchRules
from cardrules.core.cards import BY_SUIT, NATURALS
from cardrules.core.notation import LARGEST_NUMBER
from cardrules.core.options import Group, Number, Settings
from cardrules.core.speech import Detail
from cardrules.core.text import Text
from cardrules.games.seven_bridge.rules.moves import SevenBridgeMove
from cardrules.games.seven_bridge.rules.runs import USUAL_RUNS
from cardrules.games.seven_bridge.rules.wilds import Wilds

# Totals stop here, so that each fits its message. No dealt match comes near it.
LARGEST_SCORE: Final = LARGEST_NUMBER

# The headings under which a form shows the options.
MELD_OPTIONS: Final = Group("melds", Text("Melds and going out", "メルドと上がり"))
CLAIM_OPTIONS: Final = Group("claims", Text("Pon and chi", "ポンとチー"))
SCORING_OPTIONS: Final = Group("scoring", Text("Scoring", "得点"))

DEALS: Final = Number(
    "deals",
    Text("Deals", "ラウンド数"),
    Text("How many deals a match has.", "1ゲームで行うラウンドの数。"),
    default=1,
    low=1,
    high=1000,
    aliases=("回戦", "rounds"),
)
RESHUFFLES: Final = Number(
    "reshuffles",
    Text("Reshuffles", "山札の作り直し"),
    Text(
        "How often in each deal the discards become a new stock. After that, a draw from an "
        "empty stock ends the deal.",
        "1ラウンドで捨て札を山札に戻せる回数。使い切った後に空の山札から引くと流局になる。",
    ),
    default=2,
    low=0,
    high=10,
    aliases=("やまふだ",),
)


class Phase(Enum):
    """Saved states hold a phase's place in this order."""

    TAKE = "PHASE_TAKE"
    PLAY = "PHASE_PLAY"
    CLAIM = "PHASE_CLAIM"
    OVER = "PHASE_OVER"


class Goal:
    """What ends a match before its last deal, with `end_reason`. The basic game has nothing."""

    end_reason = ""

    def reached(self, scores: list[int]) -> Detail | None:
        """If these totals end the match, the sentence that says why."""
        return None


class Rules(MatchRules):
    def __init__(self, settings: Settings, offering: Any) -> None:
        super().__init__(settings, BY_SUIT, NATURALS)
        self.required_cards = NATURALS
        self.deals: Final = settings.number(DEALS)
        self.reshuffles: Final = settings.number(RESHUFFLES)

        # What house rules may adjust.
        self.runs = USUAL_RUNS
        self.wilds = Wilds()
        self.goal = Goal()
        # An `Offering`. Its type is not named here, as offers.py is built on these terms.
        self.offering = offering
        # The moves that house rules add, each with a `HouseVerb`.
        self.house_moves: list[SevenBridgeMove] = []
        # Whether a player who cannot pon is asked about a discard all the same.
        self.asks_everyone = False
        # What each card in play costs when it is left in a hand: each suit from the ace up.
        self.costs = [10, 2, 3, 4, 5, 6, 20, 8, 9, 10, 10, 10, 10] * 4
        # Whether cards may cost far more than that, so that a position may have larger charges.
        self.has_high_charges = False

    def highest_charge(self) -> int:
        """More than the whole deck costs, with every multiplier."""
        return 5_000_000 if self.has_high_charges else 20_000

    def after(self, player: int) -> int:
        return player + 1 if player + 1 < self.players else 0

    def before(self, player: int) -> int:
        return player - 1 if player else self.players - 1
