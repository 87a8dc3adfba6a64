"""What the kit knows of each game. A game that it does not know is still checked, by plain play."""

from dataclasses import replace
from functools import cache
from importlib import import_module

from cardrules_conformance.engine import games
from cardrules_conformance.games.knowledge import Knowledge, piles_after

BUILT_IN = ("battle_line", "seven_bridge", "daifugo", "yubokumin", "battle_line_tactics")


@cache
def knowledge_of(game: str) -> Knowledge:
    if game in BUILT_IN:
        known: Knowledge = import_module(f"{__name__}.{game}").KNOWLEDGE
        return known
    options = games()[game].options
    for base in BUILT_IN:
        inherited = games()[base].options
        if options[: len(inherited)] == inherited:
            return _derived_from(knowledge_of(base), len(inherited))
    return Knowledge(dealt=piles_after)


def _derived_from(base: Knowledge, inherited: int) -> Knowledge:
    """For a plug-in that adds house rules to one of our games. Its first edition has our second."""
    counts = (base.options_by_edition[1], *base.options_by_edition[1:])
    return replace(
        base, options_by_edition=counts, inherited_options=inherited, first_edition_fields=None
    )
