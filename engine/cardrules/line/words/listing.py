"""What the listings of both games say."""

from typing import Final

from cardrules.core.listing import Section
from cardrules.core.text import Text
from cardrules.line.house.book import LINE_HOUSE_RULES
from cardrules.line.rules.refusals import LINE_CODES

FIRST_CODES: Final = (*LINE_CODES, *[code for rule in LINE_HOUSE_RULES for code in rule.refusals])
TAKING_A_FLAG: Final = Section(
    Text("Taking a flag", "フラッグの獲得"),
    Text(
        "Once you have three cards at a flag, you take it on your turn if they beat the three "
        "across from them. You need not wait for those: the flag is yours as soon as no cards "
        "that are off the table could beat you there. A tie goes to the side completed first.",
        "自分の側に3枚そろい、向かいの3枚より強ければ、自分の手番にそのフラッグを獲得します。"
        "相手が3枚そろえていなくても、場に出ていないどのカードでも逆転できないと証明できれば"
        "獲得できます。同じ強さなら、先に3枚そろえた側の勝ちです。",
    ),
)
