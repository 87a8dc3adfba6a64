"""How a flag that can be proven is taken."""

from typing import Final

from cardrules.authoring.events import Events
from cardrules.core.errors import Inconsistent
from cardrules.core.refusals import NEEDS_OPTION
from cardrules.core.violation import Violation
from cardrules.line.rules.events import tell_taken
from cardrules.line.rules.proofs import provable_flags
from cardrules.line.rules.state import LineState


class Claims:
    """A part that a house rule may replace. As it is, flags are taken after the turn's card.

    There are then no moves `claim` and `end`, and their refusals say that they need `option`.
    """

    def __init__(self, option: str) -> None:
        self.option: Final = option

    def claimable(self, state: LineState) -> list[int]:
        """The flags for which `claim` is a legal move."""
        return []

    def check_claim(self, state: LineState, flag: int) -> Violation | None:
        return NEEDS_OPTION.about(move="claim", option=self.option)

    def check_end(self) -> Violation | None:
        """Why `end` is not a move under these rules."""
        return NEEDS_OPTION.about(move="end", option=self.option)

    def waits_for_end(self) -> bool:
        """Whether a turn with nothing more to do lasts until its player ends it."""
        return False

    def at_start_of_turn(self, state: LineState, events: Events) -> None:
        pass

    def after_card(self, state: LineState, events: Events) -> None:
        take_all_proven(state, events)

    def verify_waiting(self, fault: str) -> None:
        """For a state whose turn waits for `end`."""
        refusal = self.check_end()
        if refusal is not None:
            raise Inconsistent(f"{fault}: {refusal.message.removesuffix('.')}")


def take_all_proven(state: LineState, events: Events) -> None:
    for flag in provable_flags(state):
        take(state, flag, events)


def take(state: LineState, flag: int, events: Events) -> None:
    state.take(flag)
    if events is not None:
        tell_taken(events, state, flag)
