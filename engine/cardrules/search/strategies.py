"""Which strategy a search uses. It goes by the type of state, so a derived game has its base's."""

from typing import cast

from cardrules.authoring.definition import AnyDefinition
from cardrules.authoring.strategy import Search
from cardrules.games.daifugo.bot.strategy import DaifugoStrategy
from cardrules.games.daifugo.rules.state import DaifugoState
from cardrules.search.playouts import AnyStrategy


def strategy_for(search: Search) -> AnyStrategy:
    state = search.start
    if isinstance(state, DaifugoState):
        return DaifugoStrategy(search, state)
    return cast("AnyDefinition", search.definition).strategy(search, state)
