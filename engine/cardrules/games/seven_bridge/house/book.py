"""The house rules, in order of precedence, and the presets that choose among them."""

from typing import Final

from cardrules.core.options import BASIC, Preset
from cardrules.core.text import Text
from cardrules.games.seven_bridge.house.aces import ACE_RULES
from cardrules.games.seven_bridge.house.card_charges import CARD_CHARGES
from cardrules.games.seven_bridge.house.claim_window import CLAIM_WINDOW
from cardrules.games.seven_bridge.house.claimers import CLAIMER_RULES, NEEDS_MELD
from cardrules.games.seven_bridge.house.discard_to_go_out import DISCARD_TO_GO_OUT
from cardrules.games.seven_bridge.house.doubling import ONE_TURN_DOUBLES, SEVENS_DOUBLE
from cardrules.games.seven_bridge.house.first_discard import FIRST_DISCARD
from cardrules.games.seven_bridge.house.jokers import JOKER_CHARGE, JOKERS
from cardrules.games.seven_bridge.house.niko_niko import NIKO_NIKO, NIKO_NIKO_VERB
from cardrules.games.seven_bridge.house.target_score import TARGET_SCORE
from cardrules.games.seven_bridge.house.two_card_sevens import TWO_CARD_SEVENS
from cardrules.games.seven_bridge.house.winner_scores import ONLY_WINNER_SCORES, WINNER_COLLECTS
from cardrules.games.seven_bridge.rules.hooks import SevenBridgeRule
from cardrules.games.seven_bridge.rules.moves import Verb

HOUSE_RULES: Final[list[SevenBridgeRule]] = [
    # Their melds are listed in this order, and a charge's multipliers too.
    TWO_CARD_SEVENS,
    SEVENS_DOUBLE,
    JOKERS,
    ONE_TURN_DOUBLES,
    # After the jokers: that a joker is never claimed is the first reason to give.
    *CLAIMER_RULES,
    *ACE_RULES,
    CARD_CHARGES,
    CLAIM_WINDOW,
    DISCARD_TO_GO_OUT,
    FIRST_DISCARD,
    JOKER_CHARGE,
    NIKO_NIKO,
    TARGET_SCORE,
    # The later of these two has the last word on a deal's points.
    WINNER_COLLECTS,
    ONLY_WINNER_SCORES,
]
# These are read under any options, so that a refusal can name the option that is off.
HOUSE_VERBS: Final[list[Verb]] = [NIKO_NIKO_VERB]

_LOCAL: Final = Preset(
    "local",
    Text("Local rules", "ローカルルール"),
    {NEEDS_MELD.name: True, SEVENS_DOUBLE.option.name: True, NIKO_NIKO.option.name: True},
    description=Text(
        "You must meld before you claim, each 7 left doubles a charge, and four pairs go out.",
        "ポンとチーはメルドを出した後だけ。残った7は失点を倍にし、4組のペアでも上がれる。",
    ),
)
PRESETS: Final = (BASIC, _LOCAL)
