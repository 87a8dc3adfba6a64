"""What a position may leave unsaid, and what makes a state consistent."""

from cardrules.core.cards import BY_SUIT, NO_CARD, NO_CARDS, joker_count, only, size
from cardrules.core.errors import Inconsistent
from cardrules.core.json_reader import JsonReader
from cardrules.core.players import NOBODY
from cardrules.games.seven_bridge.rules.melds import Meld
from cardrules.games.seven_bridge.rules.offers import offering
from cardrules.games.seven_bridge.rules.scoring import Charge
from cardrules.games.seven_bridge.rules.spelling import Laid
from cardrules.games.seven_bridge.rules.state import SevenBridgeState
from cardrules.games.seven_bridge.rules.terms import Phase


def finish_position(state: SevenBridgeState, given: JsonReader) -> None:
    """For a state whose hidden cards have been dealt."""
    rules = state.rules
    if not given.has("starter"):
        state.starter = state.deal % rules.players
    if not given.has("justDrew"):
        state.just_drew = state.phase is Phase.PLAY and not state.opened_this_turn
    if state.phase is Phase.TAKE and state.discarder == rules.before(state.turn):
        state.discarder = NOBODY
    if state.phase is Phase.OVER and not state.charges:
        state.charges = [Charge(state, player).total for player in range(rules.players)]
    offering(state).finish_position(state)


def verify(state: SevenBridgeState) -> None:
    for index, meld in enumerate(state.melds):
        _verify_meld(meld, index)
    _verify_claim(state)
    offering(state).verify(state)
    _verify_turn(state)
    if state.phase is Phase.OVER:
        _verify_end(state)
    elif state.charges:
        raise Inconsistent("charges must be empty until PHASE_OVER")
    elif state.gone_out() != NOBODY:
        raise Inconsistent(f"player {state.gone_out()} has no cards, so the deal would be over")


def _verify_meld(meld: Meld, index: int) -> None:
    cards, stand_ins = meld.cards, meld.stand_ins
    if not meld.is_sound or (stand_ins and size(stand_ins) > joker_count(cards)):
        written = Laid(cards, stand_ins).for_program() or "no cards"
        hint = "; a joker in a run is such as JK=5H" if joker_count(cards) else ""
        raise Inconsistent(f"meld {index} ({written}) is not a set, a run or a lone 7{hint}")


def _verify_claim(state: SevenBridgeState) -> None:
    discarder = state.discarder
    if state.phase is not Phase.CLAIM:
        if discarder != NOBODY:
            raise Inconsistent(
                "discarder is for PHASE_CLAIM; in PHASE_TAKE it can only be the previous player"
            )
    elif not state.discards:
        raise Inconsistent("PHASE_CLAIM needs a discard to ask about")
    elif discarder == NOBODY:
        raise Inconsistent("PHASE_CLAIM needs discarder: who threw the latest discard")
    elif state.turn == discarder:
        raise Inconsistent(f"player {discarder} cannot be asked about their own discard")


def _verify_turn(state: SevenBridgeState) -> None:
    if state.opened_this_turn and not (state.phase is Phase.PLAY and state.has_meld(state.turn)):
        raise Inconsistent("openedThisTurn needs PHASE_PLAY and a meld of the player to act")
    if state.just_drew and (state.phase is not Phase.PLAY or state.opened_this_turn):
        raise Inconsistent("justDrew is true only in PHASE_PLAY, before any meld of this turn")
    drawn = state.drawn
    hand = state.hands[state.turn]
    if drawn != NO_CARD and (not state.just_drew or BY_SUIT.lacking(hand, only(drawn))):
        raise Inconsistent("the card received is not one that the player to act has just drawn")


def _verify_end(state: SevenBridgeState) -> None:
    """Charges need not match the hands: those of a loaded view were dealt at random."""
    rules = state.rules
    if len(state.charges) != rules.players:
        raise Inconsistent(f"charges needs a number for each player ({rules.players})")
    if not state.ends_the_match():
        raise Inconsistent("PHASE_OVER comes only after the last deal")
    if state.hands.count(NO_CARDS) > 1:
        raise Inconsistent("only one player can go out, but several have no cards")
    cheapest_card = min(1, *rules.costs)
    for player, charge in enumerate(state.charges):
        held = state.hands[player] != NO_CARDS
        if not (cheapest_card <= charge <= rules.highest_charge() if held else charge == 0):
            raise Inconsistent(f"the hand of player {player} cannot cost {charge}")
