"""What a house rule of any game can keep and tell. Each game's own module has its `HouseRule`."""

from cardrules.authoring.badge import Badge
from cardrules.authoring.events import Events
from cardrules.authoring.fields import Lifetime
from cardrules.authoring.rule_fields import Counter, Flag, PlayerList, Players

__all__ = ["Badge", "Counter", "Events", "Flag", "Lifetime", "PlayerList", "Players"]
