"""What a rule tells a screen."""

from typing import Final

from cardrules.core.options import Option
from cardrules.core.players import NOBODY
from cardrules.core.speech import Detail


class Badge:
    """Something in force: a word or two as its `label`, and a sentence that says what it means.

    `option` is the rule's option, or any stable code. With `player`, it is that seat's standing.
    With `pile`, it is about that pile or group of piles.
    """

    def __init__(
        self,
        option: Option | str,
        label: Detail,
        text: Detail | None = None,
        player: int = NOBODY,
        pile: str | None = None,
    ) -> None:
        self.id: Final = option if isinstance(option, str) else option.name
        self.label: Final = label
        self.text: Final = text
        self.player: Final = player
        self.pile: Final = pile
