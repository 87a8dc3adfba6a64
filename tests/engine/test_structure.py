"""The shape that docs/architecture.md describes, held against the engine's source."""

import ast
import re
from graphlib import TopologicalSorter

import pytest

from cardrules.registry import GAMES
from tests.support.shared_data import ROOT

ENGINE = ROOT / "engine/cardrules"
SOURCES = {path: path.read_text("utf-8") for path in sorted(ENGINE.rglob("*.py"))}
BY_HAND = {
    path.relative_to(ENGINE).as_posix(): text
    for path, text in SOURCES.items()
    if path.parent.name != "types" and not path.stem.endswith("_generated")
}
MOST_FILES = 3
# A preset has to name the options that it sets, and says nothing of how they work.
PRESETS = "games/daifugo/house/presets.py"
EXCEPTIONS = {
    # Plug-ins know a hook or a term of the game by the same name.
    *("may_pass_on_lead", "lead_card", "jokers_have_effects"),
    # These are terms of the basic game, and no house rules.
    *("table_size", "tactics", "deals", "jokers"),
    # Events and scenes have a field of this name.
    "points",
    # The search reads an event of this name.
    "revolution",
    # It gives the row of eight cut its effect.
    "four_stop",
    # A leaver's tribute may be held by it.
    "simultaneous_tax",
}


def module_name(path):
    return ".".join(path.relative_to(ENGINE.parent).with_suffix("").parts).removesuffix(".__init__")


def imports_of(path, modules):
    """Those inside functions and under TYPE_CHECKING too."""
    found = set()
    for node in ast.walk(ast.parse(SOURCES[path])):
        if isinstance(node, ast.Import):
            found |= {alias.name for alias in node.names}
        elif isinstance(node, ast.ImportFrom):
            inner = {f"{node.module}.{alias.name}" for alias in node.names}
            found |= inner if inner <= modules else inner | {node.module}
    return found & modules


@pytest.fixture(scope="module")
def imports():
    modules = {module_name(path) for path in SOURCES}
    return {module_name(path): imports_of(path, modules) for path in SOURCES}


def test_no_import_cycle_is_left(imports):
    assert len(list(TopologicalSorter(imports).static_order())) == len(SOURCES)


def test_the_basic_rules_never_import_a_house_rule_or_the_bot(imports):
    basic = {module: used for module, used in imports.items() if ".rules." in module}
    assert len(basic) > len(GAMES)
    for module, used in basic.items():
        assert not [name for name in used if re.search(r"\.(house|bot)\.", name)], module


@pytest.mark.parametrize("game", [game.listing.id for game in GAMES])
def test_every_game_has_the_same_rooms(game):
    found = {path.name for path in (ENGINE / "games" / game).iterdir()} - {"__pycache__"}
    assert found == {"__init__.py", "definition.py", "rules", "house", "words", "bot"}


def files_that_name(game, option):
    """An option of one word, such as `tax`, is plain English too, so it counts only in quotes."""
    words = option.split("_")
    spelling = f'"{option}"' if len(words) == 1 else rf"(?<![a-z]){'_?'.join(words)}(?![a-z])"
    pattern = re.compile(spelling, re.IGNORECASE)
    # Another game's option of the same name is another option.
    others = [
        (f"games/{other.listing.id}/", f"formats/{other.listing.id}.py")
        for other in GAMES
        if not game.startswith(other.listing.id) and not other.listing.id.startswith(game)
    ]
    files = [path for path in BY_HAND if path != PRESETS and not any(map(path.startswith, others))]
    return [path for path in files if pattern.search(BY_HAND[path])]


def test_each_option_has_one_home():
    """Its own module, its game's book and its number in formats/."""
    homes = {
        option.name: files_that_name(game.listing.id, option.name)
        for game in GAMES
        for option in game.listing.options
    }
    assert all(homes.values())
    spread = {option: files for option, files in homes.items() if len(files) > MOST_FILES}
    assert {option: spread[option] for option in spread.keys() - EXCEPTIONS} == {}
