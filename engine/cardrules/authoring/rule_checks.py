"""Mistakes in a house rule from another package, which would otherwise pass in silence.

Never compiled, as it looks into the rule's code.
"""

from collections.abc import Collection, Iterator
from difflib import get_close_matches
from types import CodeType, FunctionType

from cardrules.authoring.fields import Field, Lifetime
from cardrules.authoring.rule_book import AnyHouseRule
from cardrules.authoring.rule_fields import EVERY_FIELD, RuleField
from cardrules.core.errors import BrokenPlugin


def check_rule(
    rule: AnyHouseRule, known: Collection[Field], lifetimes: Collection[Lifetime]
) -> None:
    """`known` are the fields of all the game's rules, and `lifetimes` those that the game ends."""
    name = rule.option.name
    own, engines = _classes(rule)
    methods = {n: m for cls in own for n, m in vars(cls).items() if isinstance(m, FunctionType)}
    used = {word for method in methods.values() for word in _names_in(method.__code__)}
    hooks = [hook for hook in dir(engines) if not hook.startswith("_")]
    for method in methods:
        # A helper may have any name, so only one that is near a hook's, and never called, is wrong.
        near = get_close_matches(method, hooks, 1, cutoff=0.75)
        if near and method not in hooks and method not in used and not method.startswith("_"):
            raise BrokenPlugin(f"the rule {name} has {method}, which is no hook: is it {near[0]}?")
    for hook, needed in getattr(rule, "hooks_that_need", {}).items():
        if hook in methods and needed not in methods:
            raise BrokenPlugin(f"the rule {name} has {hook}, and so must have {needed} too")
    mentioned = [method.__globals__.get(word) for method in methods.values() for word in used]
    for field in EVERY_FIELD:
        is_its_own = rule.option in field.owners or any(field is found for found in mentioned)
        if is_its_own and field not in known:
            raise BrokenPlugin(f"the rule {name} must list its field {field.name} in fields=")
    for listed in rule.fields:
        if not isinstance(listed, RuleField) or listed.lifetime not in lifetimes:
            allowed = ", ".join(lifetime.name for lifetime in lifetimes)
            raise BrokenPlugin(f"the field {listed.name} needs one of the lifetimes {allowed}")


def check_off_by_default(rule: AnyHouseRule) -> None:
    """Installing a package must change no game that does not ask for its rule."""
    option = rule.option
    if option.kind in ("switch", "number") and option.default:
        raise BrokenPlugin(f"its option {option.name} must be off, or 0, by default")


def _classes(rule: AnyHouseRule) -> tuple[list[type], type]:
    """Those that the package wrote, and the nearest of the engine's."""
    line = type(rule).__mro__
    own = [cls for cls in line if not cls.__module__.startswith("cardrules.")]
    return own, next(cls for cls in line if cls not in own)


def _names_in(code: CodeType) -> Iterator[str]:
    yield from code.co_names
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from _names_in(constant)
