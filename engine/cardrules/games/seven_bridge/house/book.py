"""The house rules, in order of precedence, and the presets that choose among them."""

from typing import Final

from cardrules.core.options import BASIC, Preset
from cardrules.core.text import Text
from cardrules.games.seven_bridge.house import (
    aces,
    ask_every_player,
    card_charges,
    claim_limits,
    claim_window,
    discard_to_go_out,
    doubling,
    first_discard,
    jokers,
    niko_niko,
    target_score,
    two_card_sevens,
    winner_collects,
)
from cardrules.games.seven_bridge.rules.hooks import SevenBridgeRule
from cardrules.games.seven_bridge.rules.moves import Verb

HOUSE_RULES: Final[list[SevenBridgeRule]] = [
    # Their melds are listed in this order, and a charge's multipliers too.
    two_card_sevens.RULE,
    doubling.FOR_SEVENS,
    jokers.RULE,
    doubling.FOR_ONE_TURN,
    # After the jokers: that a joker is never claimed is the first reason to give.
    *claim_limits.RULES,
    *aces.RULES,
    ask_every_player.RULE,
    card_charges.RULE,
    claim_window.RULE,
    discard_to_go_out.RULE,
    first_discard.RULE,
    niko_niko.RULE,
    target_score.RULE,
    winner_collects.RULE,
]
# These are read under any options, so that a refusal can name the option that is off.
HOUSE_VERBS: Final[list[Verb]] = [niko_niko.VERB]

_LOCAL: Final = Preset(
    "local",
    Text("Local rules", "ローカルルール"),
    {
        claim_limits.NEEDS_MELD.name: True,
        doubling.FOR_SEVENS.option.name: True,
        niko_niko.OPTION.name: True,
    },
    description=Text(
        "You must meld before you claim, each 7 left doubles a charge, and four pairs go out.",
        "ポンとチーはメルドを出した後だけ。残った7は失点を倍にし、4組のペアでも上がれる。",
    ),
)
PRESETS: Final = (BASIC, _LOCAL)
