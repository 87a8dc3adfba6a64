"""A house rule, and the book of all that a game has."""

from collections.abc import Sequence
from typing import Final

from mypy_extensions import mypyc_attr

from cardrules.core.listing import SpecialCard
from cardrules.core.options import Number, Option, Settings, Switch
from cardrules.core.violation import RefusalCode
from cardrules.house.fields import Field


@mypyc_attr(allow_interpreted_subclasses=True)
class Rule:
    """One option, and all that follows from it. A game subclasses this to declare its hooks.

    `cards` are the names of the cards that it makes special. A rule keeps nothing of a game on
    itself: one object serves every match.
    """

    def __init__(
        self,
        option: Option,
        fields: Sequence[Field] = (),
        refusals: Sequence[RefusalCode] = (),
        cards: Sequence[str] = (),
    ) -> None:
        self.option: Final = option
        self.fields: Final = list(fields)
        self.refusals: Final = list(refusals)
        self.cards: Final = list(cards)

    def is_on(self, settings: Settings) -> bool:
        """Whether its hooks are asked at all."""
        return is_chosen(self.option, settings)


def is_chosen(option: Option, settings: Settings) -> bool:
    """A switch that is on, a number that is not 0, or another option away from its default."""
    if isinstance(option, Switch):
        return settings.switch(option)
    if isinstance(option, Number):
        return settings.number(option) != 0
    return settings.is_changed(option)


def overrides(rule: Rule, base: type[Rule]) -> set[str]:
    """The hooks of `base` that the rule answers for itself."""
    hooks = [name for name in dir(base) if not name.startswith("_")]
    return {name for name in hooks if getattr(type(rule), name) is not getattr(base, name)}


class RuleBook:
    """A game's rules, in the order of their options, which is also the order in which they act.

    `fixed` are the fields that have a place in the fixed part of the game's bytes. They are in
    every state and view. Any other is a named field, and in views only while it has an owner on.
    """

    def __init__(self, base: type[Rule], rules: Sequence[Rule], fixed: Sequence[Field]) -> None:
        self._base: Final = base
        self.rules: Final = list(rules)
        self.fixed: Final = list(fixed)
        self.hooks: Final = [overrides(rule, base) for rule in rules]
        self.fields: Final = list(dict.fromkeys([f for rule in rules for f in rule.fields]))

    def with_rules(self, more: Sequence[Rule]) -> "RuleBook":
        return RuleBook(self._base, [*self.rules, *more], self.fixed)

    def answering(self, settings: Settings) -> dict[str, list[Rule]]:
        """By hook, the rules that are on and override it. The others cost nothing."""
        found: dict[str, list[Rule]] = {}
        for place, rule in enumerate(self.rules):
            if rule.is_on(settings):
                for hook in self.hooks[place]:
                    found.setdefault(hook, []).append(rule)
        return found


def options_of(rules: Sequence[Rule]) -> tuple[Option, ...]:
    return tuple([rule.option for rule in rules])


def refusals_of(rules: Sequence[Rule]) -> tuple[RefusalCode, ...]:
    return tuple(dict.fromkeys([code for rule in rules for code in rule.refusals]))


def special_cards_of(rules: Sequence[Rule]) -> tuple[SpecialCard, ...]:
    return tuple(
        [
            SpecialCard(rule.cards, rule.option.label, rule.option.meaning, rule.option.name)
            for rule in rules
            if rule.cards
        ]
    )
