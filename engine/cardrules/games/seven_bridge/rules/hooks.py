"""A house rule of Seven Bridge, and the questions that the basic game puts to it."""

from typing import Final

from mypy_extensions import mypyc_attr

from cardrules.authoring.combining import Chained, First, Joined, Told
from cardrules.authoring.events import Events
from cardrules.authoring.rule import Rule
from cardrules.core.cards import CardSet
from cardrules.core.options import Option
from cardrules.core.speech import Detail
from cardrules.core.violation import Violation
from cardrules.games.seven_bridge.rules.moves import SevenBridgeMove, Verb
from cardrules.games.seven_bridge.rules.state import SevenBridgeState
from cardrules.games.seven_bridge.rules.terms import Rules


class Multiplier:
    """It multiplies a charge by `factor`. `reason` is a code, and `words` are for players."""

    def __init__(self, reason: str, factor: int, words: Detail) -> None:
        self.reason: Final = reason
        self.factor: Final = factor
        self.words: Final = words


class HouseVerb(Verb):
    """A move that only `option` allows. It names no cards, and comes after taking a card."""

    def __init__(self, word: str, number: int, option: Option) -> None:
        super().__init__(word, number)
        self.option: Final = option

    def is_possible(self, state: SevenBridgeState) -> bool:
        raise NotImplementedError

    def refusal(self, state: SevenBridgeState) -> Violation:
        """Why it is not possible."""
        raise NotImplementedError

    def carry_out(self, state: SevenBridgeState, events: Events) -> None:
        raise NotImplementedError


@mypyc_attr(allow_interpreted_subclasses=True)
class SevenBridgeRule(Rule[Rules, SevenBridgeState, SevenBridgeMove]):
    """A house rule of Seven Bridge. Override the hooks that it needs."""

    def after_deal(self, state: SevenBridgeState, events: Events) -> Told:
        """The cards have been dealt, and nobody has moved yet."""

    def more_melds(self, state: SevenBridgeState, cards: CardSet) -> Joined[list[SevenBridgeMove]]:
        """The melds that these cards can make only under the rule. Those of three can be claims.

        The table holds only sets, runs, and 7s with at most one partner, so each is one of those.
        """
        return []

    def bars_claims(self, state: SevenBridgeState, player: int) -> First[Violation | None]:
        """Why the player may not call pon or chi on the latest discard, whatever they hold.

        With `NOBODY` as the player, the question is whether the discard is barred to everyone.
        """
        return None

    def multipliers(self, state: SevenBridgeState, player: int) -> Joined[list[Multiplier]]:
        """What multiplies the charge of a player who has cards left, if the deal ends now."""
        return []

    def deal_in_words(self, state: SevenBridgeState, usual: Detail) -> Chained[Detail]:
        """The sentence that tells how the deal ended, and what it scored."""
        return usual
