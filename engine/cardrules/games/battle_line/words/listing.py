"""What the game listing says of Battle Line, and how to play it."""

from typing import Final

from cardrules.core.listing import Listing, Section
from cardrules.core.options import BASIC, Preset
from cardrules.core.refusals import NOT_IN_THESE_RULES
from cardrules.core.text import Text
from cardrules.line.words.listing import FIRST_CODES, TAKING_A_FLAG

_HOW_TO_PLAY: Final = (
    Section(
        Text("The aim", "目的"),
        Text(
            "Seven flags stand between you and the other player. Take four of them, or three "
            "side by side, and you win.",
            "2人の間に7本のフラッグが並んでいます。4本、または隣り合う3本を先に取れば勝ちです。",
        ),
    ),
    Section(
        Text("Your turn", "手番にすること"),
        Text(
            "Play one card on your side of a flag, and then draw one. Each side holds three "
            "cards, which make your formation there.",
            "手札から1枚をフラッグの自分側に置き、山札から1枚引きます。"
            "1本のフラッグに置けるのは3枚までで、その3枚が役になります。",
        ),
    ),
    Section(
        Text("Formations, strongest first", "役（強い順）"),
        Text(
            "1. Straight flush: one suit, in a row (5♥ 6♥ 7♥)\n"
            "2. Three of a kind (9♠ 9♥ 9♣)\n"
            "3. Flush: one suit (2♦ 7♦ Q♦)\n"
            "4. Straight: in a row (4♣ 5♥ 6♠)\n"
            "5. Pair (8♠ 8♦ 3♥)\n"
            "6. No formation\n"
            "Between two of one kind the higher sum wins, but of two pairs the higher pair. "
            "An ace counts 1 and a king 13, and they do not connect.",
            "1. ストレートフラッシュ：同じマークの連番（5♥ 6♥ 7♥）\n"
            "2. スリーカード：同じ数字（9♠ 9♥ 9♣）\n"
            "3. フラッシュ：同じマーク（2♦ 7♦ Q♦）\n"
            "4. ストレート：連番（4♣ 5♥ 6♠）\n"
            "5. ワンペア（8♠ 8♦ 3♥）\n"
            "6. 役なし\n"
            "同じ役なら合計の大きいほう、ワンペア同士ならペアの数字の大きいほうが勝ちます。"
            "Aは1、Kは13と数え、KとAはつながりません。",
        ),
    ),
    TAKING_A_FLAG,
)
_BASIC: Final = Preset(
    BASIC.name,
    BASIC.label,
    {},
    description=Text(
        "No jokers, and flags are taken as soon as they are proven.",
        "ジョーカーなし。証明できたフラッグは自動で獲得します。",
    ),
)

LISTING: Final = Listing(
    id="battle_line",
    names=Text("Battle Line", "バトルライン"),
    description=Text(
        "Two players contest seven flags by building three-card formations from playing cards. "
        "Four flags win, or three adjacent ones.",
        "トランプ3枚の役で7本のフラッグを奪い合う2人用ゲーム。4本、または隣り合う3本を取れば勝ち。",
    ),
    min_players=2,
    max_players=2,
    options=(),
    presets=(_BASIC,),
    refusals=(*FIRST_CODES, NOT_IN_THESE_RULES),
    move_examples="play 7H 3, pass, claim 3, end",
    how_to_play=_HOW_TO_PLAY,
)
