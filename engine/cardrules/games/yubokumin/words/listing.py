"""What the game listing says of Yūbokumin."""

from typing import Final

from cardrules.core.cards import BY_SUIT, JOKER
from cardrules.core.listing import Listing, Section, SpecialCard
from cardrules.core.options import BASIC
from cardrules.core.text import Text
from cardrules.games.yubokumin.rules.refusals import CODES
from cardrules.games.yubokumin.rules.terms import JOKERS_EACH, TABLE_SIZE
from cardrules.games.yubokumin.rules.tiles import LETTER_NAMES

_HOW_TO_PLAY: Final = (
    Section(
        Text("The aim", "目的"),
        Text(
            "Have the most cards of your own suit face up when all cards are on the table. A "
            "face-up card is live and worth a point. A face-down card is dead and worth nothing.",
            "すべての札を置き終えたとき、自分のスートの札をいちばん多く表向きに残した人の勝ちです。"
            "表向きの札は1枚1点で、裏向きの札は点になりません。",
        ),
    ),
    Section(
        Text("Whose cards are whose", "だれの札か"),
        Text(
            "Two players have a colour each: the first ♠ and ♣, the second ♥ and ♦. Three players "
            "have ♠, ♥ and ♦, and four have ♠, ♥, ♣ and ♦. You hold all your cards from the start, "
            "and nothing is hidden.",
            "2人なら、先手が♠と♣、後手が♥と♦を受け持ちます。3人なら順に♠、♥、♦、4人なら順に"
            "♠、♥、♣、♦です。自分の札は最初からすべて手札にあり、隠れている札はありません。",
        ),
    ),
    Section(
        Text("Your turn", "手番の流れ"),
        Text(
            "Place one card face up on an empty cell that touches a card, by a side or a corner. "
            "All the cards must fit in a square, usually 8 cells a side. You cannot pass.",
            "場の札の縦・横・斜めに隣り合う空きマスに、手札を1枚表向きに置きます。札の全体は"
            "正方形（通常は一辺8マス）に収まらなければなりません。パスはできません。",
        ),
    ),
    Section(
        Text("Flipping", "札の反転"),
        Text(
            "Place an A, K, Q or J in line with a live A, K, Q or J of the same suit, with no gap, "
            "and every card between them flips: live cards die and dead cards revive, yours too. "
            "A joker flips all the cards around it. Number cards flip nothing.",
            "A・K・Q・Jを置いたとき、縦・横・斜めのすき間のない並びの先に、同じスートの表向きの"
            "A・K・Q・Jがあれば、間の札がすべて返ります。表の札は裏に、裏の札は表になり、"
            "自分の札も例外ではありません。ジョーカーは周りの札をすべて返します。"
            "数字の札は何も返しません。",
        ),
    ),
)
_LETTER_CARDS: Final = SpecialCard(
    LETTER_NAMES,
    Text("Letter card", "文字札"),
    Text(
        "In each of the eight directions, flips the cards between itself and the nearest live "
        "letter card of its suit, if there is no gap.",
        "8つの方向それぞれで、いちばん近い同じスートの表向きの文字札との間の札を返します。"
        "途中に空きマスがあると挟めません。",
    ),
)
_JOKER: Final = SpecialCard(
    [BY_SUIT.names[JOKER]],
    Text("Joker", "ジョーカー"),
    Text(
        "Flips the cards in the eight cells around it, and scores for nobody.",
        "周りの8マスの札をすべて返します。だれの得点にもなりません。",
    ),
)

LISTING: Final = Listing(
    id="yubokumin",
    names=Text("Yūbokumin", "夕木民"),
    description=Text(
        "A placing game like Reversi, with playing cards on a grid. Turn the others' cards face "
        "down, and keep your own face up. Its rules are partly reconstructed, and may differ from "
        "the original game.",
        "トランプを格子状に並べる、リバーシに似たゲーム。相手の札を裏返し、自分の札を表向きに残す。"
        "ルールの一部は再構成したもので、原作と異なる可能性がある。",
    ),
    min_players=2,
    max_players=4,
    options=(JOKERS_EACH, TABLE_SIZE),
    presets=(BASIC,),
    refusals=CODES,
    move_examples="place KS 7,0",
    how_to_play=_HOW_TO_PLAY,
    special_cards=(_LETTER_CARDS, _JOKER),
)
