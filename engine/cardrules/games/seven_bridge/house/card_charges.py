"""A table's own list of what each rank costs."""

from typing import Final

from cardrules.core.cards import JOKER, SUITS
from cardrules.core.errors import InvalidArgument
from cardrules.core.options import Numbers
from cardrules.core.text import Text
from cardrules.games.seven_bridge.rules.hooks import SevenBridgeRule
from cardrules.games.seven_bridge.rules.ranks import SUIT_SIZE
from cardrules.games.seven_bridge.rules.terms import SCORING_OPTIONS, Rules


class _OneForEachRank(Numbers):
    def checked(self, value: object) -> list[int]:
        numbers = super().checked(value)
        if numbers and len(numbers) != SUIT_SIZE:
            raise InvalidArgument(
                self.path, f"needs {SUIT_SIZE} numbers, from A to K, not {len(numbers)}"
            )
        return numbers


OPTION: Final = _OneForEachRank(
    "card_charges",
    Text("Card charges", "カードの失点"),
    Text(
        "What each rank costs when it is left in a hand, as 13 numbers from A to K. Empty means "
        "20 for a 7, 10 for A, J, Q and K, and its number for any other.",
        "手札に残ったカードの失点を、AからKまでの13個の数で指定する。空なら、7は20点、"
        "A・J・Q・Kは10点、ほかは数字どおり。",
    ),
    low=0,
    high=100,
    group=SCORING_OPTIONS,
)


class CardCharges(SevenBridgeRule):
    def adjust(self, rules: Rules) -> None:
        rules.costs[:JOKER] = rules.settings.numbers(OPTION) * len(SUITS)
        rules.has_high_charges = True


CARD_CHARGES: Final = CardCharges(OPTION)
