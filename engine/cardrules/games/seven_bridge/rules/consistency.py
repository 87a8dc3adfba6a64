"""What makes a state of Seven Bridge consistent."""

from cardrules.core.cards import BY_SUIT, NO_CARD, NO_CARDS, joker_count, only, size
from cardrules.core.errors import Inconsistent
from cardrules.core.piles import CardCount
from cardrules.core.players import NOBODY
from cardrules.games.seven_bridge.house import card_charges, claim_window, jokers
from cardrules.games.seven_bridge.rules.melds import Meld
from cardrules.games.seven_bridge.rules.scoring import highest_charge
from cardrules.games.seven_bridge.rules.spelling import Laid
from cardrules.games.seven_bridge.rules.state import LARGEST_SCORE, Phase, SevenBridgeState


def verify(state: SevenBridgeState) -> None:
    _verify_cards(state)
    _verify_match(state)
    _verify_claim(state)
    claim_window.verify(state)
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
    for index, meld in enumerate(state.melds):
        _verify_meld(meld, index)
        count.add(meld.cards)
    count.add_each(state.stock)
    count.add_each(state.discards)
    wild = jokers.in_deck(state.rules)
    count.require_whole_deck(wild, wild)


def _verify_meld(meld: Meld, index: int) -> None:
    cards, stand_ins = meld.cards, meld.stand_ins
    if not meld.is_sound or (stand_ins and size(stand_ins) > joker_count(cards)):
        written = Laid(cards, stand_ins).for_program() or "no cards"
        hint = "; a joker in a run is such as JK=5H" if joker_count(cards) else ""
        raise Inconsistent(f"meld {index} ({written}) is not a set, a run or a lone 7{hint}")


def _verify_match(state: SevenBridgeState) -> None:
    deal = state.deal
    if deal.number >= state.rules.deals:
        raise Inconsistent(f"a match of {state.rules.deals} deals has no deal {deal.number}")
    for score in deal.scores:
        if not -LARGEST_SCORE <= score <= LARGEST_SCORE:
            raise Inconsistent(f"scores are {-LARGEST_SCORE} to {LARGEST_SCORE}, not {score}")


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
    elif state.window is None and state.turn == state.rules.after(discarder):
        raise Inconsistent(
            f"player {state.turn} is next after the discarder, and so claims in PHASE_TAKE"
        )


def _verify_turn(state: SevenBridgeState) -> None:
    if state.opened_this_turn and not (state.phase is Phase.PLAY and state.has_meld(state.turn)):
        raise Inconsistent("openedThisTurn needs PHASE_PLAY and a meld of the player to act")
    if state.just_drew and (state.phase is not Phase.PLAY or state.opened_this_turn):
        raise Inconsistent("justDrew is true only in PHASE_PLAY, before any meld of this turn")
    drawn = state.drawn
    hand = state.hands[state.turn]
    if drawn != NO_CARD and (not state.just_drew or BY_SUIT.lacking(hand, only(drawn))):
        raise Inconsistent("the card received is not one that the player to act has just drawn")


def _verify_end(state: SevenBridgeState, charges: list[int]) -> None:
    """Charges need not match the hands: those of a loaded view were dealt at random."""
    if not state.ends_the_match():
        raise Inconsistent("PHASE_OVER comes only after the last deal")
    if state.hands.count(NO_CARDS) > 1:
        raise Inconsistent("only one player can go out, but several have no cards")
    cheapest_card = min(1, *card_charges.costs(state.rules))
    for player, charge in enumerate(charges):
        held = state.hands[player] != NO_CARDS
        if not (cheapest_card <= charge <= highest_charge(state.rules) if held else charge == 0):
            raise Inconsistent(f"the hand of player {player} cannot cost {charge}")
