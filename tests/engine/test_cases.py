import pytest

from tests.support.cases import EngineReferee, case_id, run_case, suite_cases


@pytest.mark.parametrize(("game", "case"), suite_cases(), ids=case_id)
def test_a_case_of_the_suite_holds_in_the_engine(game, case):
    run_case(EngineReferee(), game, case)
