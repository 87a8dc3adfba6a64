"""Pon and chi: who may claim the latest discard, with which cards, and who is asked."""

from cardrules.core.bits import bit_count, indexes
from cardrules.core.players import NOBODY
from cardrules.games.seven_bridge.melds import of_its_rank, of_its_suit, runs_in
from cardrules.games.seven_bridge.state import SevenBridgeState


def may_claim(state: SevenBridgeState, player: int) -> bool:
    """Whether the options let the player claim at all, whatever they hold."""
    if is_too_early_to_claim(state):
        return False
    return not state.rules.claim_needs_meld or state.table.has_meld_of(player)


def is_too_early_to_claim(state: SevenBridgeState) -> bool:
    return state.rules.no_first_round_claims and state.yet_to_play != 0


def pon_pairs(hand: int, discard: int) -> list[int]:
    held = hand & of_its_rank(discard)
    count = bit_count(held)
    if count == 3:
        return [held - (1 << kept) for kept in indexes(held)]
    return [held] if count == 2 else []


def chi_pairs(hand: int, discard: int) -> list[int]:
    claimed = 1 << discard
    return [
        run - claimed
        for run in runs_in(hand & of_its_suit(discard) | claimed)
        if run & claimed and bit_count(run) == 3
    ]


def first_to_ask(state: SevenBridgeState, discarder: int) -> int:
    """Who is asked for a pon of the latest discard before the next player's turn, if anyone."""
    rules = state.rules
    player = rules.after(rules.after(discarder))
    while player != discarder:
        if rules.ask_every_player or _can_pon(state, player):
            return player
        player = rules.after(player)
    return NOBODY


def _can_pon(state: SevenBridgeState, player: int) -> bool:
    hand = state.hands[player]
    pairs = pon_pairs(hand, state.discards[-1])
    if not pairs or state.rules.must_keep_a_card(hand, pairs[0]):
        return False
    return may_claim(state, player)


def next_to_ask(state: SevenBridgeState) -> int:
    """Who is asked once the player to act has passed. With one deck, nobody else has a pair."""
    player = state.rules.after(state.turn)
    return player if state.rules.ask_every_player and player != state.discarder else NOBODY
