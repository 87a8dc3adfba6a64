"""Pon and chi: with which cards the latest discard may be claimed, and what a claim does."""

from typing import Final

from cardrules.authoring.events import Events
from cardrules.core.cards import (
    BY_SUIT,
    NO_CARDS,
    Card,
    CardSet,
    cards_in,
    common,
    has,
    joker_count,
    size,
    with_card,
    without_card,
)
from cardrules.core.players import NOBODY
from cardrules.core.speech import Phrase, Who
from cardrules.core.violation import Violation
from cardrules.games.seven_bridge.rules import refusals
from cardrules.games.seven_bridge.rules.hooks_generated import house
from cardrules.games.seven_bridge.rules.melds import faces, is_alike, is_in_a_row
from cardrules.games.seven_bridge.rules.moves import CHI, PON, SevenBridgeMove
from cardrules.games.seven_bridge.rules.ranks import (
    is_several,
    of_its_rank,
    of_its_suit,
    starts_of_three,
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


def add_claims(state: SevenBridgeState, moves: list[SevenBridgeMove]) -> None:
    """Adds the claims that the player to act can make: each pon, and then each chi."""
    hand, discard, first = state.hands[state.turn], state.discards[-1], len(moves)
    _add_pons(hand, discard, moves)
    if may_chi(state):
        _add_chis(state, hand, discard, moves)
    if joker_count(hand):
        moves.extend(state.rules.wilds.claims(hand, discard, may_chi(state), state.rules.runs))
    # Most hands have no claim, so the house rules are asked last.
    if len(moves) > first and house(state).bars_claims(state, state.turn) is not None:
        del moves[first:]


def legal_claims(state: SevenBridgeState) -> list[SevenBridgeMove]:
    """Those of the player to act that no house rule forbids."""
    moves: list[SevenBridgeMove] = []
    add_claims(state, moves)
    return [move for move in moves if house(state).forbids(state, move) is None]


def _add_pons(hand: CardSet, discard: Card, moves: list[SevenBridgeMove]) -> None:
    held = common(hand, of_its_rank(discard))
    if is_several(held):
        pairs = [held] if size(held) == 2 else [without_card(held, kept) for kept in cards_in(held)]
        moves.extend([SevenBridgeMove(PON, pair, NO_CARDS) for pair in pairs])


def _add_chis(
    state: SevenBridgeState, hand: CardSet, discard: Card, moves: list[SevenBridgeMove]
) -> None:
    of_the_suit = with_card(common(hand, of_its_suit(discard)), discard)
    if starts_of_three(of_the_suit):
        for run in state.rules.runs.within(of_the_suit):
            if has(run, discard) and size(run) == SMALLEST_MELD:
                moves.append(SevenBridgeMove(CHI, without_card(run, discard), NO_CARDS))


def check_claim(state: SevenBridgeState, move: SevenBridgeMove) -> Violation | None:
    """Why a pon or chi of the discard on offer is refused."""
    discard, runs = state.discards[-1], state.rules.runs
    barred = house(state).bars_claims(state, state.turn)
    if barred is not None:
        return barred
    meld, stand_ins = with_card(move.cards, discard), move.stand_ins
    fits = is_alike(meld, stand_ins) if move.verb is PON else is_in_a_row(meld, stand_ins, runs)
    if fits and size(meld) == SMALLEST_MELD:
        return None
    if move.verb is PON:
        return refusals.NO_PON.about(discard=one_card(discard), cards=Laid(move.cards, stand_ins))
    return (
        state.rules.wilds.refusal(move, state.melds, state.discards, runs)
        or runs.check_ace(faces(meld, stand_ins), Laid(meld, stand_ins))
        or refusals.NO_CHI.about(discard=one_card(discard), cards=Laid(move.cards, stand_ins))
    )


def claim(state: SevenBridgeState, player: int, move: SevenBridgeMove, events: Events) -> None:
    """The claimer melds the discard, and play goes on from them."""
    card = state.discards[-1]
    meld = with_card(move.cards, card)
    if events is not None:
        phrase = _CALLS_PON if move.verb is PON else _CALLS_CHI
        events.tell(
            "claimed",
            phrase.about(player=Who(player), card=one_card(card), cards=Laid(meld, move.stand_ins)),
            player=player,
            call="CALL_PON" if move.verb is PON else "CALL_CHI",
            discarder=state.discarder if state.phase is Phase.CLAIM else state.rules.before(player),
            card=BY_SUIT.names[card],
            cards=names_in_order(meld, move.stand_ins),
            meld=len(state.melds),
        )
    state.discards = state.discards[:-1]
    state.discarder = NOBODY
    state.turn = player
    state.phase = Phase.PLAY
    state.hands[player] = with_card(state.hands[player], card)
    state.put_on_table(meld, move.stand_ins)
