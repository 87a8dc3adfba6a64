import json

import pytest

from tests.support.cases import EngineReferee, case_id, cases_in, run_case, suite_cases
from tests.support.clients import ServiceReferee
from tests.support.shared_data import shared_path


@pytest.mark.parametrize(("game", "case"), suite_cases(), ids=case_id)
@pytest.mark.long
def test_a_case_of_the_suite_holds_on_each_port(client, game, case):
    run_case(ServiceReferee(client), game, case)


def test_the_reference_cases_hold_in_the_engine_and_on_both_ports(rest, rpc):
    cases = list(cases_in(shared_path("cases").glob("*.json")))
    assert len(cases) >= 57
    for game, case in cases:
        for referee in (EngineReferee(), ServiceReferee(rest), ServiceReferee(rpc)):
            run_case(referee, game, case)


@pytest.mark.parametrize(
    "step",
    [
        {"legal": ["play 2C 0"]},
        {"move": "play 2C 0", "refused": "SIDE_FULL"},
        {"move": "play 2C 0", "status": {"scores": [1, 0]}},
        {"move": "play 2C 0", "position": {"turn": 0}},
    ],
    ids=json.dumps,
)
def test_a_wrong_case_fails(step):
    position = {"hands": [{"cards": ["2C"]}, {"cards": ["3C"]}]}
    with pytest.raises(AssertionError):
        run_case(
            EngineReferee(), "battle_line", {"rules": {}, "position": position, "steps": [step]}
        )
