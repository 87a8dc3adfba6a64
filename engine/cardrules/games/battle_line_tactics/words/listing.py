"""What the game listing says of Battle Line with tactics, and how to play it."""

from typing import Final

from cardrules.core.listing import Listing, Section, SpecialCard
from cardrules.core.options import BASIC, Preset
from cardrules.core.text import Text
from cardrules.games.battle_line_tactics.rules.cards import DECK, TACTIC_NAMES
from cardrules.games.battle_line_tactics.rules.refusals import TACTICS_CODES
from cardrules.games.battle_line_tactics.rules.terms import TACTICS
from cardrules.line.words.listing import FIRST_CODES, TAKING_A_FLAG

_HOW_TO_PLAY: Final = (
    Section(
        Text("The aim", "目的"),
        Text(
            "Nine flags stand between you and the other player. Take five of them, or three "
            "side by side, and you win.",
            "2人の間に9本のフラッグが並んでいます。5本、または隣り合う3本を先に取れば勝ちです。",
        ),
    ),
    Section(
        Text("Your turn", "手番にすること"),
        Text(
            "Play one card, and then draw one from either deck. Troops run from 1 to 10 in six "
            "colours. Your side of a flag holds three of them, which make your formation there.",
            "カードを1枚出し、どちらかの山札から1枚引きます。部隊カードは6色で、数字は1から10です。"
            "フラッグの自分側に3枚まで置くことができ、その3枚が役になります。",
        ),
    ),
    Section(
        Text("Formations, strongest first", "役（強い順）"),
        Text(
            "1. Straight flush: one colour, in a row\n"
            "2. Three of a kind: one number\n"
            "3. Flush: one colour\n"
            "4. Straight: in a row\n"
            "5. No formation\n"
            "Between two of one kind the higher sum wins.",
            "1. ストレートフラッシュ：同じ色の連番\n"
            "2. スリーカード：同じ数字\n"
            "3. フラッシュ：同じ色\n"
            "4. ストレート：連番\n"
            "5. 役なし\n"
            "同じ役なら、合計の大きいほうが勝ちます。",
        ),
    ),
    TAKING_A_FLAG,
    Section(
        Text("Tactics", "戦術カード"),
        Text(
            "A tactic is played in place of a troop, and bends the rules. You may play one only "
            "while you have played no more of them than the other player, so do not draw many. "
            "If you cannot play a troop you may pass. Two passes in a row end the game, and "
            "whoever has more flags wins.",
            "戦術カードは部隊カードの代わりに出す、特別な効果のカードです。"
            "使った枚数が相手より多い間は使えないので、引きすぎに注意しましょう。"
            "部隊カードを置けないときはパスできます。"
            "2人が続けてパスするとゲームは終わり、フラッグの多いほうが勝ちます。",
        ),
    ),
)

_LEADER: Final = Text(
    "A leader: stands for a troop of any colour and number. You may play only one leader.",
    "リーダー。好きな色・数字の部隊カードになります。リーダーは1人1枚しか使えません。",
)
_WHAT_TACTICS_DO: Final = {
    "ALEXANDER": _LEADER,
    "DARIUS": _LEADER,
    "CAVALRY": Text("Stands for an 8 of any colour.", "好きな色の8になります。"),
    "SHIELD": Text(
        "Stands for a 1, 2 or 3 of any colour.", "好きな色の1・2・3のどれかになります。"
    ),
    "FOG": Text(
        "At its flag formations do not count, and the higher sum wins.",
        "置いたフラッグでは役が無効になり、合計の大きいほうが勝ちます。",
    ),
    "MUD": Text(
        "At its flag each side needs four cards.",
        "置いたフラッグでは、3枚ではなく4枚で勝負します。",
    ),
    "SCOUT": Text(
        "Draw three cards from either deck or both, and then put cards back on top until you "
        "hold seven.",
        "好きな山札から合わせて3枚引き、手札が7枚になるまで山札の上に戻します。",
    ),
    "REDEPLOY": Text(
        "Move one of your cards from an open flag to another, or discard it.",
        "未獲得のフラッグにある自分のカード1枚を、別のフラッグへ移すか捨てます。",
    ),
    "DESERTER": Text(
        "Discard one of the other player's cards from an open flag.",
        "未獲得のフラッグにある相手のカードを1枚捨てます。",
    ),
    "TRAITOR": Text(
        "Take one of the other player's troops from an open flag, and play it on your side.",
        "未獲得のフラッグにある相手の部隊カードを1枚奪い、自分側に置きます。",
    ),
}
_BASIC: Final = Preset(
    BASIC.name,
    BASIC.label,
    {},
    description=Text(
        "All ten tactics, and flags are taken as soon as they are proven.",
        "戦術カード10枚を使用。証明できたフラッグは自動で獲得します。",
    ),
)

LISTING: Final = Listing(
    id="battle_line_tactics",
    names=Text("Battle Line with tactics", "バトルライン（戦術カードあり）"),
    description=Text(
        "Reiner Knizia's game, mechanics only: two players contest nine flags with sixty troops "
        "and ten tactics cards. Five flags win, or three adjacent ones.",
        "ライナー・クニツィアのゲームのルール処理のみを実装。部隊カード60枚と戦術カード10枚で"
        "9本のフラッグを奪い合う2人用ゲーム。5本、または隣り合う3本を取れば勝ち。",
    ),
    min_players=2,
    max_players=2,
    options=(TACTICS,),
    presets=(_BASIC,),
    refusals=(*FIRST_CODES, *TACTICS_CODES),
    move_examples=(
        "play R7 3, draw troop, draw tactic, play SCOUT, return R2, play REDEPLOY R7 discard, "
        "play DESERTER B9, play TRAITOR B9 4, claim 3, pass, end"
    ),
    how_to_play=_HOW_TO_PLAY,
    special_cards=tuple(
        SpecialCard([name], TACTIC_NAMES[DECK.find(name)], meaning, TACTICS.name)
        for name, meaning in _WHAT_TACTICS_DO.items()
    ),
)
