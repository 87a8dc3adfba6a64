"""What each rank costs when it is left in a hand, and what can multiply that."""

from typing import Final

from cardrules.core.speech import Phrase

# From the ace to the king.
USUAL_COSTS: Final = [10, 2, 3, 4, 5, 6, 20, 8, 9, 10, 10, 10, 10]


class Multiplier:
    """`words` give the reason, and may have the `{count}` of the cards that are to blame."""

    def __init__(self, reason: str, factor: int, words: Phrase, count: int = 0) -> None:
        self.reason: Final = reason
        self.factor: Final = factor
        self.words: Final = words
        self.count: Final = count
