"""Which melds a hand can make, alone or by pon or chi on the discard, and what a claim does."""

from typing import Final

from cardrules.authoring.events import Events
from cardrules.core.cards import (
    BY_SUIT,
    NO_CARDS,
    CardSet,
    common,
    has,
    joker_count,
    naturals,
    outside,
    size,
    with_card,
    without,
    without_card,
)
from cardrules.core.players import NOBODY
from cardrules.core.speech import Phrase, Who
from cardrules.core.violation import Violation
from cardrules.games.seven_bridge.rules import refusals
from cardrules.games.seven_bridge.rules.hooks_generated import house
from cardrules.games.seven_bridge.rules.melds import faces, is_alike, may_hold_a_meld, melds_in
from cardrules.games.seven_bridge.rules.moves import CHI, MELD, PON, SevenBridgeMove
from cardrules.games.seven_bridge.rules.ranks import (
    is_several,
    of_its_rank,
    of_its_suit,
    starts_of_three,
    union,
)
from cardrules.games.seven_bridge.rules.runs import SMALLEST_MELD
from cardrules.games.seven_bridge.rules.spelling import Laid, names_in_order, one_card
from cardrules.games.seven_bridge.rules.state import SevenBridgeState
from cardrules.games.seven_bridge.rules.terms import Phase

_CALLS_PON: Final = Phrase(
    "{player} calls pon on {card}, and melds {cards}.",
    "{player}が{card}をポンして、{cards}を場に出しました。",
)
_CALLS_CHI: Final = Phrase(
    "{player} calls chi on {card}, and melds {cards}.",
    "{player}が{card}をチーして、{cards}を場に出しました。",
)


def may_chi(state: SevenBridgeState) -> bool:
    """Whether the player to act, who is to take a card or is asked, comes after the discarder."""
    return state.phase is Phase.TAKE or state.turn == state.rules.after(state.discarder)


def add_melds(state: SevenBridgeState, cards: CardSet, moves: list[SevenBridgeMove]) -> None:
    """Adds each meld that the cards can make."""
    if may_hold_a_meld(naturals(cards)):
        for meld in melds_in(naturals(cards), state.rules.runs):
            moves.append(SevenBridgeMove(MELD, meld, NO_CARDS))
    if house(state).more_melds_rules:
        moves.extend(house(state).more_melds(state, cards))


def add_claims(state: SevenBridgeState, moves: list[SevenBridgeMove]) -> None:
    """Adds a pon or a chi for each meld of three that the player to act can make of the discard."""
    hand, discard = state.hands[state.turn], state.discards[-1]
    has_a_pair = is_several(common(hand, of_its_rank(discard)))
    of_the_suit = with_card(common(hand, of_its_suit(discard)), discard)
    # Most hands have nothing near the discard, and need no search.
    if not (has_a_pair or joker_count(hand) or (starts_of_three(of_the_suit) and may_chi(state))):
        return
    melds: list[SevenBridgeMove] = []
    if house(state).bars_claims(state, state.turn) is None:
        near = union(of_its_rank(discard), of_its_suit(discard) if may_chi(state) else NO_CARDS)
        add_melds(state, with_card(without(hand, outside(naturals(hand), near)), discard), melds)
    for meld in melds:
        if has(meld.cards, discard) and size(meld.cards) == SMALLEST_MELD:
            verb = PON if is_alike(meld.cards, meld.stand_ins) else CHI
            if verb is PON or may_chi(state):
                moves.append(
                    SevenBridgeMove(verb, without_card(meld.cards, discard), meld.stand_ins)
                )


def legal_claims(state: SevenBridgeState) -> list[SevenBridgeMove]:
    """Those that no house rule forbids."""
    moves: list[SevenBridgeMove] = []
    add_claims(state, moves)
    return [move for move in moves if house(state).forbids(state, move) is None]


def check_claim(state: SevenBridgeState, move: SevenBridgeMove) -> Violation | None:
    """Why a pon or chi of the discard on offer is refused."""
    possible: list[SevenBridgeMove] = []
    add_claims(state, possible)
    if move in possible:
        return None
    discard = state.discards[-1]
    sentence = refusals.NO_PON if move.verb is PON else refusals.NO_CHI
    return (
        house(state).bars_claims(state, state.turn)
        or (nearly_a_run(state, move, with_card(move.cards, discard)) if move.verb is CHI else None)
        or sentence.about(discard=one_card(discard), cards=Laid(move.cards, move.stand_ins))
    )


def nearly_a_run(state: SevenBridgeState, move: SevenBridgeMove, meld: CardSet) -> Violation | None:
    """The refusal for a move whose meld fails only by a wild card, or by where its ace lies."""
    runs, stand_ins = state.rules.runs, move.stand_ins
    unclear = state.rules.wilds.refusal(move, state.melds, state.discards, runs)
    return unclear or runs.check_ace(faces(meld, stand_ins), Laid(meld, stand_ins))


def claim(state: SevenBridgeState, player: int, move: SevenBridgeMove, events: Events) -> None:
    """The claimer melds the discard, and play goes on from them."""
    card = state.discards[-1]
    meld = with_card(move.cards, card)
    discarder = state.discarder if state.phase is Phase.CLAIM else state.rules.before(player)
    state.discards = state.discards[:-1]
    state.discarder = NOBODY
    state.turn = player
    state.phase = Phase.PLAY
    state.hands[player] = with_card(state.hands[player], card)
    state.put_on_table(meld, move.stand_ins)
    if events is not None:
        phrase = _CALLS_PON if move.verb is PON else _CALLS_CHI
        events.tell(
            "claimed",
            phrase.about(player=Who(player), card=one_card(card), cards=Laid(meld, move.stand_ins)),
            player=player,
            call="CALL_PON" if move.verb is PON else "CALL_CHI",
            discarder=discarder,
            card=BY_SUIT.names[card],
            cards=names_in_order(meld, move.stand_ins),
            meld=len(state.melds) - 1,
        )
