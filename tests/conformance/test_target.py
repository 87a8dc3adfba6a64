"""Checking a running copy of the API, over gRPC and REST."""

import json
import socket
from contextlib import closing

import pytest

from cardrules_conformance import suite
from cardrules_conformance.adapters.ports import open_port
from cardrules_conformance.adapters.target import Refused, Target
from tests.conformance.running import conform, outcome_of

ONE_OF_EACH = [
    "daifugo/case/a-single-needs-a-stronger-rank",
    "daifugo/deal/uecda-seed-7",
    "daifugo/perft/basic-seed-7-after-0-moves",
    "daifugo/play",
]


@pytest.mark.parametrize("port", ["url", "grpc_address"])
@pytest.mark.long
def test_the_service_conforms_on_each_port(server, port, tmp_path):
    only = [word for check in ONE_OF_EACH for word in ("--only", check)]
    flags = ("--turns", 20, "--refusals", "--json", tmp_path / "report.json", *only)
    result = conform("--target", getattr(server, port), *flags)
    assert result.returncode == 0, result.stdout + result.stderr
    results = json.loads((tmp_path / "report.json").read_text())["results"]
    assert [(each["id"], each["verdict"]) for each in results] == [
        (check, "PASSED") for check in ONE_OF_EACH
    ]


class Tampered:
    """The real port, with one call's responses changed on the way."""

    def __init__(self, address, name, change):
        self.port, self.name, self.change = open_port(address, 60, 0), name, change
        self.close = self.port.close

    def call(self, name, request):
        response = self.port.call(name, request)
        if name == self.name:
            self.change(response)
        return response


def refuse(response):
    raise Refused("NewGame", "INVALID_ARGUMENT", "INVALID_FIELD", "no such option")


@pytest.mark.parametrize(
    ("only", "name", "change", "cause"),
    [
        (0, "ValidateMove", lambda r: r["violation"].update(rule="WEAK"), "reason should be WEAK"),
        (0, "ValidateMove", lambda r: r.update(legal=True), "refused should be TOO_WEAK"),
        (1, "NewGame", lambda r: r["status"].update(matchId="0"), "matchId should be"),
        (1, "GetView", lambda r: r["position"]["daifugo"]["hands"].reverse(), "hands[0].cards"),
        (1, "NewGame", refuse, "no such option"),
        (2, "LegalMoves", lambda r: r["moves"].append(r["moves"][0]), "counts[0] should be 16"),
    ],
)
@pytest.mark.long
def test_what_no_adapter_is_asked_is_checked_too(server, only, name, change, cause):
    target = Target(Tampered(server.grpc_address, name, change))
    outcome = outcome_of(target, "daifugo", only=[ONE_OF_EACH[only]])
    assert (outcome.exit_code, cause in outcome.results[0].message) == (1, True)


@pytest.mark.parametrize("port", ["url", "grpc_address"])
@pytest.mark.parametrize(("listed", "edition"), [(None, 3), (18, 2), (17, 1)])
def test_a_target_is_of_the_latest_edition_whose_options_it_lists(server, port, listed, edition):
    def forget_options(response):
        for game in response["games"]:
            game["options"] = game["options"][:listed]

    question = {"ask": "legal", "game": "seven_bridge", "rules": {}}
    position = {"hands": [{"cards": ["2C"]}, {"cards": ["3C"]}]}
    with closing(Target(Tampered(getattr(server, port), "ListGames", forget_options))) as target:
        assert target.ask(question | {"position": position})["edition"] == edition


def test_the_order_of_a_dealt_stock_is_checked(server):
    def reverse(response):
        response["position"]["battleLine"]["stock"]["cards"].reverse()

    target = Target(Tampered(server.url, "GetView", reverse))
    outcome = outcome_of(target, "battle_line", only=["deal"])
    assert (
        sum(result.is_bad for result in outcome.results) == len(suite.deals_of("battle_line")) > 0
    )


@pytest.mark.parametrize("scheme", ["http", "grpc"])
def test_a_target_that_is_down_is_an_error(scheme):
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        port = open_port(f"{scheme}://127.0.0.1:{closed.getsockname()[1]}", 60, 0)
        outcome = outcome_of(Target(port), "battle_line")
    assert (outcome.exit_code, "refused" in outcome.error) == (2, True)


def test_a_wrong_path_is_an_error_and_no_difference(server):
    outcome = outcome_of(Target(open_port(server.url + "/elsewhere", 60, 0)), "battle_line")
    assert (outcome.exit_code, "NOT_FOUND" in outcome.error) == (2, True)
