"""The service and every client have the version that pyproject.toml gives."""

import json
import tomllib
from xml.etree import ElementTree

import pytest

from tests.support.checkout import VERSION
from tests.support.server import run_cardrules
from tests.support.shared_data import ROOT
from tests.support.wire import metric


def in_xml(path):
    return lambda text: ElementTree.fromstring(text).findtext(path)


MANIFESTS = {
    "csharp/CardRules.Client.csproj": in_xml("PropertyGroup/Version"),
    "java/pom.xml": in_xml("{*}version"),
    "kotlin/pom.xml": in_xml("{*}version"),
    "python/pyproject.toml": lambda text: tomllib.loads(text)["project"]["version"],
    "typescript/package.json": lambda text: json.loads(text)["version"],
}


@pytest.mark.parametrize("name", MANIFESTS)
def test_a_client_has_the_version(name):
    found = MANIFESTS[name]((ROOT / "clients" / name).read_text("utf-8"))
    assert found == VERSION, "run `python3 run.py generate version`"


def test_the_command_and_the_openapi_description_give_the_version(rest):
    assert run_cardrules("--version").stdout.startswith(f"cardrules {VERSION} ")
    assert rest.http.get("/openapi.json").json()["info"]["version"] == VERSION


def test_list_games_and_the_metrics_give_the_version(server, client):
    assert client.call("ListGames")["version"] == VERSION
    assert metric(server, "cardrules_build_info", version=VERSION) == 1
