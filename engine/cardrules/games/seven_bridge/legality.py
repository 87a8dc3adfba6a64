"""Which moves are legal: listing them, and saying why one is not."""

from typing import Final

from cardrules.core.bits import bit_count, lowest
from cardrules.core.cards import BY_SUIT, JOKER, Cards
from cardrules.core.refusals import NEEDS_OPTION
from cardrules.core.violation import Violation
from cardrules.games.seven_bridge import refusals
from cardrules.games.seven_bridge.claims import (
    chi_pairs,
    is_too_early_to_claim,
    may_claim,
    pon_pairs,
)
from cardrules.games.seven_bridge.melds import (
    goes_around_the_ace,
    is_four_pairs,
    is_meld,
    is_run,
    is_set,
    is_seven_and_partner,
    lay_offs,
    melds_in,
    sevens_with_partners_in,
)
from cardrules.games.seven_bridge.moves import (
    CHI,
    DISCARD,
    DRAW,
    LAYOFF,
    MELD,
    NIKONIKO,
    PASS,
    PON,
    SevenBridgeMove,
)
from cardrules.games.seven_bridge.state import CLAIM, PLAY, TAKE, SevenBridgeState

_DRAW: Final = SevenBridgeMove(DRAW)
_PASS: Final = SevenBridgeMove(PASS)
_DISCARDS: Final = [SevenBridgeMove(DISCARD, 1 << card) for card in range(JOKER)]


def legal_moves(state: SevenBridgeState) -> list[SevenBridgeMove]:
    hand = state.hands[state.turn]
    moves = _plays(state, hand) if state.phase == PLAY else _ways_to_take(state, hand)
    if state.rules.discard_to_go_out:
        return [move for move in moves if not _leaves_no_discard(state, move)]
    return moves


def _leaves_no_discard(state: SevenBridgeState, move: SevenBridgeMove) -> bool:
    hand = state.hands[state.turn]
    return move.kind != DISCARD and state.rules.must_keep_a_card(hand, move.cards)


def _ways_to_take(state: SevenBridgeState, hand: int) -> list[SevenBridgeMove]:
    moves = [_DRAW if state.phase == TAKE else _PASS]
    if state.discards and may_claim(state, state.turn):
        discard = state.discards[-1]
        for pair in pon_pairs(hand, discard):
            moves.append(SevenBridgeMove(PON, pair))
        if state.phase == TAKE:
            for pair in chi_pairs(hand, discard):
                moves.append(SevenBridgeMove(CHI, pair))
    return moves


def _plays(state: SevenBridgeState, hand: int) -> list[SevenBridgeMove]:
    moves = [SevenBridgeMove(MELD, meld) for meld in _melds(state, hand)]
    if state.table.has_meld_of(state.turn):
        for index, meld in enumerate(state.table.melds):
            fitting = hand & lay_offs(meld)
            while fitting:
                moves.append(SevenBridgeMove(LAYOFF, fitting & -fitting, index))
                fitting &= fitting - 1
    if state.rules.niko_niko and state.just_drew and is_four_pairs(hand):
        moves.append(SevenBridgeMove(NIKONIKO))
    while hand:
        moves.append(_DISCARDS[lowest(hand)])
        hand &= hand - 1
    return moves


def _melds(state: SevenBridgeState, hand: int) -> list[int]:
    melds = melds_in(hand)
    return melds + sevens_with_partners_in(hand) if state.rules.two_card_sevens else melds


def check(state: SevenBridgeState, move: SevenBridgeMove) -> Violation | None:
    not_held = BY_SUIT.check_held(state.hands[state.turn], move.cards)
    if not_held is not None:
        return not_held
    if move.kind == NIKONIKO and not state.rules.niko_niko:
        return NEEDS_OPTION.about(move="nikoniko", option="niko_niko")
    violation = _check_phase(state, move.kind) or _check_cards(state, move)
    if violation is None and _leaves_no_discard(state, move):
        return refusals.KEEP_A_CARD.about(cards=Cards(BY_SUIT, move.cards))
    return violation


def _check_cards(state: SevenBridgeState, move: SevenBridgeMove) -> Violation | None:
    if move.kind in (PON, CHI):
        return _check_claim(state, move)
    if move.kind == MELD:
        return _check_meld(state, move.cards)
    if move.kind == LAYOFF:
        return _check_lay_off(state, move)
    return _check_niko_niko(state) if move.kind == NIKONIKO else None


def _check_phase(state: SevenBridgeState, kind: int) -> Violation | None:
    if state.phase == CLAIM:
        if kind == CHI:
            next_player = state.rules.after(state.discarder)
            return refusals.ONLY_THE_NEXT_PLAYER.about(next=next_player, discard=_on_offer(state))
        return None if kind in (PON, PASS) else refusals.PON_OR_PASS.about(discard=_on_offer(state))
    if kind == PASS:
        return refusals.NOT_ASKED.about()
    takes_a_card = kind in (DRAW, PON, CHI)
    if state.phase == TAKE:
        return None if takes_a_card else refusals.TAKE_A_CARD.about()
    return refusals.ONE_CARD_A_TURN.about() if takes_a_card else None


def _check_claim(state: SevenBridgeState, move: SevenBridgeMove) -> Violation | None:
    if not state.discards:
        return refusals.NO_DISCARD.about()
    if is_too_early_to_claim(state):
        return refusals.TOO_EARLY_TO_CLAIM.about(discard=_on_offer(state))
    if not may_claim(state, state.turn):
        return refusals.MELD_BEFORE_CLAIMING.about(discard=_on_offer(state))
    meld = move.cards | 1 << state.discards[-1]
    if bit_count(meld) == 3 and (is_set(meld) if move.kind == PON else is_run(meld)):
        return None
    if move.kind == CHI and goes_around_the_ace(meld):
        return refusals.AROUND_THE_ACE.about(cards=Cards(BY_SUIT, meld))
    sentence = refusals.NO_PON if move.kind == PON else refusals.NO_CHI
    return sentence.about(discard=_on_offer(state), cards=Cards(BY_SUIT, move.cards))


def _check_meld(state: SevenBridgeState, cards: int) -> Violation | None:
    if is_meld(cards) or (state.rules.two_card_sevens and is_seven_and_partner(cards)):
        return None
    sentence = refusals.AROUND_THE_ACE if goes_around_the_ace(cards) else refusals.NO_SET_OR_RUN
    return sentence.about(cards=Cards(BY_SUIT, cards))


def _check_lay_off(state: SevenBridgeState, move: SevenBridgeMove) -> Violation | None:
    melds = state.table.melds
    if not state.table.has_meld_of(state.turn):
        return refusals.MELD_BEFORE_LAYING_OFF.about(card=Cards(BY_SUIT, move.cards))
    if not 0 <= move.meld < len(melds):
        return refusals.OUT_OF_RANGE.about(meld=move.meld, last=len(melds) - 1)
    fits = lay_offs(melds[move.meld])
    if move.cards & fits:
        return None
    sentence = refusals.TAKES_OTHER_CARDS if fits else refusals.TAKES_NO_MORE
    return sentence.about(
        card=Cards(BY_SUIT, move.cards),
        meld=move.meld,
        cards=Cards(BY_SUIT, melds[move.meld]),
        fits=Cards(BY_SUIT, fits),
    )


def _check_niko_niko(state: SevenBridgeState) -> Violation | None:
    hand = state.hands[state.turn]
    if not state.just_drew:
        return refusals.NOT_AFTER_A_DRAW.about()
    return None if is_four_pairs(hand) else refusals.NO_FOUR_PAIRS.about(cards=Cards(BY_SUIT, hand))


def _on_offer(state: SevenBridgeState) -> Cards:
    return Cards(BY_SUIT, 1 << state.discards[-1])
