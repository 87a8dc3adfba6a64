"""What a package needs to add a house rule to Daifugō. docs/plug-ins.md is the guide.

Never compiled, since house rules subclass what it holds.
"""

from cardrules.authoring.events import Events
from cardrules.games.daifugo.definition import derive
from cardrules.games.daifugo.rules import ranks
from cardrules.games.daifugo.rules.effects import count_of, is_set_of
from cardrules.games.daifugo.rules.hooks import HouseRule
from cardrules.games.daifugo.rules.moves import SEQUENCE, SET, SINGLE, DaifugoMove
from cardrules.games.daifugo.rules.state import DaifugoState
from cardrules.games.daifugo.rules.wording import Played, Restriction, announce
from cardrules.house.fields import Counter, Flag, Lifetime, PlayerList, Players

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
