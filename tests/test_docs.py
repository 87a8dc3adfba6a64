"""The examples in the README and under docs/ are run as they stand."""

import doctest
import json
import re
import subprocess

import pytest

import cardrules
from cardrules.core.refusals import SHARED_CODES
from cardrules.registry import GAMES
from tests.support.pages import blocks, rule_pages
from tests.support.server import CARDRULES, clean_environment
from tests.support.shared_data import ROOT

PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/**/*.md"))]
NEXT_COMMAND = "=== next command ==="


def pages_with(*languages):
    chosen = [p for p in PAGES if any(blocks(p.read_text("utf-8"), each) for each in languages)]
    return pytest.mark.parametrize("page", chosen, ids=lambda page: page.name)


def commands_and_outputs(block):
    """A command starts with `$ `, and goes on over lines that start with a space."""
    for entry in re.split(r"^\$ ", block, flags=re.MULTILINE)[1:]:
        command = re.match(r".*\n(?:[ \t].*\n|done\n)*", entry).group()
        yield command, entry[len(command) :]


@pages_with("python", "pycon")
def test_python_examples_run(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    text, names = page.read_text("utf-8"), {}
    for block in blocks(text, "python"):
        exec(compile(block, str(page), "exec"), names)
    sessions = "\n".join(blocks(text, "pycon"))
    examples = doctest.DocTestParser().get_doctest(sessions, names, page.name, str(page), 0)
    flags = doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE
    assert doctest.DocTestRunner(optionflags=flags).run(examples).failed == 0


@pages_with("console")
def test_console_examples_print_what_they_show(page, server, tmp_path):
    text = page.read_text("utf-8")
    steps = [step for block in blocks(text, "console") for step in commands_and_outputs(block)]
    script = f"echo; echo '{NEXT_COMMAND}'\n".join(command for command, _ in steps)
    script = script.replace("localhost:8080", server.url.removeprefix("http://"))
    script = script.replace("localhost:50051", server.grpc_address)
    result = subprocess.run(
        ["bash", "-c", f'cardrules() {{ "$PYTHON" -m cardrules_service "$@"; }}\n{script}'],
        env=clean_environment(PYTHON=CARDRULES[0], no_proxy="*"),
        cwd=tmp_path,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        timeout=300,
        check=False,
    )
    for (command, shown), printed in zip(steps, result.stdout.split(NEXT_COMMAND), strict=True):
        pattern = ".*".join(re.escape("".join(part.split())) for part in shown.split("…"))
        assert re.fullmatch(pattern, "".join(printed.split())), f"$ {command}{printed}"


@pytest.mark.parametrize("listing", [game.listing for game in GAMES], ids=lambda each: each.id)
def test_a_rule_page_has_a_position_that_loads_and_names_every_option_and_code(listing):
    name = listing.id.replace("_", "-")
    text = rule_pages(listing)
    codes = [code.rule for code in listing.refusals if code not in SHARED_CODES]
    for word in [each.name for each in listing.options + listing.presets[1:]] + codes:
        assert f"`{word}`" in text
    own_page = (ROOT / f"docs/rules/{name}.md").read_text("utf-8")
    section = re.search(r"^## Position\n(.*?)(?=^## |\Z)", own_page, re.MULTILINE | re.DOTALL)
    positions = blocks(section.group(1), "json")
    assert positions
    for position in positions:
        assert cardrules.new_game(listing.id, position=json.loads(position)).legal_moves()


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    prose = re.sub(r"^```.*?^```", "", page.read_text("utf-8"), flags=re.MULTILINE | re.DOTALL)
    for target in re.findall(r"\]\((?!https?:)([^)#]+)", prose):
        assert (page.parent / target).exists(), target


@pytest.mark.parametrize(
    ("page", "block", "source"),
    [
        ("architecture.md", 0, "engine/cardrules/games/yubokumin/rules/board.py"),
        ("architecture.md", 1, "engine/cardrules/games/seven_bridge/house/first_discard.py"),
        ("house-rules.md", 0, "examples/house-rule/cardrules_sevens_stay.py"),
        ("house-rules.md", 1, "examples/house-rule/cardrules_ace_guard.py"),
    ],
)
def test_quoted_code_is_in_its_file(page, block, source):
    quoted = blocks((ROOT / "docs" / page).read_text("utf-8"), "py")[block]
    pattern = ".*".join(re.escape(part.strip()) for part in quoted.split("…"))
    assert re.search(pattern, (ROOT / source).read_text("utf-8"), re.DOTALL)
