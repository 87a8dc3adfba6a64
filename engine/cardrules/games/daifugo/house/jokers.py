"""What a joker may stand for, and whether it has that card's effect."""

from typing import Final

from cardrules.core.options import Switch
from cardrules.core.text import Text
from cardrules.games.daifugo.rules import groups
from cardrules.games.daifugo.rules.hooks import DaifugoRule, RuleWhenOff
from cardrules.games.daifugo.rules.ranks import JOKER_RANK, card_names
from cardrules.games.daifugo.rules.terms import Rules

WILD: Final = Switch(
    "wild_jokers",
    Text("Wild jokers", "ジョーカーのワイルドカード"),
    Text(
        "A joker may stand for any card in a set or a sequence.",
        "ジョーカーを、同じ数字の組や階段で任意のカードの代わりに使える。",
    ),
    aliases=("オールマイティ",),
    group=groups.PLAYS,
)
_HAVE_EFFECTS: Final = Switch(
    "jokers_have_effects",
    Text("Jokers have effects", "ジョーカーにも効果あり"),
    Text(
        "A wild joker has the effect of the rank that it stands for.",
        "ジョーカーにも、代わりにした数字の効果がある。",
    ),
    default=True,
    idle_without=(WILD.name,),
    group=groups.EFFECTS,
)


class WildJokers(DaifugoRule):
    def adjust(self, rules: Rules) -> None:
        rules.jokers_are_wild = True


class JokersWithoutEffects(RuleWhenOff):
    def adjust(self, rules: Rules) -> None:
        rules.jokers_have_effects = False


JOKER_RULES: Final = [
    WildJokers(WILD, cards=card_names(JOKER_RANK)),
    JokersWithoutEffects(_HAVE_EFFECTS),
]
