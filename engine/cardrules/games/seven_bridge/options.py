"""Seven Bridge's options, and what the game listing says of it."""

from typing import Final

from cardrules.core.options import BASIC, Number, Preset, Settings, Switch
from cardrules.core.protocol import Listing
from cardrules.core.text import Text
from cardrules.games.seven_bridge.refusals import CODES

DEALS: Final = Number(
    "deals",
    Text("Deals", "ラウンド数"),
    Text("How many deals a match has.", "1試合で行うラウンドの数。"),
    default=1,
    low=1,
    high=1000,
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
)
CLAIM_NEEDS_MELD: Final = Switch(
    "claim_needs_meld",
    Text("Claims need a meld", "メルド前のポン・チー禁止"),
    Text(
        "No pon or chi before you have a meld on the table.",
        "自分のメルドを場に出すまで、ポンもチーもできない。",
    ),
)
SEVENS_DOUBLE: Final = Switch(
    "sevens_double",
    Text("Sevens double", "7の倍付け"),
    Text(
        "Each 7 left in a hand doubles that hand's charge.",
        "手札に残った7が1枚あるごとに、失点が2倍になる。",
    ),
)
NIKO_NIKO: Final = Switch(
    "niko_niko",
    Text("Niko-niko", "ニコニコ"),
    Text(
        "Eight cards that form four pairs right after a draw go out at once.",
        "山札から引いた直後の8枚が4組のペアなら、そのまま上がれる。",
    ),
)
ASK_EVERY_PLAYER: Final = Switch(
    "ask_every_player",
    Text("Ask every player", "全員にポンを確認"),
    Text(
        "After each discard, every player but the discarder and the next one is asked for a pon, "
        "whatever they hold, so that being asked shows nothing. On by default in a sealed game.",
        "捨て札のたびに、捨てた人と次の人を除く全員に、手札にかかわらずポンするかを確認する。"
        "ペアの有無がほかの人に伝わらない。封印したゲームでは既定で有効。",
    ),
    sealed_default=True,
)

LOCAL: Final = Preset(
    "local",
    Text("Local rules", "ローカルルール"),
    {CLAIM_NEEDS_MELD.name: True, SEVENS_DOUBLE.name: True, NIKO_NIKO.name: True},
)

LISTING: Final = Listing(
    id="seven_bridge",
    number=2,
    names=Text("Seven Bridge", "セブンブリッジ"),
    description=Text(
        "A rummy game with mahjong's claims of a discard. Empty your hand by melding sets, runs "
        "and lone 7s; the others are charged for the cards that they hold.",
        "ポンとチーがあるラミー系のゲーム。同じ数字の組、同じスートの連番、7を場に出して"
        "手札をなくす。ほかの人は残った手札が失点になる。",
    ),
    min_players=2,
    max_players=6,
    options=(DEALS, RESHUFFLES, CLAIM_NEEDS_MELD, SEVENS_DOUBLE, NIKO_NIKO, ASK_EVERY_PLAYER),
    presets=(BASIC, LOCAL),
    refusals=CODES,
    move_examples=(
        "draw, pon AS AH, chi 3H 5H, pass, meld 2H 3H 4H, layoff 5H 0, discard 9C, nikoniko"
    ),
)


class Rules:
    def __init__(self, settings: Settings) -> None:
        self.players: Final = settings.players
        self.deals: Final = settings.number(DEALS)
        self.reshuffles: Final = settings.number(RESHUFFLES)
        self.claim_needs_meld: Final = settings.switch(CLAIM_NEEDS_MELD)
        self.sevens_double: Final = settings.switch(SEVENS_DOUBLE)
        self.niko_niko: Final = settings.switch(NIKO_NIKO)
        self.ask_every_player: Final = settings.switch(ASK_EVERY_PLAYER)

    def after(self, player: int) -> int:
        return player + 1 if player + 1 < self.players else 0

    def before(self, player: int) -> int:
        return player - 1 if player else self.players - 1
