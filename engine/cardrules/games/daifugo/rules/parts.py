"""The parts of the basic game that a house rule can replace, a function at a time.

A rule does so in `adjust`, as in `rules.tax.taxable = naturals`. None is the basic game's way.
`Any` stands for the `DaifugoState`, which holds these parts and so cannot be named here.
"""

from collections.abc import Callable
from typing import Any

from cardrules.authoring.events import Events
from cardrules.core.cards import CardSet
from cardrules.core.speech import Phrase
from cardrules.games.daifugo.rules.moves import DaifugoMove


class Shapes:
    def __init__(self) -> None:
        # The play of a new shape that some cards make. The hook `more_plays` must list it.
        self.other: Callable[[CardSet], DaifugoMove | None] | None = None
        # The ways to write a set of natural cards and jokers.
        self.joker_namings: Callable[[DaifugoMove], list[DaifugoMove]] | None = None


class Dealing:
    def __init__(self) -> None:
        # A later deal's seats, from the secret and a state that still has the last deal's.
        self.seating: Callable[[Any, bytes], list[int]] | None = None
        # Fills `state.set_aside`, from the secret, with cards that are not to be dealt.
        self.set_aside: Callable[[Any, bytes, Events], None] | None = None


class Tax:
    def __init__(self) -> None:
        # Who gives, in order, from the usual order.
        self.givers: Callable[[Any, list[int]], list[int]] | None = None
        # The cards of a poor player's hand from which the tribute comes.
        self.taxable: Callable[[CardSet], CardSet] | None = None
        # Which cards those are, after "your" or "their".
        self.owed = Phrase("strongest {count}", "強いカードから{count}")
        # What happens when the tax has begun, or has been set up from a position.
        self.opening: Callable[[Any, Events], None] | None = None
        # Keeps a poor player's gift from its receiver, and hands it over after a later gift.
        self.withhold: Callable[[Any, int, CardSet], None] | None = None
        self.release: Callable[[Any, Events], None] | None = None
        # True if it has itself moved a gift that is not withheld. It has left the giver's hand.
        self.hand_over: Callable[[Any, CardSet, Events], bool] | None = None
        # The cards that are kept out of all hands, to be given to a player later.
        self.held_for: Callable[[Any, int], CardSet] | None = None


class Placing:
    def __init__(self) -> None:
        # True if it has itself placed the player whose hand a play emptied. It is given the states
        # before and after the play.
        self.finish: Callable[[Any, Any, DaifugoMove, Events], bool] | None = None
        # Everyone's place, if the deal is to end now that someone has gone out.
        self.decided_order: Callable[[Any], list[int] | None] | None = None
        # Whether something besides a revolution reverses the order of strength for fouls.
        self.reverses_fouls: Callable[[Any], bool] | None = None
        # The places of a deal that is over, from the usual ones.
        self.final_order: Callable[[Any, list[int]], list[int]] | None = None
        # The state after a player has resigned. It is given the player and the secret.
        self.resign: Callable[[Any, int, bytes, Events], Any] | None = None
