"""The suite as checks: its cases, its deals and its move trees, as far as a scope covers them."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial

import cardrules
from cardrules import Game
from cardrules_conformance import suite
from cardrules_conformance.adapters.target import Target
from cardrules_conformance.cases import ABSENCES, Referee, expect, holds, run_case
from cardrules_conformance.common import Json
from cardrules_conformance.comparing import is_deck
from cardrules_conformance.engine import games, set_up
from cardrules_conformance.play.near_misses import fair_attempt
from cardrules_conformance.questions import Question
from cardrules_conformance.scope import FIRST_EDITION, Scope
from cardrules_conformance.text import slug

# A run follows a move tree only as deep as it has this few positions to ask about.
MOST_TREE_POSITIONS = 120
_FIRST_EDITION_STATUS = {"playersToAct", "finished", "scores", "winners"}


@dataclass(frozen=True)
class Check:
    """Any adapter is asked `questions`. Only a copy of the API can be put through `on_target`.

    `rule` is what a case tests.
    """

    id: str
    title: str
    questions: list[Question]
    on_target: Callable[[Target], None] | None = None
    rule: str | None = None


def suite_checks(scope: Scope) -> Iterator[Check]:
    game = scope.game
    for case in filter(None, (_within(scope, each) for each in suite.cases_of(game))):
        knows_calls = scope.edition > FIRST_EDITION or not _needs_later_calls(case)
        yield Check(
            f"{game}/case/{slug(case['name'])}",
            f"{case['name']} (rule: {case['rule']})",
            list(_questions_of(scope, case)),
            partial(run_case, game=game, case=case) if knows_calls else None,
            case["rule"],
        )
    for deal in suite.deals_of(game):
        seed = int(deal["seed"])
        dealt = cardrules.new_game(game, deal["players"], rules=deal["rules"], seed=seed)
        if _covers(scope, dealt):
            yield Check(
                f"{game}/deal/{slug(deal['name'])}",
                deal["name"],
                [Question(dealt, deal_seed=seed)] if scope.deals else [],
                partial(_check_deal, deal=deal),
            )
    for tree in suite.trees_of(game):
        root = set_up(game, tree["rules"], tree["position"])
        if _covers(scope, root):
            counts = _shallow(tree["counts"])
            yield Check(
                f"{game}/perft/{slug(tree['name'])}",
                tree["name"],
                list(_walk(root, len(counts))),
                partial(_check_tree, tree=tree, counts=counts),
            )


def count_moves(referee: Referee, state: object, depth: int) -> list[int]:
    """Perft: how many ways there are to make one move, two moves, and so on."""
    moves = referee.legal(state)
    counts = [len(moves)] + [0] * (depth - 1)
    for move in moves if depth > 1 else ():
        below = count_moves(referee, referee.apply(state, move)[0], depth - 1)
        counts[1:] = map(sum, zip(counts[1:], below, strict=True))
    return counts


def _covers(scope: Scope, game: Game) -> bool:
    return game.players in scope.players and scope.admits(game.rules)


def _within(scope: Scope, case: Json) -> Json | None:
    """The case under the scope's rules, unless it is about other rules."""
    start = _start(scope, case)
    if scope.rules is None:
        return case if _covers(scope, start) else None
    moved = {key: case[key] for key in case if key != "preset"}
    moved["rules"] = scope.rules_to_send(scope.rules)
    fits = (
        start.players in scope.players
        and not _is_about_other_rules(scope.game, case, start.rules, scope.rules)
        and scope.knowledge.can_read_position(scope.rules, case["position"])
    )
    return moved if fits and holds(scope.game, moved) else None


def _is_about_other_rules(game: str, case: Json, written: Json, rules: Json) -> bool:
    """Such a case may still hold by chance, but a failure of it would point the wrong way."""
    label = f"-{slug(case['name'])}-{slug(case['rule'])}-"
    for option in games()[game].options:
        value, in_case = rules[option.json_name], written[option.json_name]
        is_off = not value
        if is_off and f"-{slug(option.name).removesuffix('s')}" in label:
            return True
        if value != in_case and (
            case["rule"] == option.name or (in_case != option.default and (is_off or not in_case))
        ):
            return True
    return False


def _needs_later_calls(case: Json) -> bool:
    return any(
        step.keys() & ABSENCES or step.get("status", {}).keys() - _FIRST_EDITION_STATUS
        for step in case["steps"]
    )


def _start(scope: Scope, case: Json) -> Game:
    return set_up(scope.game, case["rules"], case["position"], case.get("preset"))


def _questions_of(scope: Scope, case: Json) -> Iterator[Question]:
    """Each position that the case passes through, with the moves that it makes or tries there."""
    game = _start(scope, case)
    steps: list[Json] = []
    for step in case["steps"]:
        if "resign" in step:
            # A position does not say who has resigned.
            break
        steps.append(step)
        if "refused" not in step and "legal" not in step:
            yield from _at(scope, game, steps)
            if "timeOut" in step:
                game = game.time_out(step["timeOut"])
            else:
                game = game.apply(step["move"], step.get("player"))
            steps = []
    yield from _at(scope, game, steps)


def _at(scope: Scope, game: Game, steps: list[Json]) -> Iterator[Question]:
    to_act = game.players_to_act
    first = to_act[0] if to_act else 0
    moves = [(step.get("player", first), step) for step in steps if "move" in step]
    made = [(who, game.resolve(step["move"], who)) for who, step in moves if "refused" not in step]
    tried = [(who, step["move"]) for who, step in moves if "refused" in step]
    attempts = [fair_attempt(scope, game, who, str(move)) for who, move in tried + made]
    for player in to_act or [first]:
        yield Question(
            game,
            tuple(move for who, move in made if who == player),
            player if len(to_act) > 1 else None,
            tuple(filter(None, attempts)) if player == first else (),
        )


def _shallow(counts: list[int]) -> list[int]:
    depth = 1
    while depth < len(counts) and sum(counts[:depth]) < MOST_TREE_POSITIONS:
        depth += 1
    return counts[:depth]


def _walk(game: Game, depth: int) -> Iterator[Question]:
    moves = tuple(game.legal_moves()) if depth > 1 else ()
    to_act = game.players_to_act
    yield Question(game, moves, to_act[0] if len(to_act) > 1 else None)
    for move in moves:
        yield from _walk(game.apply(move), depth - 1)


def _check_deal(target: Target, deal: Json) -> None:
    status, position = target.deal(deal["game"], deal["players"], deal["rules"], deal["seed"])
    dealt: Json = {"matchId": status.get("matchId"), "position": position}
    expect("The deal", {key: deal[key] for key in dealt}, **dealt)
    # Elsewhere cards may come in any order, but here the order is the point.
    orders = [
        {name: pile.get("cards") for name, pile in each.items() if is_deck(name)}
        for each in (deal["position"], position)
    ]
    expect("The deal", {"order": orders[0]}, order=orders[1])


def _check_tree(target: Target, tree: Json, counts: list[int]) -> None:
    root = target.start(tree["game"], tree["rules"], tree["position"])
    expect("The move tree", {"counts": counts}, counts=count_moves(target, root, len(counts)))
