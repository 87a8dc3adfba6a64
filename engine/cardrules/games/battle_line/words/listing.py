"""Battle Line's options, and what the game listing says of it."""

from typing import Final

from cardrules.core.listing import Listing, SpecialCard
from cardrules.core.options import BASIC, Preset, Settings, Switch
from cardrules.core.refusals import NOT_IN_THESE_RULES
from cardrules.core.text import Text
from cardrules.games.battle_line.words.how_to_play import HOW_TO_PLAY
from cardrules.line.house.manual_claims import CARDS_GROUP, MANUAL_CLAIMS, ByMove
from cardrules.line.rules.claims import Claims
from cardrules.line.rules.refusals import LINE_CODES

JOKERS: Final = Switch(
    "jokers",
    Text("Jokers", "ジョーカー"),
    Text(
        "Each player starts with five cards and a joker, which stands for any card.",
        "各プレイヤーは5枚とジョーカー1枚で始める。ジョーカーは任意のカードの代わりになる。",
    ),
    group=CARDS_GROUP,
)
_JOKER: Final = SpecialCard(
    ["JK"],
    Text("Joker", "ジョーカー"),
    Text(
        "Stands for any card. A formation with a joker is the weakest of its kind.",
        "どのカードの代わりにもなります。ジョーカー入りの役は、同じ役の中で最も弱くなります。",
    ),
    JOKERS.name,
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
    number=1,
    names=Text("Battle Line", "バトルライン"),
    description=Text(
        "Two players contest seven flags by building three-card formations from playing cards. "
        "Four flags win, or three adjacent ones.",
        "トランプ3枚の役で7本のフラッグを奪い合う2人用ゲーム。4本、または隣り合う3本を取れば勝ち。",
    ),
    min_players=2,
    max_players=2,
    options=(JOKERS, MANUAL_CLAIMS),
    presets=(_BASIC,),
    refusals=(*LINE_CODES, NOT_IN_THESE_RULES),
    move_examples="play 7H 3, pass, claim 3, end",
    how_to_play=HOW_TO_PLAY,
    special_cards=(_JOKER,),
)


class Rules:
    def __init__(self, settings: Settings) -> None:
        self.jokers: Final = settings.switch(JOKERS)
        self.claims = ByMove() if settings.switch(MANUAL_CLAIMS) else Claims("manual_claims")
