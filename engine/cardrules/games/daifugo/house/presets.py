"""Daifugō's named sets of options."""

from typing import Final

from cardrules.core.options import BASIC, Preset
from cardrules.core.text import Text

LOCAL: Final = Preset(
    "local",
    Text("Local rules", "ローカルルール"),
    {"revolution": True, "jokers_exempt_from_tax": True, "miyako_ochi": True},
    description=Text(
        "The basic game with revolutions, the daifugō's fall, and no tax on jokers.",
        "基本ルールに、革命と都落ちを加え、ジョーカーを献上の対象外にしたもの。",
    ),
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
    description=Text(
        "The house rules that most tables in Japan play.", "多くの場で遊ばれている定番のルール。"
    ),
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
    description=Text(
        "The rules of the UEC Computer Daihinmin Convention, the standard of AI research.",
        "大貧民AI研究の標準となっている、UECコンピュータ大貧民大会のルール。",
    ),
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
    description=Text(
        "The five official rules of the Japan Daifugō Federation. "
        "The Federation rules add the rest of its rule book.",
        "日本大富豪連盟の五大公式ルール。細則まで含めるなら「連盟ルール」を選ぶ。",
    ),
)
FEDERATION: Final = Preset(
    "federation",
    Text("Federation rules", "連盟ルール"),
    FIVE_RULES.values
    | {
        "jokers_extend_sequences": True,
        "top_sequence_clears": True,
        "joker_pair_clears": True,
        "six_cards_clear": True,
        "simultaneous_tax": True,
        "first_seat_leads": True,
        "last_deal_bonus": 2,
    },
    players=4,
    description=Text(
        "The Japan Daifugō Federation's rule book, as second-hand accounts give it.",
        "日本大富豪連盟の競技ルール（二次資料に基づく）。",
    ),
    replaced_by="federation_2",
)
TYCOON: Final = Preset(
    "tycoon",
    Text("Tycoon", "タイクーン"),
    {
        "jokers": 2,
        "wild_jokers": True,
        "sequences": False,
        "revolution": True,
        "eight_cut": True,
        "spade_three": True,
        "miyako_ochi": True,
        "deals": 3,
    },
    players=4,
    description=Text(
        "The game as most English-speaking players know it: three deals, and no sequences.",
        "英語圏でよく知られている遊び方。3ラウンド制で、階段はなし。",
    ),
    replaced_by="tycoon_2",
)
FEDERATION_2: Final = Preset(
    "federation_2",
    Text("Federation rules, fixed seats", "連盟ルール（席替えなし）"),
    FEDERATION.values | {"keep_seats": True},
    players=4,
    description=Text(
        "The Japan Daifugō Federation's rule book, as second-hand accounts give it. "
        "The seats never change.",
        "日本大富豪連盟の競技ルール（二次資料に基づく）。席順は変えない。",
    ),
)
TYCOON_2: Final = Preset(
    "tycoon_2",
    Text("Tycoon, fixed seats", "タイクーン（席替えなし）"),
    TYCOON.values | {"keep_seats": True, "largest_set": 4},
    players=4,
    description=Text(
        "The game as most English-speaking players know it: three deals, no sequences, "
        "sets of up to four, and seats that never change.",
        "英語圏でよく知られている遊び方。3ラウンド制で、階段はなし。組は4枚までで、席順は変えない。",
    ),
)

PRESETS: Final = (
    BASIC,
    LOCAL,
    POPULAR,
    UECDA,
    FIVE_RULES,
    FEDERATION,
    TYCOON,
    FEDERATION_2,
    TYCOON_2,
)
