"""Fresh deals under any of a scope's rules."""

from contextlib import suppress
from dataclasses import replace
from random import Random

import cardrules
from cardrules import Game, InvalidArgument
from cardrules_conformance.common import CannotCheck, Json
from cardrules_conformance.engine import Option, Preset, games
from cardrules_conformance.games.faces import faces_of
from cardrules_conformance.games.knowledge import Situation
from cardrules_conformance.rule_changes import turned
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
        return rng.choice(_presets(scope)).rules
    needs = situation.needs if situation else {}
    density = (situation and situation.density) or rng.choice((0.25, 0.5, 0.7))
    chosen = [o for o in scope.options if o.json_name not in needs and rng.random() < density]
    rng.shuffle(chosen)
    changes = {option.json_name: _any_value(scope, option, players, rng) for option in chosen}
    known = {option.json_name for option in scope.options}
    return turned(scope.game, {}, changes | {n: needs[n] for n in needs if n in known})


def _presets(scope: Scope) -> list[Preset]:
    """Not those of a later edition, so that a seed goes on giving an adapter the same questions."""
    known = {option.json_name for option in replace(scope, edition=max(2, scope.edition)).options}
    return [preset for preset in games()[scope.game].presets if preset.rules.keys() <= known]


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
