"""How good a hand is: weak cards are a burden, and unbeatable ones buy the lead."""

from typing import Final

from cardrules.core.cards import NO_CARDS, CardSet, common, joker_count, naturals, size, without
from cardrules.core.players import includes
from cardrules.games.daifugo.bot.weights import FITTED, Weights
from cardrules.games.daifugo.rules.faces import (
    EVERY_SET_OF_SUITS,
    SHORTEST_SEQUENCE,
    FaceSet,
    apart_from,
    cards_of,
    cards_showing,
    face_count,
    faces_of,
    first_rank,
    run_from,
    run_starts,
    suits_held,
    within,
)
from cardrules.games.daifugo.rules.hand_plays import whole_set
from cardrules.games.daifugo.rules.hooks_generated import house
from cardrules.games.daifugo.rules.moves import SEQUENCE, DaifugoMove
from cardrules.games.daifugo.rules.ranks import (
    EVERY_RANK,
    JOKER_RANK,
    NATURAL_RANKS,
    Rank,
    above,
    below,
    lowest_rank,
    of_rank,
    of_ranks,
    sets_among,
)
from cardrules.games.daifugo.rules.state import DaifugoState

# By a set of suits, all the cards in them.
_IN_SUITS: Final = [
    CardSet(sum([cards_of(rank, suits) for rank in NATURAL_RANKS])) for suits in EVERY_SET_OF_SUITS
]


class _Group:
    """Cards of one rank, with their chance of taking a trick."""

    def __init__(self, cards: CardSet, count: int, burden: float, chance: float) -> None:
        self.cards: Final = cards
        self.size: Final = count
        self.burden: Final = burden
        self.chance: Final = chance


class HandValue:
    """Some cards, split into the groups in which they would be played."""

    def __init__(self) -> None:
        self.groups = 0
        self.burden = 0.0
        self.heaviest = 0.0
        # How many of the groups can be expected to take a trick.
        self.tricks = 0.0
        # The chance that all groups but one take a trick, so that a leader goes out unopposed.
        self.clear_run = 1.0
        # The best chance that a group of the size asked about has of taking a trick.
        self.best_of_size = 0.0
        self._least_chance = 1.0

    def add(self, burden: float, chance: float, is_size_asked: bool) -> None:
        self.groups += 1
        self.burden += burden
        self.heaviest = max(self.heaviest, burden)
        self.tricks += chance
        self.clear_run *= max(self._least_chance, chance)
        self._least_chance = min(self._least_chance, chance)
        if is_size_asked:
            self.best_of_size = max(self.best_of_size, chance)


class Appraiser:
    """What a player can tell of their hand or any part of it, under one order of strength."""

    def __init__(
        self, state: DaifugoState, player: int, is_reversed: bool, weights: Weights = FITTED
    ) -> None:
        self._state: Final = state
        self._weights: Final = weights
        self.is_reversed: Final = is_reversed
        self.unseen: Final = without(state.unplayed(), state.hands[player])
        self._share_of_a_card: Final = 1 / max(1, size(self.unseen))
        self._wild: Final = joker_count(self.unseen) if state.rules.jokers_are_wild else 0
        rivals, fewest, most = 0, size(state.rules.deck), 0
        # The share of the unseen cards that are with players who may not play again in this trick.
        self._share_passed = 0.0
        for other in range(len(state.hands)):
            if other != player and state.is_in(other):
                held = size(state.hands[other])
                rivals, fewest, most = rivals + 1, min(fewest, held), max(most, held)
                if state.rules.passes_outlast_a_play and includes(state.passed, other):
                    self._share_passed += held * self._share_of_a_card
        self.rivals: Final = rivals
        self.smallest_rival_hand: Final = fewest
        self._largest_rival_hand: Final = most
        self._share_of_a_rival: Final = 1 / max(1, rivals)
        # Weighed once, since a move leaves most of them as they are.
        self._whole_ranks: Final[list[_Group]] = []
        cards = naturals(state.hands[player])
        while cards:
            whole = of_rank(cards, lowest_rank(cards))
            self._whole_ranks.append(self._weighed(whole))
            cards = without(cards, whole)

    def value_of(self, cards: CardSet, size_asked: int = 0) -> HandValue:
        """A sequence is kept whole if that lightens the hand. Then the rest go by rank."""
        value, weights = HandValue(), self._weights
        allowed = self._state.rules.sequence_faces
        starts = run_starts(faces_of(cards), 0, SHORTEST_SEQUENCE, EVERY_RANK, allowed)
        while starts:
            run = _longest_run(starts, faces_of(cards))
            starts = apart_from(starts, run)
            stronger = self._stronger(first_rank(run), self.is_reversed)
            burden = weights.sequence + weights.weakness_of_a_sequence * self._share(stronger)
            rest = without(cards, cards_showing(run))
            if burden + self._burden(rest) < self._burden(cards):
                chance = _unbeaten(self._threat_to_sequence(stronger, face_count(run)))
                value.add(burden - weights.sure_sequence * chance, chance, False)
                cards = rest
        self._add_by_rank(value, cards, size_asked)
        return value

    def weakness(self, rank: Rank) -> float:
        """The share of the unseen cards that are stronger."""
        return self._share(self._stronger(rank, self.is_reversed))

    def chance_of_trick(self, play: DaifugoMove, is_reversed_now: bool) -> float:
        if house(self._state).cuts(self._state, play) is not None:
            return 1.0
        if play.rank == JOKER_RANK:
            return 1.0
        stronger = self._stronger(play.rank, is_reversed_now)
        if play.shape is SEQUENCE:
            threat = self._threat_to_sequence(stronger, play.size)
        else:
            threat = self._threat_to_set(stronger, play.size)
        if self.may_lock_suits(play):
            in_suit = common(stronger, _IN_SUITS[suits_held(play.cards, play.rank)])
            threat -= self._weights.safe_by_suit * (
                threat - self._threat_to_set(in_suit, play.size)
            )
        return _unbeaten(threat * (1 - self._weights.safe_from_passers * self._share_passed))

    def may_lock_suits(self, play: DaifugoMove) -> bool:
        """The rules have some lock, and this single or set has the suits of the one it beats."""
        beaten = self._state.trick
        if beaten is None or not self._state.rules.locks or play.shape.in_a_row:
            return False
        if play.has_joker() or beaten.has_joker():
            return False
        return suits_held(play.cards, play.rank) == suits_held(beaten.cards, beaten.rank)

    def _burden(self, cards: CardSet) -> float:
        value = HandValue()
        self._add_by_rank(value, cards, 0)
        return value.burden

    def _add_by_rank(self, value: HandValue, cards: CardSet, size_asked: int) -> None:
        weights = self._weights
        for _ in range(joker_count(cards)):
            burden = weights.wild_joker if self._state.rules.jokers_are_wild else weights.joker
            value.add(burden, 1.0, size_asked == 1)
        for whole in self._whole_ranks:
            part = common(cards, whole.cards)
            if part:
                group = whole if part == whole.cards else self._weighed(part)
                value.add(group.burden, group.chance, group.size == size_asked)

    def _weighed(self, cards: CardSet) -> _Group:
        state, rank, count = self._state, lowest_rank(cards), size(cards)
        stronger = self._stronger(rank, self.is_reversed)
        weights, weakness = self._weights, self._share(stronger)
        chance = _unbeaten(self._threat_to_set(stronger, count))
        burden = weakness * (1 + weights.weakness_squared * weakness)
        if count == 1:
            burden += weights.single - weights.sure_single * chance
        elif count == 2:
            burden += weights.pair - weights.sure_pair * chance
            burden += weights.weakness_of_a_pair * weakness
        else:
            burden += weights.larger_set - weights.sure_larger_set * chance
            burden += weights.weakness_of_a_larger_set * weakness
        if house(state).cuts_rules and house(state).cuts(state, whole_set(cards, rank)) is not None:
            chance, burden = 1.0, burden - weights.cut
        return _Group(cards, count, burden, chance)

    def _stronger(self, rank: Rank, is_reversed: bool) -> CardSet:
        if rank == JOKER_RANK:
            return NO_CARDS
        return of_ranks(self.unseen, below(rank) if is_reversed else above(rank))

    def _share(self, cards: CardSet) -> float:
        return size(cards) * self._share_of_a_card

    def _threat_to_set(self, stronger: CardSet, count: int) -> float:
        weights = self._weights
        if count == 1:
            of_jokers = weights.threat_of_a_joker * joker_count(self.unseen)
            return weights.threat_of_a_single * size(stronger) + of_jokers
        if count > self._largest_rival_hand:
            return 0.0
        sets = float(sets_among(stronger, count))
        if self._wild:
            sets += self._wild * sets_among(stronger, count - 1)
        # A set is a threat only if one rival holds all of it.
        for _ in range(count - 1):
            sets *= self._share_of_a_rival
        return weights.threat_of_a_set * sets

    def _threat_to_sequence(self, stronger: CardSet, count: int) -> float:
        if count > self._largest_rival_hand:
            return 0.0
        allowed = self._state.rules.sequence_faces
        runs = run_starts(faces_of(stronger), self._wild, count, EVERY_RANK, allowed)
        return self._weights.threat_of_a_sequence * face_count(runs)


def _unbeaten(threat: float) -> float:
    odds = 1 + max(0.0, threat)
    return 1 / (odds * odds)


def _longest_run(starts: FaceSet, held: FaceSet) -> FaceSet:
    """From the lowest of the starts."""
    length = SHORTEST_SEQUENCE
    while within(run_from(starts, length + 1), held):
        length += 1
    return run_from(starts, length)
