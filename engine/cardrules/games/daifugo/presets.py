"""Daifugō's named sets of options."""

from typing import Final

from cardrules.core.options import BASIC, Preset
from cardrules.core.text import Text

LOCAL: Final = Preset(
    "local",
    Text("Local rules", "ローカルルール"),
    {"revolution": True, "jokers_exempt_from_tax": True, "miyako_ochi": True},
)
POPULAR: Final = Preset(
    "popular",
    Text("Popular rules", "定番ルール"),
    {
        "wild_jokers": True,
        "revolution": True,
        "eight_cut": True,
        "jack_back": True,
        "spade_three": True,
        "suit_lock": True,
        "miyako_ochi": True,
    },
)
UECDA: Final = Preset(
    "uecda",
    Text("UECda", "UECコンピュータ大貧民大会"),
    {
        "wild_jokers": True,
        "jokers_extend_sequences": True,
        "revolution": True,
        "sequence_revolution": 5,
        "eight_cut": True,
        "effects_in_sequences": True,
        "suit_lock": True,
        "jokers_start_locks": True,
        "spade_three": True,
        "pass_locks_out": True,
        "everyone_must_pass": True,
        "may_pass_on_lead": True,
        "sequences_may_not_overlap": True,
        "lead_card": "3D",
        "lead_card_every_deal": True,
        "automatic_tribute": True,
        "reseat_every": 3,
        "points": [5, 4, 3, 2, 1],
        "deals": 100,
    },
    players=5,
)
FIVE_RULES: Final = Preset(
    "five_rules",
    Text("Five official rules", "五大公式ルール"),
    {
        "jokers": 2,
        "wild_jokers": True,
        "blind_cards": 2,
        "revolution": True,
        "eight_cut": True,
        "miyako_ochi": True,
        "suit_lock": True,
        "spade_three": True,
        "foul_finish": True,
        "pass_locks_out": True,
        "points": [6, 4, 2, 0],
        "deals": 4,
    },
    players=4,
)

PRESETS: Final = (BASIC, LOCAL, POPULAR, UECDA, FIVE_RULES)
