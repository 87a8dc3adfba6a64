"""Yūbokumin's state, declared. Never compiled. Nothing is hidden, so every view shows it all."""

from typing import Annotated

from cardrules.authoring.declaring import Key
from cardrules.authoring.fields import Lies
from cardrules.authoring.kinds import Derived, OnePlayer
from cardrules.authoring.pile_kinds import CardSets, SeenBy
from cardrules.core.cards import CardSet
from cardrules.games.yubokumin.rules.cells import Cells
from cardrules.games.yubokumin.rules.grid import EMPTY_GRID, Grid
from cardrules.games.yubokumin.rules.terms import Rules


class YubokuminBoard:
    rules: Rules
    hands: Annotated[list[CardSet], CardSets(SeenBy.EVERYONE, each=True), Lies.HAND]
    grid: Annotated[Grid, Cells(), Key("cells")] = EMPTY_GRID
    # It rests on a player with no cards only when nobody has any.
    turn: Annotated[int, OnePlayer()] = 0
    # Every game's views have this field.
    received: Annotated[None, Derived(lambda state, sight: [])]
