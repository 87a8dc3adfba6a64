"""How a discard is offered to the other players before the next turn."""

from typing import Final

from cardrules.authoring.events import Events
from cardrules.core.cards import BY_SUIT
from cardrules.core.errors import Inconsistent
from cardrules.core.speech import Phrase
from cardrules.core.violation import Violation
from cardrules.games.seven_bridge.rules.claims import claim, legal_claims
from cardrules.games.seven_bridge.rules.moves import PASS, SevenBridgeMove, Verb
from cardrules.games.seven_bridge.rules.state import SevenBridgeState
from cardrules.games.seven_bridge.rules.terms import Phase

_IS_ASKED: Final = Phrase(
    "{player} is asked whether to call pon on {card}.", "{player}に、{card}をポンするか確認します。"
)
_PASSES: Final = Phrase("{player} passes.", "{player}はパスしました。")


class Offering:
    """Players are asked for a pon one by one. A house rule may replace this part."""

    # Whether the next player can still claim the discard when their turn has begun.
    lasts_into_next_turn = True

    def offer(self, state: SevenBridgeState, discarder: int, events: Events) -> None:
        """Offers the card that has just been discarded."""
        _ask_next(state, discarder, state.rules.after(discarder), events)

    def asked(self, state: SevenBridgeState) -> list[int]:
        """Who may answer now, in turn order."""
        return [state.turn]

    def answer(self, state: SevenBridgeState, move: SevenBridgeMove, events: Events) -> None:
        """Carries out a pon, a chi or a pass."""
        if move.verb is not PASS:
            claim(state, state.turn, move, events)
            return
        if events is not None:
            events.tell("passed", _PASSES, player=state.turn)
        _ask_next(state, state.discarder, state.turn, events)

    def refusal(self, state: SevenBridgeState, verb: Verb) -> Violation | None:
        """Why a move is out of place, where only this way of asking makes it so."""
        return None

    def finish_position(self, state: SevenBridgeState) -> None:
        """Works out what a position leaves unsaid about who is asked."""

    def verify(self, state: SevenBridgeState) -> None:
        """For a state whose discarder and discard have been verified."""
        if state.phase is Phase.CLAIM and state.turn == state.rules.after(state.discarder):
            raise Inconsistent(
                f"player {state.turn} is next after the discarder, and so claims in PHASE_TAKE"
            )


def offering(state: SevenBridgeState) -> Offering:
    part: Offering = state.rules.offering
    return part


def is_on_offer(state: SevenBridgeState) -> bool:
    """Whether it is not yet too late to claim the latest discard."""
    if state.phase is Phase.TAKE:
        return len(state.discards) > 0 and offering(state).lasts_into_next_turn
    return state.phase is Phase.CLAIM


def _ask_next(state: SevenBridgeState, discarder: int, last: int, events: Events) -> None:
    """Asks a player between `last` and the discarder, or else begins the next player's turn."""
    rules = state.rules
    state.phase = Phase.CLAIM
    state.discarder = discarder
    state.turn = rules.after(last)
    while state.turn != discarder and not (rules.asks_everyone or legal_claims(state)):
        state.turn = rules.after(state.turn)
    if state.turn == discarder:
        state.begin_turn(rules.after(discarder))
    elif events is not None:
        events.tell("asked", _IS_ASKED, player=state.turn, card=BY_SUIT.names[state.discards[-1]])
