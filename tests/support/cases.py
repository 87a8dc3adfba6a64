"""Running a case of the suite against a referee: the engine, or a server on either port."""

import json
from pathlib import Path

import cardrules
import cardrules_service

SUITE = Path(cardrules_service.__file__).parent / "suite"


def cases_in(paths):
    for path in sorted(paths):
        data = json.loads(path.read_text("utf-8"))
        for case in data["cases"]:
            yield data["game"], case


def suite_cases():
    return list(cases_in(SUITE.glob("*/*.json")))


def case_id(value):
    return value if isinstance(value, str) else value["name"]


class EngineReferee:
    def start(self, game, rules, position):
        return cardrules.new_game(game, rules=rules, position=position, seed=0)

    def legal(self, game):
        return [str(move) for move in game.legal_moves()]

    def refusal(self, game, move):
        violation = game.validate(move)
        return violation and violation.rule

    def apply(self, game, move):
        """The next game, its status and whole position, and the rule of the move's warning."""
        after, warning = game.apply(move), game.warning(move)
        status = {
            "revision": after.revision,
            "playersToAct": after.players_to_act,
            "finished": after.finished,
            "scores": after.scores,
            "winners": after.winners,
        }
        return after, status, after.view(reveal_all=True), warning and warning.rule


def unordered(move):
    verb, *words = move.split()
    return verb, sorted(words)


def assert_includes(actual, expected, key=""):
    """Every field named in `expected` has its value; cards and cells come in any order."""
    if isinstance(expected, dict):
        for name, value in expected.items():
            assert_includes(actual.get(name), value, name)
    elif isinstance(expected, list):
        assert len(actual) == len(expected), f"{key}: {actual} != {expected}"
        if key in ("cards", "cells"):
            order = (lambda cell: (cell["x"], cell["y"])) if key == "cells" else None
            actual, expected = sorted(actual, key=order), sorted(expected, key=order)
        for found, wanted in zip(actual, expected, strict=True):
            assert_includes(found, wanted, f"{key}[]")
    else:
        assert actual == expected, f"{key}: {actual} != {expected}"


def run_case(referee, game_id, case):
    game = referee.start(game_id, case["rules"], case["position"])
    for step in case["steps"]:
        if "legal" in step:
            assert sorted(map(unordered, referee.legal(game))) == sorted(
                map(unordered, step["legal"])
            )
        elif "refused" in step:
            assert referee.refusal(game, step["move"]) == step["refused"], step
        else:
            game, status, position, warning = referee.apply(game, step["move"])
            assert_includes(status, step.get("status", {}))
            assert_includes(position, step.get("position", {}))
            assert warning == step.get("warning"), step
