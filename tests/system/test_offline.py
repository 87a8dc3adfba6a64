"""The offline client, built and installed by its page, against a real server."""

import json
import re

import pytest

from tests.support.cases import run_case, suite_cases
from tests.support.clients import ServiceReferee
from tests.support.shared_data import ROOT
from tests.system.client_support import bash


@pytest.fixture(scope="module")
def followed(checkout, tmp_path_factory):
    """The checkout, the app and what it printed, after a user has followed docs/offline.md."""
    app = tmp_path_factory.mktemp("app")
    page = (ROOT / "docs/offline.md").read_text("utf-8")
    [install, *_] = re.findall(r"^```sh\n(.*?)^```", page, re.M | re.S)
    [program] = re.findall(r"^```js\n(.*?)^```", page, re.M | re.S)
    if (checkout / "clients/typescript/node_modules").exists():
        install = install.removeprefix('npm ci --prefix "$CHECKOUT/clients/typescript"\n')
    (app / "main.mjs").write_text(program, "utf-8")
    return checkout, app, bash(f"{install}\nnode main.mjs", app, CHECKOUT=checkout)


def test_the_pages_example_plays_and_its_program_ends(followed):
    *_, printed = followed
    assert printed.endswith("starting\nready\nLEADER_MUST_PLAY\n")


def test_the_online_entry_point_loads_nothing_of_it(followed):
    _, app, _ = followed
    dist = app / "node_modules/@cardrules/client/dist"
    assert not [path for path in dist.glob("*.js") if "offline" in path.read_text("utf-8")]
    assert not (app / "node_modules/pyodide").exists()


class Recording:
    """A client that notes each request."""

    def __init__(self, client):
        self.client = client
        self.lines = []

    def __getattr__(self, method):
        def noted(name, **request):
            self.lines.append(json.dumps([name, request]))
            return getattr(self.client, method)(name, **request)

        return noted


def test_it_answers_as_the_server_does(followed, server, rest, tmp_path):
    checkout, app, _ = followed
    recording = Recording(rest)
    for game, case in suite_cases():
        run_case(ServiceReferee(recording), game, case)
    (tmp_path / "requests").write_text("\n".join(recording.lines))
    printed = bash(
        "npm run test-offline",
        checkout / "clients/typescript",
        SERVICE_URL=server.url,
        OFFLINE_FOLDER=app / "referee",
        SUITE_REQUESTS=tmp_path / "requests",
    )
    assert re.search(r"\bpass 6\b", printed)
