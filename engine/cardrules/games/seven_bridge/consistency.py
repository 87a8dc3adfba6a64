"""What makes a state of Seven Bridge consistent."""

from typing import Final

from cardrules.core.cards import BY_SUIT, NO_CARD
from cardrules.core.errors import Inconsistent
from cardrules.core.piles import CardCount
from cardrules.core.players import NOBODY
from cardrules.games.seven_bridge.melds import is_meld, is_seven_and_partner
from cardrules.games.seven_bridge.scoring import HIGHEST_CHARGE
from cardrules.games.seven_bridge.state import CLAIM, PLAY, SevenBridgeState

# How far from 0 a position's scores may be before the first deal, as a handicap.
LARGEST_HANDICAP: Final = 1_000_000


def verify(state: SevenBridgeState) -> None:
    _verify_cards(state)
    _verify_match(state)
    _verify_claim(state)
    _verify_turn(state)
    if state.charges is not None:
        _verify_end(state, state.charges)
        return
    for player, hand in enumerate(state.hands):
        if not hand:
            raise Inconsistent(f"player {player} has no cards, so the deal would be over")


def _verify_cards(state: SevenBridgeState) -> None:
    count = CardCount(BY_SUIT)
    for hand in state.hands:
        count.add(hand)
    for index, meld in enumerate(state.table.melds):
        if not is_meld(meld) and not is_seven_and_partner(meld):
            cards = " ".join(BY_SUIT.names_of(meld)) or "no cards"
            raise Inconsistent(f"meld {index} ({cards}) is not a set, a run or a lone 7")
        count.add(meld)
    count.add_each(state.stock)
    count.add_each(state.discards)
    count.require_whole_deck(0, 0)


def _verify_match(state: SevenBridgeState) -> None:
    deal = state.deal
    if deal.number >= state.rules.deals:
        raise Inconsistent(f"a match of {state.rules.deals} deals has no deal {deal.number}")
    least = -LARGEST_HANDICAP - deal.number * HIGHEST_CHARGE
    for score in deal.scores:
        if not least <= score <= LARGEST_HANDICAP:
            raise Inconsistent(
                f"scores before deal {deal.number} are {least} to {LARGEST_HANDICAP}, not {score}"
            )


def _verify_claim(state: SevenBridgeState) -> None:
    discarder = state.discarder
    if state.phase != CLAIM:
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
    elif state.turn == state.rules.after(discarder):
        raise Inconsistent(
            f"player {state.turn} is next after the discarder, and so claims in PHASE_TAKE"
        )


def _verify_turn(state: SevenBridgeState) -> None:
    if state.opened_this_turn and not (state.phase == PLAY and state.table.has_meld_of(state.turn)):
        raise Inconsistent("openedThisTurn needs PHASE_PLAY and a meld of the player to act")
    if state.just_drew and (state.phase != PLAY or state.opened_this_turn):
        raise Inconsistent("justDrew is true only in PHASE_PLAY, before any meld of this turn")
    drawn = state.drawn
    if drawn != NO_CARD and not (state.just_drew and state.hands[state.turn] >> drawn & 1):
        raise Inconsistent("the card received is not one that the player to act has just drawn")


def _verify_end(state: SevenBridgeState, charges: list[int]) -> None:
    """Charges need not match the hands: those of a loaded view were dealt at random."""
    if state.deal.number + 1 != state.rules.deals:
        raise Inconsistent("PHASE_OVER comes only after the last deal")
    if state.hands.count(0) > 1:
        raise Inconsistent("only one player can go out, but several have no cards")
    for player, charge in enumerate(charges):
        if charge > HIGHEST_CHARGE or (charge == 0) != (state.hands[player] == 0):
            raise Inconsistent(f"the hand of player {player} cannot cost {charge}")
