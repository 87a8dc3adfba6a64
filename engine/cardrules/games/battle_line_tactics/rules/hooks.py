"""A house rule of Battle Line with tactics. It has no hooks but those that every game has."""

from mypy_extensions import mypyc_attr

from cardrules.authoring.rule import Rule
from cardrules.games.battle_line_tactics.rules.moves import TacticsMove
from cardrules.games.battle_line_tactics.rules.state import TacticsState
from cardrules.games.battle_line_tactics.rules.terms import Rules


@mypyc_attr(allow_interpreted_subclasses=True)
class TacticsRule(Rule[Rules, TacticsState, TacticsMove]):
    """A house rule of Battle Line with tactics. Override the hooks that it needs.

    `deal_points` is given the flags that each player holds. The scores decide who wins only if the
    game ends with two passes.
    """
