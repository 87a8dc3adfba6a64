"""What a package needs to add a house rule to Daifugō. See docs/house-rules.md.

Never compiled, since house rules subclass what it holds.
"""

from collections.abc import Sequence

from cardrules.authoring.events import Events
from cardrules.authoring.fields import Lifetime
from cardrules.authoring.rule_fields import Counter, Flag, PlayerList, Players
from cardrules.core.text import Text
from cardrules.formats.daifugo import DAIFUGO
from cardrules.games.daifugo.definition import Daifugo
from cardrules.games.daifugo.rules import ranks
from cardrules.games.daifugo.rules.effects import count_of, is_set_of
from cardrules.games.daifugo.rules.moves import SEQUENCE, SET, SINGLE, DaifugoMove
from cardrules.games.daifugo.rules.state import DaifugoState
from cardrules.games.daifugo.rules.wording import Played
from cardrules.plugin.daifugo_compatibility import HouseRule, Restriction, announce

__all__ = [
    "SEQUENCE",
    "SET",
    "SINGLE",
    "Counter",
    "DaifugoMove",
    "DaifugoState",
    "Events",
    "Flag",
    "HouseRule",
    "Lifetime",
    "Played",
    "PlayerList",
    "Players",
    "Restriction",
    "announce",
    "count_of",
    "derive",
    "is_set_of",
    "ranks",
]


def derive(id: str, names: Text, description: Text, rules: Sequence[HouseRule]) -> Daifugo:
    """A game for a plug-in: Daifugō, with these house rules after all of its own."""
    # A package may have had an option's name before Daifugō did, and keeps its own meaning for it.
    later = DAIFUGO.options[DAIFUGO.options.index("last_deal_bonus") + 1 :]
    taken = [rule.option.name for rule in rules if rule.option.name in later]
    return Daifugo(DAIFUGO, added=rules, known_as=(id, names, description), without=taken)
