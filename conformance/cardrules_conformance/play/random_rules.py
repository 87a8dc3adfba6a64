"""Fresh deals under any of a scope's rules."""

from contextlib import suppress
from random import Random

import cardrules
from cardrules import Game, InvalidArgument
from cardrules_conformance.common import CannotCheck, Json
from cardrules_conformance.engine import Option, games
from cardrules_conformance.games.faces import faces_of
from cardrules_conformance.games.knowledge import Situation
from cardrules_conformance.scope import Scope

MOST_DRAWS = 200


def any_deal(scope: Scope, rng: Random, seed: int, situation: Situation | None = None) -> Game:
    """Options that the game refuses together are drawn again."""
    for _ in range(MOST_DRAWS):
        players = (situation and situation.players) or rng.choice(scope.players)
        rules = _any_rules(scope, players, rng, situation) if scope.rules is None else scope.rules
        with suppress(InvalidArgument):
            deal = cardrules.new_game(scope.game, players, rules=rules, seed=seed)
            if not scope.later_options or scope.admits(deal.rules):
                return deal
    raise CannotCheck(f"{scope.game} refused {MOST_DRAWS} random choices of its options in a row.")


def can_reach(scope: Scope, situation: Situation) -> bool:
    if situation.players not in (None, *scope.players):
        return False
    known = {option.json_name for option in scope.options}
    return all(name in known for name, value in situation.needs.items() if value)


def _any_rules(scope: Scope, players: int, rng: Random, situation: Situation | None) -> Json:
    if situation is None and rng.random() < 0.2:
        return rng.choice(games()[scope.game].presets).rules
    needs = situation.needs if situation else {}
    density = (situation and situation.density) or rng.choice((0.25, 0.5, 0.7))
    chosen = [o for o in scope.options if o.json_name not in needs and rng.random() < density]
    rng.shuffle(chosen)
    by_name = {option.json_name: option for option in scope.options}
    rules: Json = {}

    def turn(option: Option, value: object) -> None:
        rules[option.json_name] = value
        for name in option.needs if value else ():
            if not rules.get(name):
                turn(by_name[name], True if by_name[name].kind == "switch" else 1)
        for other in scope.options if not value or option.excludes else ():
            clashes = other.json_name in option.excludes if value else False
            lacks = not value and option.json_name in other.needs
            if (clashes or lacks) and rules.get(other.json_name):
                turn(other, type(other.default)())

    for option in chosen:
        turn(option, _any_value(scope, option, players, rng))
    for name in filter(by_name.__contains__, needs):
        turn(by_name[name], needs[name])
    for option in scope.options:
        if option.excludes and any(rules.get(name) for name in option.excludes):
            rules.pop(option.json_name, None)
    return rules


def _any_value(scope: Scope, option: Option, players: int, rng: Random) -> object:
    if option.kind == "switch":
        return not option.default
    special = scope.knowledge.option_values(option.json_name, players, rng)
    if special is not None:
        return special
    if option.kind == "card":
        return rng.choice(list(faces_of(scope.game).rank))
    if option.kind == "numbers":
        return [rng.randint(max(option.low, -9), min(option.high, 9)) for _ in range(players)]
    return rng.randint(option.low, min(option.high, option.low + rng.choice((2, 5))))
