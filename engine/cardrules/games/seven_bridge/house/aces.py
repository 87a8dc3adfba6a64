"""Where the ace may lie in a run. Usually it is below the 2 or above the K, and never between."""

from typing import Final

from cardrules.core.cards import NO_CARDS, CardSet, joined, size
from cardrules.core.options import Settings, Switch
from cardrules.core.speech import Detail
from cardrules.core.text import Text
from cardrules.core.violation import Violation
from cardrules.games.seven_bridge.rules import groups
from cardrules.games.seven_bridge.rules.melds import SMALLEST_MELD
from cardrules.games.seven_bridge.rules.ranks import ACES, KINGS, TWOS
from cardrules.games.seven_bridge.rules.refusals import NOT_A_MELD
from cardrules.games.seven_bridge.rules.runs import Runs, is_unbroken

ACE_LOW_ONLY: Final[Switch] = Switch(
    "ace_low_only",
    Text("Ace low only", "Q-K-A禁止"),
    Text(
        "The ace lies only below the 2, so Q-K-A is no run.",
        "Aは2の下にしか置けない。Q-K-Aは連番にならない。",
    ),
    group=groups.MELDS,
)
ROUND_THE_CORNER: Final[Switch] = Switch(
    "round_the_corner",
    Text("Round the corner", "K-A-2あり"),
    Text(
        "The ace may lie between the K and the 2, so K-A-2 is a run.",
        "AをKと2の間にも置ける。K-A-2も連番になる。",
    ),
    excludes=(ACE_LOW_ONLY.name,),
    group=groups.MELDS,
)

_LOW: Final = Runs(joined(KINGS, ACES))
_LOW_OR_HIGH: Final = Runs(joined(joined(KINGS, ACES), TWOS))
_ANYWHERE: Final = Runs(NO_CARDS)

_AROUND_THE_ACE: Final = NOT_A_MELD.sentence(
    "{cards} is not a run: the ace goes below the 2 or above the K, never between them.",
    "{cards}は連番になりません。Aは2の下かKの上に置けますが、Kと2の間には置けません。",
)
_HIGH_ACE: Final = NOT_A_MELD.sentence(
    "{cards} is not a run: under these rules the ace goes only below the 2.",
    "{cards}は連番になりません。このルールでは、Aは2の下にしか置けません。",
)


def runs_under(settings: Settings) -> Runs:
    if settings.switch(ACE_LOW_ONLY):
        return _LOW
    return _ANYWHERE if settings.switch(ROUND_THE_CORNER) else _LOW_OR_HIGH


def check_corner(runs: Runs, faces: CardSet, cards: Detail) -> Violation | None:
    """The refusal for cards that would be a run, but for where their ace lies."""
    if size(faces) < SMALLEST_MELD or not is_unbroken(faces) or runs.is_in_a_row(faces):
        return None
    return (_HIGH_ACE if runs is _LOW else _AROUND_THE_ACE).about(cards=cards)
