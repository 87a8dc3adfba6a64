"""Making games look installed, to this process or to another."""

import contextlib
import os
from pathlib import Path

import pytest

from cardrules.discovery import installed_games

PLUGINS = Path(__file__).parent


def install(folder, *entries):
    """Writes what `pip install` leaves for these entry points. Gives a PYTHONPATH."""
    record = folder / "my_games-1.0.dist-info"
    record.mkdir()
    (record / "METADATA").write_text("Metadata-Version: 2.1\nName: my-games\nVersion: 1.0\n")
    (record / "entry_points.txt").write_text("\n".join(["[cardrules.games]", *entries, ""]))
    return os.pathsep.join(filter(None, [str(folder), str(PLUGINS), os.environ.get("PYTHONPATH")]))


@contextlib.contextmanager
def installed(folder, *entries):
    path = install(folder, *entries)
    with pytest.MonkeyPatch.context() as patch:
        patch.syspath_prepend(folder)
        patch.syspath_prepend(PLUGINS)
        installed_games.cache_clear()
        yield path
    installed_games.cache_clear()


def each_count_of_players(*counts):
    """A suite's `pytest_generate_tests`, for a game that is not installed while tests are found."""

    def generate(self, metafunc):
        if "players" in metafunc.fixturenames:
            metafunc.parametrize("players", counts)

    return generate
