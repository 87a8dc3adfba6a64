"""Yūbokumin's options, whose cards are whose, and what the game listing says."""

from typing import Final

from cardrules.core.cards import JOKER
from cardrules.core.errors import InvalidArgument
from cardrules.core.listing import Listing
from cardrules.core.options import BASIC, Number, Settings, Switch
from cardrules.core.text import Text
from cardrules.games.yubokumin.refusals import CODES
from cardrules.games.yubokumin.table import LARGEST_TABLE

CHAIN: Final = Switch(
    "chain",
    Text("Chain", "連鎖"),
    Text(
        "Letter cards that the first flip brings back to life flip in their turn.",
        "最初の反転で表に戻った文字札が、続けて反転を起こす。",
    ),
)
TWIN_LETTERS: Final = Switch(
    "twin_letters",
    Text("Twin letters", "同色同文字"),
    Text(
        "The live card of the same letter and colour is an anchor too. Not for three players.",
        "同じ色で同じ文字の表向きの札とでも挟める。3人では使えない。",
    ),
)
TEAMS: Final = Switch(
    "teams",
    Text("Teams", "チーム戦"),
    Text(
        "Black against red: each player scores the sum of their colour. Four players only.",
        "黒対赤で戦い、同じ色の合計が各自の得点になる。4人専用。",
    ),
)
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

LISTING: Final = Listing(
    id="yubokumin",
    number=4,
    names=Text("Yūbokumin", "夕木民"),
    description=Text(
        "A placing game in the family of Reversi, with playing cards on a grid. Only the options "
        "chain and twin_letters and four worked examples are published. How cards flip, and that "
        "a player has a suit or a colour, is inferred from them. The set-up, the placing rule and "
        "the scoring are reconstructed, and may differ from the original game.",
        "トランプを格子状に並べる、リバーシに似たゲーム。公開されているのは、オプションの chain と "
        "twin_letters、および4つの例だけである。札の反転のしかたと、各プレイヤーがスートまたは色を"
        "受け持つことは、そこから推定した。準備、札の置き方、得点は独自に再構成したもので、"
        "原作と異なる可能性がある。",
    ),
    min_players=2,
    max_players=4,
    options=(CHAIN, TWIN_LETTERS, TEAMS, JOKERS_EACH, TABLE_SIZE),
    presets=(BASIC,),
    refusals=CODES,
    move_examples="place KS 7,0",
)

_SPADES: Final = (1 << 13) - 1
_HEARTS: Final = _SPADES << 13
_DIAMONDS: Final = _SPADES << 26
_CLUBS: Final = _SPADES << 39
_COLOURS: Final = [_SPADES + _CLUBS, _HEARTS + _DIAMONDS]
_SUITS_BY_PLAYERS: Final = {
    2: _COLOURS,
    3: [_SPADES, _HEARTS, _DIAMONDS],
    4: [_SPADES, _HEARTS, _CLUBS, _DIAMONDS],
}


class Rules:
    def __init__(self, settings: Settings) -> None:
        self.players: Final = settings.players
        self.chain: Final = settings.switch(CHAIN)
        self.twin_letters: Final = settings.switch(TWIN_LETTERS)
        self.table_size: Final = settings.number(TABLE_SIZE)
        teams = settings.switch(TEAMS)
        if self.twin_letters and self.players == 3:
            raise InvalidArgument(TWIN_LETTERS.path, "cannot be used with three players")
        if teams and self.players != 4:
            raise InvalidArgument(TEAMS.path, f"needs four players, not {self.players}")
        suits = _SUITS_BY_PLAYERS[self.players]
        jokers = settings.number(JOKERS_EACH) << JOKER
        self.first_hands: Final[list[int]] = [cards + jokers for cards in suits]
        self.all_cards: Final[int] = sum(self.first_hands)
        # By player, the cards that score for them while live.
        self.scoring_cards: Final[list[int]] = _COLOURS * 2 if teams else suits
