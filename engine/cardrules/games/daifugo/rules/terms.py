"""The basic game's options, and the rules that a choice of all options resolves to."""

from typing import Final

from cardrules.core.cards import NATURALS, joined, jokers, only
from cardrules.core.options import Number, Settings
from cardrules.core.text import Text
from cardrules.games.daifugo.rules import groups
from cardrules.games.daifugo.rules.cards import DECK
from cardrules.games.daifugo.rules.faces import NATURAL_FACES
from cardrules.games.daifugo.rules.hooks import Demand, Hooks
from cardrules.house.layout import Layout
from cardrules.house.rule import RuleBook

MOST_PLAYERS: Final = 6
MOST_JOKERS: Final = 2
MOST_DEALS: Final = 1000
# A thousand deals of this, and a score carried over, still fit an int32.
MOST_POINTS: Final = 1_000_000
USUAL_LEAD_CARD: Final = "3C"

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
    group=groups.MATCH,
)


class Rules:
    def __init__(self, settings: Settings, book: RuleBook) -> None:
        self.settings: Final = settings
        self.players: Final = settings.players
        self.deals: Final = settings.number(DEALS)
        self.deck: Final = joined(NATURALS, jokers(settings.number(JOKERS)))

        # The terms of the basic game. A house rule may change them in `adjust`.
        self.jokers_are_wild = False
        # The faces that a sequence may cover.
        self.sequence_faces = NATURAL_FACES
        self.sequences_have_effects = False
        self.jokers_have_effects = True
        self.passes_outlast_a_play = False
        self.last_player_is_asked = False
        self.has_tax = True
        self.lead_card = only(DECK.find(USUAL_LEAD_CARD))
        # By place: one for each player who finished behind.
        self.points = list(range(settings.players - 1, -1, -1))

        self.book: Final = book
        self.house: Final = Hooks(book.answering(settings))
        self.layout: Final = Layout(book, settings)
        demands = [rule for rule in book.rules if isinstance(rule, Demand)]
        self.demands: Final = [rule for rule in demands if rule.is_on(settings)]
        for rule in self.house.adjust:
            rule.adjust(self)
