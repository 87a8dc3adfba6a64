"""The offline client, built and installed by its page, against a real server."""

import json
import re
import sys
import zipfile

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
    assert re.search(r"\btests ([1-9]\d*)\b.*\bpass \1\b", printed, re.S)


GAME = "[cardrules.games]\nmine = mine:GAME\n"


def wheel(folder, name, files, entry_points=GAME, metadata=""):
    info = f"{name}-1.dist-info"
    files = files | {
        f"{info}/METADATA": f"Metadata-Version: 2.1\nName: {name}\nVersion: 1\n{metadata}",
        f"{info}/WHEEL": "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n",
        f"{info}/entry_points.txt": entry_points,
        f"{info}/RECORD": "",
    }
    path = folder / f"{name}-1-py3-none-any.whl"
    with zipfile.ZipFile(path, "w") as archive:
        for file, text in files.items():
            archive.writestr(file, text)
    return path


def refusal_of_build(checkout, folder, *plugins):
    flags = " ".join(f"--plugin {plugin.name}" for plugin in plugins)
    build = f'node "$CHECKOUT/clients/typescript/dist/offline/build.js" referee {flags}'
    printed = bash(f"! {build}", folder, CHECKOUT=checkout, PYTHON=sys.executable)
    assert not (folder / "referee").exists()
    assert "Traceback" not in printed
    return printed


def test_packages_that_cannot_run_offline_are_refused_with_the_cause(followed, tmp_path):
    checkout, *_ = followed
    assert "There is no plug-in at" in refusal_of_build(checkout, tmp_path, tmp_path / "gone")
    printed = refusal_of_build(
        checkout,
        tmp_path,
        wheel(tmp_path, "fast", {"fast.abi3.so": ""}),
        wheel(tmp_path, "needy", {}, metadata="Requires-Dist: NumPy>=2\nRequires-Dist: cardrules"),
        wheel(tmp_path, "stray", {}, entry_points=""),
    )
    assert sorted(re.findall(r"^Cannot run offline: (.*?)[:.]", printed, re.M)) == [
        "fast is not pure Python",
        "needy needs numpy",
        "stray is no plug-in",
    ]


def test_a_plugin_is_tried_in_webassembly_with_its_dependency(followed, tmp_path):
    checkout, *_ = followed
    printed = refusal_of_build(
        checkout,
        tmp_path,
        wheel(tmp_path, "mine", {"mine.py": "import aid"}, metadata="Requires-Dist: aid"),
        wheel(tmp_path, "aid", {"aid.py": "import curses"}, entry_points=""),
    )
    assert re.search(r"Cannot run offline.* of the package mine is broken: .*curses", printed)
