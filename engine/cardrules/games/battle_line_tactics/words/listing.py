"""The options of Battle Line with tactics, and what the game listing says of it."""

from typing import Final

from cardrules.core.listing import Listing, SpecialCard
from cardrules.core.options import BASIC, Preset, Settings, Switch
from cardrules.core.refusals import NOT_IN_THESE_RULES
from cardrules.core.text import Text
from cardrules.games.battle_line_tactics.house.claim_before_play import (
    CLAIM_BEFORE_PLAY,
    CLAIM_TOO_LATE,
    BeforeTheCard,
)
from cardrules.games.battle_line_tactics.rules.cards import DECK, TACTIC_NAMES
from cardrules.games.battle_line_tactics.rules.refusals import TACTICS_CODES
from cardrules.games.battle_line_tactics.words.how_to_play import HOW_TO_PLAY, WHAT_TACTICS_DO
from cardrules.line.house.manual_claims import CARDS_GROUP, MANUAL_CLAIMS, ByMove
from cardrules.line.rules.claims import Claims
from cardrules.line.rules.refusals import LINE_CODES

TACTICS: Final = Switch(
    "tactics",
    Text("Tactics cards", "戦術カード"),
    Text(
        "The ten tactics cards are in the game, in a deck of their own.",
        "10枚の戦術カードを、部隊カードとは別の山札にして使う。",
    ),
    default=True,
    group=CARDS_GROUP,
)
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
    number=5,
    names=Text("Battle Line with tactics", "バトルライン（戦術カードあり）"),
    description=Text(
        "Reiner Knizia's game, mechanics only: two players contest nine flags with sixty troops "
        "and ten tactics cards. Five flags win, or three adjacent ones.",
        "ライナー・クニツィアのゲームのルール処理のみを実装。部隊カード60枚と戦術カード10枚で"
        "9本のフラッグを奪い合う2人用ゲーム。5本、または隣り合う3本を取れば勝ち。",
    ),
    min_players=2,
    max_players=2,
    options=(TACTICS, MANUAL_CLAIMS, CLAIM_BEFORE_PLAY),
    presets=(_BASIC,),
    refusals=(*LINE_CODES, *TACTICS_CODES, CLAIM_TOO_LATE, NOT_IN_THESE_RULES),
    move_examples=(
        "play R7 3, draw troop, draw tactic, play SCOUT, return R2, play REDEPLOY R7 discard, "
        "play DESERTER B9, play TRAITOR B9 4, claim 3, pass, end"
    ),
    how_to_play=HOW_TO_PLAY,
    special_cards=tuple(
        SpecialCard([DECK.names[tactic]], TACTIC_NAMES[tactic], meaning, TACTICS.name)
        for tactic, meaning in WHAT_TACTICS_DO.items()
    ),
)


class Rules:
    def __init__(self, settings: Settings) -> None:
        self.tactics: Final = settings.switch(TACTICS)
        self.claims = ByMove() if settings.switch(MANUAL_CLAIMS) else Claims("manual_claims")
        if settings.switch(CLAIM_BEFORE_PLAY):
            self.claims = BeforeTheCard(self.claims)
