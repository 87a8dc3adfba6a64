"""Which moves are legal: listing them, saying why one is not, and choosing a passive one."""

from cardrules.core.cards import (
    BY_SUIT,
    JOKER,
    NO_CARD,
    NO_CARDS,
    Cards,
    CardSet,
    cards_in,
    common,
    different_cards,
    first_card,
    joker_count,
    naturals,
    only,
    without_card,
)
from cardrules.core.refusals import NEEDS_OPTION
from cardrules.core.speech import Who
from cardrules.core.violation import Violation
from cardrules.games.seven_bridge.rules import refusals
from cardrules.games.seven_bridge.rules.claims import (
    add_claims,
    add_melds,
    check_claim,
    may_chi,
    nearly_a_run,
)
from cardrules.games.seven_bridge.rules.hooks import HouseVerb
from cardrules.games.seven_bridge.rules.hooks_generated import house
from cardrules.games.seven_bridge.rules.melds import is_meld
from cardrules.games.seven_bridge.rules.moves import (
    CHI,
    DISCARD_MOVES,
    DRAW,
    DRAW_MOVE,
    LAYOFF,
    MELD,
    PASS,
    PASS_MOVE,
    PON,
    SevenBridgeMove,
    Verb,
)
from cardrules.games.seven_bridge.rules.offers import is_on_offer, offering
from cardrules.games.seven_bridge.rules.ranks import SUIT_SIZE, rank_of
from cardrules.games.seven_bridge.rules.spelling import Laid, one_card
from cardrules.games.seven_bridge.rules.state import SevenBridgeState
from cardrules.games.seven_bridge.rules.terms import Phase


def legal_moves(state: SevenBridgeState) -> list[SevenBridgeMove]:
    if state.phase is Phase.PLAY:
        return _plays(state, state.hands[state.turn])
    moves = [DRAW_MOVE if state.phase is Phase.TAKE else PASS_MOVE]
    if is_on_offer(state):
        add_claims(state, moves)
    return moves


def _plays(state: SevenBridgeState, hand: CardSet) -> list[SevenBridgeMove]:
    """Melds, lay-offs, the house rules' own verbs, and then discards."""
    moves: list[SevenBridgeMove] = []
    add_melds(state, hand, moves)
    add_lay_offs(state, state.turn, moves)
    for move in state.rules.house_moves:
        if isinstance(move.verb, HouseVerb) and move.verb.is_possible(state):
            moves.append(move)
    cards = naturals(hand)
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
            moves.extend(state.rules.wilds.lay_offs(meld, index))


def passive_move(state: SevenBridgeState) -> SevenBridgeMove:
    """Pass, or draw and discard the card drawn. After a meld, discard the lowest card."""
    if state.phase is Phase.CLAIM:
        return PASS_MOVE
    if state.phase is Phase.TAKE:
        return DRAW_MOVE
    if state.drawn != NO_CARD:
        return DISCARD_MOVES[state.drawn]
    cards = different_cards(state.hands[state.turn])
    ranks = [SUIT_SIZE if card == JOKER else rank_of(card) for card in cards]
    return DISCARD_MOVES[cards[ranks.index(min(ranks))]]


def check(state: SevenBridgeState, move: SevenBridgeMove) -> Violation | None:
    verb = move.verb
    if isinstance(verb, HouseVerb) and move not in state.rules.house_moves:
        return NEEDS_OPTION.about(move=verb.word, option=verb.option.name)
    return (
        BY_SUIT.check_held(state.hands[state.turn], move.cards)
        or offering(state).refusal(state, verb)
        or _check_phase(state, verb)
        or _check_cards(state, move)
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
    if verb is PON or verb is PASS or (verb is CHI and may_chi(state)):
        return None
    discard = one_card(state.discards[-1])
    if verb is CHI:
        next_player = Who(state.rules.after(state.discarder))
        return refusals.ONLY_THE_NEXT_PLAYER.about(next=next_player, discard=discard)
    return refusals.PON_OR_PASS.about(discard=discard)


def _check_cards(state: SevenBridgeState, move: SevenBridgeMove) -> Violation | None:
    verb = move.verb
    if verb is PON or verb is CHI:
        return check_claim(state, move) if is_on_offer(state) else refusals.NO_DISCARD.about()
    if verb is MELD:
        return _check_meld(state, move)
    if verb is LAYOFF:
        return _check_lay_off(state, move)
    if isinstance(verb, HouseVerb) and not verb.is_possible(state):
        return verb.refusal(state)
    return None


def _check_meld(state: SevenBridgeState, move: SevenBridgeMove) -> Violation | None:
    rules, cards, stand_ins = state.rules, move.cards, move.stand_ins
    if is_meld(cards, stand_ins, rules.runs) or move in house(state).more_melds(state, cards):
        return None
    return nearly_a_run(state, move, cards) or refusals.NO_SET_OR_RUN.about(
        cards=Laid(cards, stand_ins)
    )


def _check_lay_off(state: SevenBridgeState, move: SevenBridgeMove) -> Violation | None:
    rules, melds = state.rules, state.melds
    if not state.has_meld(state.turn):
        return refusals.MELD_BEFORE_LAYING_OFF.about(card=Laid(move.cards, move.stand_ins))
    if not 0 <= move.meld < len(melds):
        return refusals.OUT_OF_RANGE.about(meld=move.meld, last=len(melds) - 1)
    meld = melds[move.meld]
    if common(move.cards, meld.takes) or move in rules.wilds.lay_offs(meld, move.meld):
        return None
    sentence = refusals.TAKES_OTHER_CARDS if meld.takes else refusals.TAKES_NO_MORE
    return rules.wilds.refusal(move, melds, state.discards, rules.runs) or sentence.about(
        card=Laid(move.cards, move.stand_ins),
        meld=move.meld,
        cards=Laid(meld.cards, meld.stand_ins),
        fits=Cards(BY_SUIT, meld.takes),
    )
