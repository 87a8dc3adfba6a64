"""Clients that public generators make from the OpenAPI description, as in clients/openapi."""

import json
import re
import shutil
import urllib.request

import pytest

from tests.support.shared_data import ROOT
from tests.system.client_support import bash

FOLDER = ROOT / "clients/openapi"
# The service sends these, and a client of an older release would not know them.
UNKNOWN = {"NewGameResponse": "commitment", "Status": "endReason", "ErrorInfo": "domain"}
# Each makes the generator's command.
FROM_MAVEN = """
    mvn --batch-mode --quiet org.apache.maven.plugins:maven-dependency-plugin:3.8.1:copy \\
      -Dartifact=org.openapitools:openapi-generator-cli:7.27.0 -DoutputDirectory=.
    jar=$(echo "$PWD"/*.jar)
    openapi-generator-cli() { java -XX:TieredStopAtLevel=1 -jar "$jar" "$@"; }
"""
FROM_NPM = """
    npm install --no-audit --no-fund --prefix . nswag@14.7.1
    PATH=$PWD/node_modules/.bin:$PATH
"""
RUN = {
    "csharp": 'dotnet run -- "$URL"',
    "go": 'test -z "$(gofmt -l main.go)"; go vet .; go run . "$URL"',
    "java": """
        rm -r src/test
        mvn --batch-mode --quiet compile dependency:build-classpath -Dmdep.outputFile=classpath
        java -Dfile.encoding=UTF-8 -cp "target/classes:$(<classpath)" Main.java "$URL"
    """,
}


@pytest.mark.parametrize("language", RUN)
def test_a_generated_client_plays_with_one_option_and_reads_an_error(
    language, server, rest, tmp_path, tmp_path_factory
):
    with urllib.request.urlopen(f"{server.url}/openapi.json") as answer:
        description = json.load(answer)
    for schema, field in UNKNOWN.items():
        del description["components"]["schemas"][schema]["properties"][field]
    if language == "java":
        shapes = description["components"]["schemas"]["DaifugoCardsPlayed"]["properties"]["shape"]
        shapes["enum"].remove("SHAPE_SINGLE")
    shutil.copytree(FOLDER / language, tmp_path, dirs_exist_ok=True)
    (tmp_path / "openapi.json").write_text(json.dumps(description), "utf-8")
    readme = (FOLDER / "README.md").read_text("utf-8")
    generate = re.search(rf"\({language}/.*`(.+)`", readme)[1]
    install = FROM_NPM if language == "csharp" else FROM_MAVEN
    script = f'{install}\ncd "$APP"\n{generate}\n{RUN[language]}'
    output = bash(script, tmp_path_factory.mktemp("tools"), APP=tmp_path, URL=server.url)

    state = rest.call("NewGame", game="daifugo", players=4)["state"]
    jokers = rest.call("GetView", state=state)["rules"]["daifugo"]["jokers"]
    assert jokers > 0
    rules, refusal, end = output.splitlines()[-3:]
    assert (rules, refusal) == (f"deals 1, jokers {jokers}", "refused: CARD_NOT_HELD")
    assert re.fullmatch(r"finished after [1-9]\d+ moves", end)
