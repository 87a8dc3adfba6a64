"""Fitting the weights of the clues: to tell the true hands from those with two cards swapped."""

from collections.abc import Iterator
from random import Random

import numpy as np

from cardrules.authoring.events import EventLog
from cardrules.core.cards import CardSet, with_card, without_card
from cardrules.games.daifugo.bot import clues
from cardrules.games.daifugo.bot.history import turns_before
from cardrules.games.daifugo.bot.inference import CLUE_ONE
from cardrules.games.daifugo.bot.network import Network
from cardrules.games.daifugo.bot.terms import Terms
from cardrules.games.daifugo.rules.cards import DECK
from cardrules.games.daifugo.rules.faces import suits_held
from cardrules.games.daifugo.rules.ranks import Rank
from cardrules.games.daifugo.rules.state import DaifugoState
from cardrules.games.daifugo.rules.terms import Phase
from fit_daifugo.layers import Weights, matrix_of
from fit_daifugo.self_play import Table

DEALS_A_STEP = 32
_SHARE_OF_TURNS = 0.15
# Callers need not send a history, so the other clues must also stand alone.
_SHARE_WITH_HISTORY = 0.8
_SWAPS_A_TURN = 12
_RATE = 0.1
_SHRINKING = 0.004

Swap = tuple[list[int], list[int]]


def fit(network: Network, seed: int, steps: int) -> Iterator[bytes]:
    """Yields the weights after each step."""
    rng = Random(seed)
    tables = [Table(number, rng) for number in range(DEALS_A_STEP)]
    # A clue that is never wrong soon has a gentle slope, and with a long memory it would stall.
    weights = Weights(np.zeros(clues.COUNT), memory=20)
    for step in range(steps):
        swaps = [swap for table in tables for swap in swaps_in_a_deal(table, network, rng)]
        true, swapped = (matrix_of(list(side), clues.COUNT) for side in zip(*swaps, strict=True))
        doubt = 1 / (1 + np.exp((true - swapped) @ weights.now))
        slope = (true - swapped).T @ doubt - _SHRINKING * weights.now
        weights.climb(slope, _RATE * (1 - step / steps))
        yield weights.as_bytes(CLUE_ONE)


def swaps_in_a_deal(table: Table, network: Network, rng: Random) -> Iterator[Swap]:
    """For each swap, the weights that count for the true hands and for the swapped ones."""
    log = EventLog(DECK, None)
    for choice in table.deal(network, log):
        state = choice.state
        rivals = [at for at, hand in enumerate(state.hands) if hand and at != state.turn]
        if state.phase is Phase.PLAY and len(rivals) > 1 and rng.random() < _SHARE_OF_TURNS:
            turns = turns_before(state, log.told if rng.random() < _SHARE_WITH_HISTORY else [])
            terms = Terms(state, network)
            known = {rival: clues.Clues(state, terms, rival, turns) for rival in rivals}
            for _ in range(_SWAPS_A_TURN):
                yield _swap(state, {rival: known[rival] for rival in rng.sample(rivals, 2)}, rng)


def _swap(state: DaifugoState, two: dict[int, clues.Clues], rng: Random) -> Swap:
    cards = [rng.choice(DECK.members(state.hands[rival])) for rival in two]
    ranks = {Rank(card // 4 + 1) for card in cards}
    true: list[int] = []
    swapped: list[int] = []
    for (rival, known), given, taken in zip(two.items(), cards, cards[::-1], strict=True):
        hand = state.hands[rival]
        true += _weights_for(known, hand, ranks)
        swapped += _weights_for(known, with_card(without_card(hand, given), taken), ranks)
    return true, swapped


def _weights_for(known: clues.Clues, hand: CardSet, ranks: set[Rank]) -> list[int]:
    found = [
        clue.weight_for(suits_held(hand, rank))
        for rank in ranks
        for clue in known.by_rank[rank - 1]
    ]
    return [at for at in found if at >= 0]
