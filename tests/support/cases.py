"""Running a case of the suite against a referee: the engine, or a server on either port."""

from cardrules_conformance import cases
from cardrules_conformance.cases import EngineReferee
from cardrules_conformance.suite import SUITE, read_file

__all__ = ["SUITE", "EngineReferee", "case_id", "cases_in", "run_case", "suite_cases"]


def cases_in(paths):
    for data in map(read_file, sorted(paths)):
        for case in data["cases"]:
            yield data["game"], case


def suite_cases():
    return list(cases_in(SUITE.glob("*/*.json")))


def case_id(value):
    return value if isinstance(value, str) else value["name"]


def run_case(referee, game_id, case):
    try:
        cases.run_case(referee, game_id, case)
    except cases.CaseFailed as failure:
        raise AssertionError(f"{game_id}, {case.get('name')}: {failure}") from None
