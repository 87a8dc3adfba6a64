"""Each client, from a copy outside the checkout: its README, its example, its linters and tests."""

import os
import re
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

from tests.support.checkout import copy_of
from tests.support.flaky_proxy import flaky_proxy
from tests.support.server import clean_environment
from tests.support.shared_data import ROOT

# Each language's linters, and then its own tests.
CHECKS = {
    # javac lints only what it compiles anew.
    "java": "rm -r target; mvn --batch-mode --quiet -Pcheck test",
    "go": 'test -z "$(gofmt -l . | tee /dev/stderr)"; go mod tidy -diff; go vet ./...; go test .',
    "typescript": "npm run lint; npm test",
    "python": """
        ruff check; ruff format --check; mypy
        "$APP/.venv/bin/pip" install --quiet pytest; "$APP/.venv/bin/pytest" --quiet tests
    """,
}
SCREEN_LINES = 45


def bash(script, cwd, **variables):
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    result = subprocess.run(
        ["bash", "-euo", "pipefail", "-c", script],
        cwd=cwd,
        env=clean_environment(PATH=path, **{name: str(v) for name, v in variables.items()}),
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        timeout=900,
        check=False,
    )
    assert result.returncode == 0, result.stdout
    # Maven prints colour codes even into a pipe.
    return re.sub(r"\x1b\[\d*m", "", result.stdout)


@pytest.fixture(
    scope="module",
    params=[pytest.param(name, marks=pytest.mark.xdist_group(name)) for name in CHECKS],
)
def followed(request, server, tmp_path_factory):
    """A client after a user has followed its README in an empty folder."""
    language, app = request.param, tmp_path_factory.mktemp("app")
    checkout = tmp_path_factory.mktemp("a checkout")
    folder = copy_of(checkout, f"clients/{language}", "pyproject.toml") / "clients" / language
    readme = (folder / "README.md").read_text("utf-8")
    readme = readme.replace("localhost:50051", server.grpc_address)
    readme = readme.replace("http://localhost:8080", server.url)
    (_, install), (_, program), (_, run) = re.findall(r"^```(\w+)\n(.*?)^```", readme, re.M | re.S)
    saved = app / re.search(r"Save this as `(.+?)`", readme)[1]
    saved.parent.mkdir(parents=True, exist_ok=True)
    saved.write_text(program, "utf-8")
    output = bash(install + run, app, CHECKOUT=checkout)
    return SimpleNamespace(language=language, folder=folder, app=app, output=output)


def test_the_readme_program_prints_the_rule_that_it_promises(followed):
    assert "CARD_NOT_HELD" in followed.output.splitlines()


def test_the_example_plays_every_game_and_a_sealed_one_and_reads_a_refusal(followed, rest):
    played = re.findall(r"^(.+): [1-9]\d+ moves, winners \[[\d, ]*\]$", followed.output, re.M)
    games = [game["id"] for game in rest.call("ListGames")["games"]]
    assert played == [*games, "sealed, with 2 tokens"]
    assert re.search(r"^refused: CARD_NOT_HELD: \w", followed.output, re.M)


def test_the_linters_and_the_helpers_tests_pass_and_only_lost_calls_are_retried(followed, server):
    over_http = followed.language == "typescript"
    upstream = server.url.removeprefix("http://") if over_http else server.grpc_address
    with flaky_proxy(upstream) as proxy:
        checks = CHECKS[followed.language]
        bash(checks, followed.folder, APP=followed.app, TEST_ADDRESS=proxy.address)
    # OkHttp takes a cut call for one that was never read, and gRPC sends it once more uncounted.
    most = 6 if followed.language == "java" else 5
    assert proxy.seen == {"[lose 0]": 1, "[lose 2]": 3, "[lose 9]": most, "[outage]": 2}


@pytest.mark.parametrize("language", CHECKS)
def test_a_readme_fits_on_a_screen_and_its_links_lead_somewhere(language):
    folder = ROOT / "clients" / language
    readme = (folder / "README.md").read_text("utf-8")
    assert len(readme.splitlines()) <= SCREEN_LINES
    for target, heading in re.findall(r"\]\(([^)#]+)#?([^)]*)\)", readme):
        assert heading.replace("-", " ") in (folder / target).read_text("utf-8").lower()
