"""The class that a plug-in's game subclasses. Never compiled, for that reason."""

from cardrules.authoring.definition import AnyDefinition
from cardrules.plugin.adapter import CardGameDefinition
from cardrules.plugin.rules import B, GameRules


class CardGame(GameRules[B]):
    """A game, with `B` its board. There is one instance for each choice of players and options.

    Only `play` may change a board. What a method gives for a player must not depend on anything
    that they cannot see. The simulation suite, `cardrules.testing`, checks both.
    """

    @classmethod
    def definition(cls) -> AnyDefinition:
        """The game as the referee sees it. The entry point may name the class or this."""
        return CardGameDefinition(cls)
