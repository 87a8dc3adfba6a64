"""All the house rules that a game has."""

from collections.abc import Sequence
from typing import Any, Final

from cardrules.authoring.rule import Rule
from cardrules.core.options import Settings

AnyHouseRule = Rule[Any, Any, Any]


class RuleBook:
    """`rules` are in order of precedence: as they were listed, but for those that say `before`."""

    def __init__(self, listed: Sequence[AnyHouseRule]) -> None:
        self.rules: Final = [rule for rule in listed if not rule.before]
        for rule in listed:
            if rule.before:
                self.rules.insert(min([self._place_of(name, rule) for name in rule.before]), rule)
        self.fields: Final = list(dict.fromkeys([f for rule in listed for f in rule.fields]))

    def in_force(self, settings: Settings) -> list[AnyHouseRule]:
        return [rule for rule in self.rules if rule.is_on(settings)]

    def _place_of(self, option: str, asker: AnyHouseRule) -> int:
        for place, rule in enumerate(self.rules):
            if rule.option.name == option:
                return place
        raise ValueError(f"{asker.option.name} is to come before {option}, which is no house rule")


def answering(rules: Sequence[AnyHouseRule], declared_by: type, hook: str) -> list[Any]:
    """The rules that override the hook. The others are never asked, so they cost nothing."""
    unanswered = getattr(declared_by, hook)
    return [rule for rule in rules if getattr(type(rule), hook, unanswered) is not unanswered]
