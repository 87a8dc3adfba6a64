"""Which moves are legal: listing them, and saying why one is not."""

from cardrules.core.cards import (
    BY_SUIT,
    JOKER,
    NO_CARDS,
    Cards,
    CardSet,
    cards_in,
    common,
    first_card,
    joker_count,
    naturals,
    only,
    without_card,
)
from cardrules.core.speech import Who
from cardrules.core.violation import Violation
from cardrules.games.seven_bridge.house import (
    aces,
    claim_window,
    discard_to_go_out,
    jokers,
    niko_niko,
    two_card_sevens,
)
from cardrules.games.seven_bridge.rules import refusals
from cardrules.games.seven_bridge.rules.claims import add_claims, check_claim, is_next
from cardrules.games.seven_bridge.rules.melds import faces, is_meld, may_hold_a_meld, melds_in
from cardrules.games.seven_bridge.rules.moves import (
    CHI,
    DISCARD_MOVES,
    DRAW,
    DRAW_MOVE,
    LAYOFF,
    MELD,
    NIKONIKO,
    PASS,
    PASS_MOVE,
    PON,
    SevenBridgeMove,
    Verb,
)
from cardrules.games.seven_bridge.rules.offers import is_on_offer
from cardrules.games.seven_bridge.rules.spelling import Laid, one_card
from cardrules.games.seven_bridge.rules.state import Phase, SevenBridgeState


def legal_moves(state: SevenBridgeState) -> list[SevenBridgeMove]:
    player = state.turn
    if state.phase is Phase.PLAY:
        return _plays(state, state.hands[player])
    moves = [DRAW_MOVE if state.phase is Phase.TAKE else PASS_MOVE]
    if is_on_offer(state):
        add_claims(state, player, is_next(state, player), moves)
    return moves


def _plays(state: SevenBridgeState, hand: CardSet) -> list[SevenBridgeMove]:
    rules = state.rules
    moves: list[SevenBridgeMove] = []
    cards = naturals(hand)
    if may_hold_a_meld(cards):
        for meld in melds_in(cards, rules.runs):
            moves.append(SevenBridgeMove(MELD, meld, NO_CARDS))
    two_card_sevens.add_melds(rules, hand, moves)
    if joker_count(hand):
        moves.extend(jokers.melds(rules, hand))
    add_lay_offs(state, state.turn, moves)
    moves = discard_to_go_out.allowed(rules, hand, moves)
    niko_niko.add_move(state, moves)
    while cards:
        card = first_card(cards)
        moves.append(DISCARD_MOVES[card])
        cards = without_card(cards, card)
    if joker_count(hand):
        moves.append(DISCARD_MOVES[JOKER])
    return moves


def add_lay_offs(state: SevenBridgeState, player: int, moves: list[SevenBridgeMove]) -> None:
    """Adds each way in which a card of the player's fits a meld, if they have one of their own."""
    if not state.has_meld(player):
        return
    hand = state.hands[player]
    has_a_joker = joker_count(hand) > 0
    for index, meld in enumerate(state.melds):
        fitting = common(hand, meld.takes)
        if fitting:
            for card in cards_in(fitting):
                moves.append(SevenBridgeMove(LAYOFF, only(card), NO_CARDS, index))
        if has_a_joker:
            moves.extend(jokers.lay_offs(meld, index))


def check(state: SevenBridgeState, move: SevenBridgeMove) -> Violation | None:
    hand = state.hands[state.turn]
    return (
        BY_SUIT.check_held(hand, move.cards)
        or niko_niko.check_in_rules(state.rules, move)
        or _check_phase(state, move.verb)
        or _check_cards(state, move)
        or discard_to_go_out.check(state.rules, hand, move)
    )


def _check_phase(state: SevenBridgeState, verb: Verb) -> Violation | None:
    if state.phase is Phase.CLAIM:
        return _check_answer(state, verb)
    if verb is PASS:
        return refusals.NOT_ASKED.about()
    takes_a_card = verb is DRAW or verb is PON or verb is CHI
    if state.phase is Phase.TAKE:
        return None if takes_a_card else refusals.TAKE_A_CARD.about()
    return refusals.ONE_CARD_A_TURN.about() if takes_a_card else None


def _check_answer(state: SevenBridgeState, verb: Verb) -> Violation | None:
    may_chi = is_next(state, state.turn)
    if verb is PON or verb is PASS or (verb is CHI and may_chi):
        return None
    discard = one_card(state.discards[-1])
    if verb is CHI:
        next_player = Who(state.rules.after(state.discarder))
        return refusals.ONLY_THE_NEXT_PLAYER.about(next=next_player, discard=discard)
    return (claim_window.ANSWER_FIRST if may_chi else refusals.PON_OR_PASS).about(discard=discard)


def _check_cards(state: SevenBridgeState, move: SevenBridgeMove) -> Violation | None:
    verb = move.verb
    if verb is PON or verb is CHI:
        if is_on_offer(state):
            return check_claim(state, state.turn, move)
        return (claim_window.TOO_LATE if state.discards else refusals.NO_DISCARD).about()
    if verb is MELD:
        return _check_meld(state, move)
    if verb is LAYOFF:
        return _check_lay_off(state, move)
    return niko_niko.check(state) if verb is NIKONIKO else None


def _check_meld(state: SevenBridgeState, move: SevenBridgeMove) -> Violation | None:
    rules, cards, stand_ins = state.rules, move.cards, move.stand_ins
    if is_meld(cards, stand_ins, rules.runs) or two_card_sevens.allows(rules, move):
        return None
    return (
        jokers.check_alone(cards)
        or jokers.check_named(state, move)
        or aces.check_corner(rules.runs, faces(cards, stand_ins), Laid(cards, stand_ins))
        or refusals.NO_SET_OR_RUN.about(cards=Laid(cards, stand_ins))
    )


def _check_lay_off(state: SevenBridgeState, move: SevenBridgeMove) -> Violation | None:
    melds = state.melds
    if not state.has_meld(state.turn):
        return refusals.MELD_BEFORE_LAYING_OFF.about(card=Laid(move.cards, move.stand_ins))
    if not 0 <= move.meld < len(melds):
        return refusals.OUT_OF_RANGE.about(meld=move.meld, last=len(melds) - 1)
    meld = melds[move.meld]
    if common(move.cards, meld.takes) or jokers.fits(meld, move):
        return None
    sentence = refusals.TAKES_OTHER_CARDS if meld.takes else refusals.TAKES_NO_MORE
    return jokers.check_named(state, move) or sentence.about(
        card=Laid(move.cards, move.stand_ins),
        meld=move.meld,
        cards=Laid(meld.cards, meld.stand_ins),
        fits=Cards(BY_SUIT, meld.takes),
    )
