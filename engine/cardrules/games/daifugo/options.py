"""Daifugō's options and presets, and what the game listing says of it."""

from typing import Final

from cardrules.core.cards import JOKER, NATURALS
from cardrules.core.options import BASIC, Number, Preset, Settings, Switch
from cardrules.core.protocol import Listing
from cardrules.core.text import Text
from cardrules.games.daifugo.cards import DECK, NATURAL_FACES
from cardrules.games.daifugo.refusals import CODES

MOST_PLAYERS: Final = 6
MOST_JOKERS: Final = 2

JOKERS: Final = Number(
    "jokers",
    Text("Jokers", "ジョーカーの枚数"),
    Text("How many jokers join the 52 cards.", "52枚に加えるジョーカーの枚数。"),
    default=1,
    low=0,
    high=MOST_JOKERS,
)
DEALS: Final = Number(
    "deals",
    Text("Deals", "ゲーム数"),
    Text("How many deals a match has.", "1試合で行うゲームの数。"),
    default=4,
    low=1,
    high=1000,
)
REVOLUTION: Final = Switch(
    "revolution",
    Text("Revolution", "革命"),
    Text(
        "A set of four or more reverses the strength of all ranks but the joker, "
        "until another one or the end of the deal.",
        "同じ数字を4枚以上出すと、次の革命かそのゲームの終了まで、ジョーカー以外の強さが逆になる。",
    ),
)
JOKERS_EXEMPT_FROM_TAX: Final = Switch(
    "jokers_exempt_from_tax",
    Text("Jokers exempt from tax", "ジョーカーは献上しない"),
    Text(
        "The poor keep their jokers, and give the strongest of their other cards.",
        "貧民と大貧民はジョーカーを渡さず、それ以外で最も強いカードを渡す。",
    ),
)
MIYAKO_OCHI: Final = Switch(
    "miyako_ochi",
    Text("Miyako-ochi", "都落ち"),
    Text(
        "When anyone but the daifugō goes out first, the daifugō is out at once, in last place.",
        "大富豪以外が最初に上がると、大富豪はその時点で最下位になる。",
    ),
)
WILD_JOKERS: Final = Switch(
    "wild_jokers",
    Text("Wild jokers", "ジョーカーのワイルドカード"),
    Text(
        "A joker may stand for any card in a set or a sequence.",
        "ジョーカーを、同じ数字の組や階段で任意のカードの代わりに使える。",
    ),
)

LOCAL: Final = Preset(
    "local",
    Text("Local rules", "ローカルルール"),
    {"revolution": True, "jokers_exempt_from_tax": True, "miyako_ochi": True},
)

LISTING: Final = Listing(
    id="daifugo",
    number=3,
    names=Text("Daifugō", "大富豪"),
    description=Text(
        "A climbing game, also known as Daihinmin or President: beat the latest play or pass, "
        "and empty your hand first. The poor then pay tax to the rich.",
        "場より強いカードを出して、先に手札をなくすことを競うゲーム。大貧民とも呼ばれる。"
        "順位に応じて、次のゲームの前にカードを交換する。",
    ),
    min_players=3,
    max_players=MOST_PLAYERS,
    options=(JOKERS, DEALS, REVOLUTION, JOKERS_EXEMPT_FROM_TAX, MIYAKO_OCHI, WILD_JOKERS),
    presets=(BASIC, LOCAL),
    refusals=CODES,
    move_examples="play 3S 3H, play 4S 5S JK=6S, pass, give 2S JK",
)


class Rules:
    def __init__(self, settings: Settings) -> None:
        self.players: Final = settings.players
        self.deals: Final = settings.number(DEALS)
        self.revolution: Final = settings.switch(REVOLUTION)
        self.jokers_exempt_from_tax: Final = settings.switch(JOKERS_EXEMPT_FROM_TAX)
        self.miyako_ochi: Final = settings.switch(MIYAKO_OCHI)
        self.wild_jokers: Final = settings.switch(WILD_JOKERS)
        self.deck: Final = NATURALS + (settings.number(JOKERS) << JOKER)
        # The faces that a sequence may cover.
        self.sequence_faces: Final = NATURAL_FACES
        # As a set of one card.
        self.lead_card: Final[int] = 1 << DECK.find("3C")
        # By place: one for each player who finished behind.
        self.points: Final = list(range(settings.players - 1, -1, -1))
