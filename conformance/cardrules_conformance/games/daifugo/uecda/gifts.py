"""Working out the tax for a log that leaves it out, from who later plays which cards."""

from collections.abc import Iterator
from itertools import combinations, product

from cardrules import Game
from cardrules_conformance.games.daifugo.uecda.logged_game import Gift, LoggedGame


def possible_gifts(logged: LoggedGame, start: Game) -> Iterator[list[Gift]]:
    """There is one way, unless a player tried to play cards that they did not hold.

    In `start` the engine has taken the tribute. A gift that nothing fits is left empty.
    """
    order = logged.previous_order
    if not order:
        yield []
        return
    tributes, choices = [], []
    for rich, poor in ((order[0], order[-1]), (order[1], order[-2])):
        view = start.view(rich)
        tribute, hand = view["received"], view["hands"][rich]["cards"]
        tributes.append(Gift(poor, rich, tribute))
        # Only the last player ends with cards that were never shown.
        if poor == logged.order[-1]:
            given = [card for card in hand if card not in _shown_by(rich, logged)]
        else:
            given = [card for card in hand if card in _shown_by(poor, logged)]
        fitting = list(combinations(given, len(tribute))) or [()]
        choices.append([Gift(rich, poor, list(cards)) for cards in fitting])
    for gifts in product(*choices):
        yield [*tributes, *gifts]


def _shown_by(player: int, logged: LoggedGame) -> set[str]:
    plays = [turn.move.split()[1:] for turn in logged.turns if turn.player == player]
    return {word.partition("=")[0] for play in plays for word in play}
