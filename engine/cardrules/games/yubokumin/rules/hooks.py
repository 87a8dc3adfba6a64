"""A house rule of Yūbokumin. The game has no hooks but those that every game has."""

from mypy_extensions import mypyc_attr

from cardrules.authoring.rule import Rule
from cardrules.games.yubokumin.rules.moves import Placement
from cardrules.games.yubokumin.rules.state import YubokuminState
from cardrules.games.yubokumin.rules.terms import Rules


@mypyc_attr(allow_interpreted_subclasses=True)
class YubokuminRule(Rule[Rules, YubokuminState, Placement]):
    """A house rule of Yūbokumin. Override the hooks that it needs."""
