"""The basic game's options, and the terms and parts that a match is played with."""

from collections.abc import Callable
from enum import Enum, auto
from typing import Any, Final

from cardrules.authoring.match_rules import MatchRules
from cardrules.core.cards import NATURALS, NO_CARDS, joined, jokers, only
from cardrules.core.options import Number, Settings
from cardrules.core.text import Text
from cardrules.games.daifugo.rules import groups
from cardrules.games.daifugo.rules.cards import DECK
from cardrules.games.daifugo.rules.faces import NATURAL_FACES
from cardrules.games.daifugo.rules.parts import Dealing, Placing, Shapes, Tax

MOST_PLAYERS: Final = 6
MOST_JOKERS: Final = 2
MOST_DEALS: Final = 1000
MOST_POINTS: Final = 1_000_000
USUAL_LEAD_CARD: Final = "3C"
NO_CARDS_EACH: Final = [NO_CARDS] * MOST_PLAYERS

JOKERS: Final = Number(
    "jokers",
    Text("Jokers", "ジョーカーの枚数"),
    Text("How many jokers join the 52 cards.", "52枚に加えるジョーカーの枚数。"),
    default=1,
    low=0,
    high=MOST_JOKERS,
    group=groups.MATCH,
)
DEALS: Final = Number(
    "deals",
    Text("Deals", "ラウンド数"),
    Text("How many deals a match has.", "1試合で行うラウンドの数。"),
    default=4,
    low=1,
    high=MOST_DEALS,
    aliases=("回戦", "rounds"),
    group=groups.MATCH,
)


class Phase(Enum):
    PLAY = auto()
    TAX = auto()
    OVER = auto()
    # The latest play asks its player for another move.
    EFFECT = auto()


# States store a phase's place here.
PHASES: Final = list(Phase)
PHASE_NAMES: Final[tuple[str, ...]] = tuple([f"PHASE_{phase.name}" for phase in PHASES])


class Rules(MatchRules):
    """A house rule may change any term, or replace any part, in `adjust`."""

    def __init__(self, settings: Settings) -> None:
        self.deck: Final = joined(NATURALS, jokers(settings.number(JOKERS)))
        super().__init__(settings, DECK, self.deck)
        self.deals: Final = settings.number(DEALS)

        self.jokers_are_wild = False
        # The faces that a sequence may cover.
        self.sequence_faces = NATURAL_FACES
        self.sequences_have_effects = False
        self.jokers_have_effects = True
        self.passes_outlast_a_play = False
        self.last_player_is_asked = False
        self.has_tax = True
        # No smaller play changes the order of strength for longer than a trick.
        self.smallest_revolution = 3
        self.lead_card = only(DECK.find(USUAL_LEAD_CARD))
        # By place: one for each player who finished behind.
        self.points = list(range(settings.players - 1, -1, -1))

        self.shapes: Final = Shapes()
        self.dealing: Final = Dealing()
        self.tax: Final = Tax()
        self.placing: Final = Placing()
        # Whether play goes against the order of the seats, in a state.
        self.is_play_reversed: Callable[[Any], bool] | None = None

        # The rules in force that are a `Lock`, a `FollowUp`, and by its effect, a `CardEffect`.
        self.locks: Final[list[Any]] = []
        self.follow_ups: Final[list[Any]] = []
        self.effect_rows: Final[dict[str, list[Any]]] = {}
        # The rows that the table has stated for itself, in its order.
        self.own_rows: list[Any] = []
