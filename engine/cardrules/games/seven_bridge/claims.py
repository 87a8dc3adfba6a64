"""Pon and chi: who may claim the latest discard, with which cards, and who is asked."""

from cardrules.core.binary import NOBODY
from cardrules.core.cards import bit_count, indexes
from cardrules.games.seven_bridge.melds import is_several, of_its_rank, of_its_suit, runs_in
from cardrules.games.seven_bridge.state import SevenBridgeState


def may_claim(state: SevenBridgeState, player: int) -> bool:
    """Whether the options let the player claim at all, whatever they hold."""
    return not state.rules.claim_needs_meld or state.table.has_meld_of(player)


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
    rank = of_its_rank(state.discards[-1])
    player = rules.after(rules.after(discarder))
    while player != discarder:
        if rules.ask_every_player:
            return player
        if is_several(state.hands[player] & rank) and may_claim(state, player):
            return player
        player = rules.after(player)
    return NOBODY


def next_to_ask(state: SevenBridgeState) -> int:
    """Who is asked once the player to act has passed. With one deck, nobody else has a pair."""
    player = state.rules.after(state.turn)
    return player if state.rules.ask_every_player and player != state.discarder else NOBODY
