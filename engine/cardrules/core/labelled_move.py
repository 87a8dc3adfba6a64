"""A listed move with what a screen needs."""

from cardrules.core.cards import CardSet
from cardrules.core.json_reader import Json
from cardrules.core.protocol import Move


class LabelledMove(Move):
    """A move that was listed `with_scene`. It serves wherever its `move` does.

    `label` is a button's words, `cards` are those of the hand that it uses, and `pile` is the id of
    the pile that it goes to, or None.
    """

    def __init__(self, move: Move, label: str, cards: list[str], pile: str | None) -> None:
        self.move = move
        self.label = label
        self.cards = cards
        self.pile = pile

    def notation(self) -> str:
        return self.move.notation()

    def typed(self) -> Json:
        return self.move.typed()

    def card_set(self) -> CardSet:
        return self.move.card_set()

    def code(self) -> int:
        return self.move.code()

    def unlabelled(self) -> Move:
        return self.move

    def __reduce__(self) -> tuple[object, ...]:
        return LabelledMove, (self.move, self.label, self.cards, self.pile)
