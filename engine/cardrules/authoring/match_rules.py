"""What a choice of options resolves to, in any built-in game."""

from typing import Any

from cardrules.authoring.earlier_deals import EARLIER_DEALS
from cardrules.authoring.layout import Layout
from cardrules.authoring.rule_fields import StateWithSlots
from cardrules.authoring.rule_generated import Hooks
from cardrules.authoring.setup import Setup


class MatchRules(Setup):
    """A game's subclass adds its own terms and parts, which house rules may `adjust`."""

    # `BuiltInGame` sets these two, before any house rule adjusts the rest.
    layout: Layout
    hooks: Hooks[Any, Any, Any]


class BuiltInState(StateWithSlots):
    """The base of the class that is generated from each game's board."""

    def match_rules(self) -> MatchRules:
        raise NotImplementedError

    def earlier_deals(self) -> int:
        return EARLIER_DEALS.get(self)

    def counts_earlier_deals(self) -> bool:
        return True

    def deal_in_match(self) -> int:
        """The number that players know this deal by, from 1."""
        return self.earlier_deals() + self.deal_number() + 1
