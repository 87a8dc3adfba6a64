"""The suite as checks: its cases, its deals and its move trees, as far as a scope covers them."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial

from cardrules import Game
from cardrules_conformance import suite
from cardrules_conformance.adapters.target import Target
from cardrules_conformance.basics import Json, set_up, slug
from cardrules_conformance.cases import Referee, expect, holds, run_case
from cardrules_conformance.comparing import is_deck
from cardrules_conformance.questions import Question
from cardrules_conformance.scope import Scope

# A run follows a move tree only as deep as it has this few positions to ask about.
MOST_TREE_POSITIONS = 120


@dataclass(frozen=True)
class Check:
    """Any adapter is asked `questions`. Only a copy of the API can be put through `on_target`."""

    id: str
    title: str
    questions: list[Question]
    on_target: Callable[[Target], None] | None = None


def suite_checks(scope: Scope) -> Iterator[Check]:
    game = scope.game
    for written in suite.cases_of(game):
        case: Json = written if scope.rules is None else written | {"rules": scope.rules}
        if len(case["position"]["hands"]) in scope.players and (
            case is written or holds(game, case)
        ):
            yield Check(
                f"{game}/case/{slug(case['name'])}",
                f"{case['name']} (rule: {case['rule']})",
                _questions_of(game, case),
                partial(run_case, game=game, case=case),
            )
    for deal in suite.deals_of(game):
        if _covers(scope, set_up(game, deal["rules"], deal["position"])):
            check_id = f"{game}/deal/{slug(deal['name'])}"
            yield Check(check_id, deal["name"], [], partial(_check_deal, deal=deal))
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
    return game.players in scope.players and scope.rules in (None, game.rules)


def _questions_of(game_id: str, case: Json) -> list[Question]:
    """Each position that the case passes through. Its refused moves are not among the legal."""
    game = set_up(game_id, case["rules"], case["position"], case.get("preset"))
    questions = []
    for step in case["steps"]:
        if "resign" in step or "timeOut" in step or "player" in step:
            break
        if "move" in step and "refused" not in step:
            move = game.resolve(step["move"])
            questions.append(Question(game, (move,)))
            game = game.apply(move)
    return [*questions, Question(game)]


def _shallow(counts: list[int]) -> list[int]:
    depth = 1
    while depth < len(counts) and sum(counts[:depth]) < MOST_TREE_POSITIONS:
        depth += 1
    return counts[:depth]


def _walk(game: Game, depth: int) -> Iterator[Question]:
    moves = tuple(game.legal_moves()) if depth > 1 else ()
    yield Question(game, moves)
    for move in moves:
        yield from _walk(game.apply(move), depth - 1)


def _check_deal(target: Target, deal: Json) -> None:
    dealt = target.deal(deal["game"], deal["players"], deal["rules"], deal["seed"])
    expect("The deal", {key: deal[key] for key in dealt}, **dealt)
    # Elsewhere cards may come in any order, but here the order is the point.
    orders = [
        {name: pile.get("cards") for name, pile in position.items() if is_deck(name)}
        for position in (deal["position"], dealt["position"])
    ]
    expect("The deal", {"order": orders[0]}, order=orders[1])


def _check_tree(target: Target, tree: Json, counts: list[int]) -> None:
    root = target.start(tree["game"], tree["rules"], tree["position"])
    expect("The move tree", {"counts": counts}, counts=count_moves(target, root, len(counts)))
