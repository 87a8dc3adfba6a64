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
            # A plug-in that adds house rules to one of our games. All its options are its own.
            return replace(knowledge_of(base), options_by_edition=(), first_edition_fields=None)
    return Knowledge(dealt=piles_after)
