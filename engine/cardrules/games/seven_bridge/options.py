"""Seven Bridge's options, and what the game listing says of it."""

from typing import Final

from cardrules.core.listing import Listing
from cardrules.core.options import BASIC, Number, Preset, Settings, Switch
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
DISCARD_TO_GO_OUT: Final = Switch(
    "discard_to_go_out",
    Text("Discard to go out", "捨て札上がり"),
    Text(
        "The last card must be discarded: no meld, lay-off or claim may empty the hand. "
        "Niko-niko is exempt.",
        "最後の1枚は捨てて上がる。手札がなくなるメルド、付け札、ポン、チーはできない。"
        "ニコニコは例外。",
    ),
)
NO_FIRST_ROUND_CLAIMS: Final = Switch(
    "no_first_round_claims",
    Text("No claims in the first round", "1巡目のポン・チー禁止"),
    Text(
        "No pon or chi until every player has had a turn.",
        "全員が1回ずつ手番を終えるまで、ポンもチーもできない。",
    ),
)
TWO_CARD_SEVENS: Final = Switch(
    "two_card_sevens",
    Text("Two-card sevens", "7を含む2枚出し"),
    Text(
        "6-7 and 7-8 of a suit, and 7-7, may be melded in one move.",
        "同じスートの6-7と7-8、および7-7を、2枚でメルドにできる。",
    ),
)
ONE_TURN_DOUBLES: Final = Switch(
    "one_turn_doubles",
    Text("Going out at once doubles", "一発上がりの倍付け"),
    Text(
        "Going out in the turn of one's first meld doubles the others' charges.",
        "最初のメルドを出した手番で上がると、ほかの人の失点が2倍になる。",
    ),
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
    options=(
        DEALS,
        RESHUFFLES,
        CLAIM_NEEDS_MELD,
        SEVENS_DOUBLE,
        NIKO_NIKO,
        ASK_EVERY_PLAYER,
        DISCARD_TO_GO_OUT,
        NO_FIRST_ROUND_CLAIMS,
        TWO_CARD_SEVENS,
        ONE_TURN_DOUBLES,
    ),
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
        self.discard_to_go_out: Final = settings.switch(DISCARD_TO_GO_OUT)
        self.no_first_round_claims: Final = settings.switch(NO_FIRST_ROUND_CLAIMS)
        self.two_card_sevens: Final = settings.switch(TWO_CARD_SEVENS)
        self.one_turn_doubles: Final = settings.switch(ONE_TURN_DOUBLES)

    def must_keep_a_card(self, hand: int, cards: int) -> bool:
        """Whether `discard_to_go_out` forbids putting these cards of the hand on the table."""
        return self.discard_to_go_out and cards == hand

    def after(self, player: int) -> int:
        return player + 1 if player + 1 < self.players else 0

    def before(self, player: int) -> int:
        return player - 1 if player else self.players - 1
