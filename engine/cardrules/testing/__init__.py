"""The simulation suite: what must hold at every step of any game, under random options.

In a file that pytest collects:

    class TestHearts(Simulation):
        game = "hearts"

This package is never compiled, so that pytest can explain a failed `assert`.
"""

import sys

# pytest explains only the asserts of modules that it is told of before they are imported.
if "pytest" in sys.modules:
    sys.modules["pytest"].register_assert_rewrite(
        *[
            f"{__name__}.{name}"
            for name in ("absence", "moves", "scenes", "secrecy", "states", "words")
        ]
    )

from cardrules.testing.absence import AbsenceChecks
from cardrules.testing.moves import MoveChecks
from cardrules.testing.scenes import SceneChecks
from cardrules.testing.secrecy import SecrecyChecks
from cardrules.testing.states import StateChecks
from cardrules.testing.words import WordChecks


class Simulation(MoveChecks, StateChecks, SecrecyChecks, AbsenceChecks, WordChecks, SceneChecks):
    """Each check runs for each number of players, on `matches_each` seeded matches."""


__all__ = ["Simulation"]
