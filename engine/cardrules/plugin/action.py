"""A move as a plug-in's rules see it. Never compiled, so that it stays an ordinary dataclass."""

from dataclasses import dataclass


@dataclass(frozen=True, init=False)
class Action:
    """A move: a verb, which is one word in lower case, and whichever other parts it needs.

    Action("play", ("QS",))               is written  play QS
    Action("bid", suit="H", number=13)    is written  bid H 13
    Action("give", ("3C",), player=2)     is written  give 3C @2

    The order of the cards means nothing.
    """

    verb: str
    cards: tuple[str, ...] = ()
    number: int | None = None
    suit: str | None = None
    player: int | None = None

    def __init__(
        self,
        verb: str,
        cards: tuple[str, ...] = (),
        number: int | None = None,
        suit: str | None = None,
        player: int | None = None,
    ) -> None:
        # A game makes dozens of these a turn, and a frozen dataclass's own way is far slower.
        parts = self.__dict__
        parts["verb"] = verb
        parts["cards"] = cards
        parts["number"] = number
        parts["suit"] = suit
        parts["player"] = player
