"""The terms that a game is played under, and whose cards are whose."""

from typing import Final

from cardrules.authoring.match_rules import MatchRules
from cardrules.core.cards import BY_SUIT, NO_CARDS, joined, jokers
from cardrules.core.options import Number, Settings
from cardrules.core.text import Text
from cardrules.games.yubokumin.rules.flips import USUAL_ANCHORS, Flipping
from cardrules.games.yubokumin.rules.grid import LARGEST_TABLE
from cardrules.games.yubokumin.rules.tiles import of_suits

JOKERS_EACH: Final = Number(
    "jokers_each",
    Text("Jokers each", "ジョーカーの枚数"),
    Text("How many jokers each player starts with.", "各プレイヤーが最初に持つジョーカーの枚数。"),
    default=1,
    low=0,
    high=1,
)
TABLE_SIZE: Final = Number(
    "table_size",
    Text("Table size", "場の広さ"),
    Text(
        "All cards must fit in a square of this many cells a side. 56 is no limit at all.",
        "すべての札が、一辺がこのマス数の正方形に収まらなければならない。56なら制限なし。",
    ),
    default=8,
    low=8,
    high=LARGEST_TABLE,
)

_SUITS_BY_PLAYERS: Final = {2: ["SC", "HD"], 3: ["S", "H", "D"], 4: ["S", "H", "C", "D"]}
_CARDS_OF: Final = {suits: of_suits(suits) for suits in ("S", "H", "D", "C", "SC", "HD")}


class Rules(MatchRules):
    def __init__(self, settings: Settings) -> None:
        super().__init__(settings, BY_SUIT, NO_CARDS)
        self.table_size: Final = settings.number(TABLE_SIZE)
        # By player: the letters of their suits, and the cards of those.
        self.suits: Final = _SUITS_BY_PLAYERS[self.players]
        self.own_cards: Final = [_CARDS_OF[suits] for suits in self.suits]
        wild = jokers(settings.number(JOKERS_EACH))
        self.first_hands: Final = [joined(cards, wild) for cards in self.own_cards]
        for hand in self.first_hands:
            self.cards = joined(self.cards, hand)

        # What house rules may adjust.
        self.anchors = USUAL_ANCHORS
        self.flipping = Flipping()
        self.teams = [[player] for player in range(self.players)]
        self.team_names: list[Text] = []
