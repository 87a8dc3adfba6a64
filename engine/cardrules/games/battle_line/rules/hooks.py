"""A house rule of Battle Line. The game has no hooks but those that every game has."""

from mypy_extensions import mypyc_attr

from cardrules.authoring.rule import Rule
from cardrules.games.battle_line.rules.moves import BattleLineMove
from cardrules.games.battle_line.rules.state import BattleLineState
from cardrules.games.battle_line.rules.terms import Rules


@mypyc_attr(allow_interpreted_subclasses=True)
class BattleLineRule(Rule[Rules, BattleLineState, BattleLineMove]):
    """A house rule of Battle Line. Override the hooks that it needs.

    `deal_points` is given the flags that each player holds, and changes the scores alone: the
    flags still decide who wins.
    """
