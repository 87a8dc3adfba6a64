"""A hand as the groups in which it would be played, told to the network."""

from typing import Final

from cardrules.core.bits import bit_count
from cardrules.core.cards import NATURALS, CardSet, common, joker_count, naturals, size, without
from cardrules.games.daifugo.bot import inputs
from cardrules.games.daifugo.bot.network import Inputs
from cardrules.games.daifugo.bot.outlook import Outlook, Rivals
from cardrules.games.daifugo.bot.terms import NO_EFFECT, Terms
from cardrules.games.daifugo.rules.faces import (
    SHORTEST_SEQUENCE,
    FaceSet,
    apart_from,
    cards_showing,
    face_count,
    faces_of,
    first_rank,
    run_from,
    run_starts,
    within,
)
from cardrules.games.daifugo.rules.ranks import EVERY_RANK, JOKER_RANK, Rank, lowest_rank, of_rank
from cardrules.games.daifugo.rules.state import DaifugoState

_EACH_RANK: Final = 0x1111111111111
_COUNTER: Final = 0
_RUN_THROUGH_SETS: Final = 1
_RUN_WITH_A_JOKER: Final = 2


class Group:
    def __init__(self, cards: CardSet, threat: int, weakness: int, told: Inputs) -> None:
        self.cards: Final = cards
        self.threat: Final = threat
        self.weakness: Final = weakness
        self.inputs: Final = told


class Groups:
    """What some cards come to. Each group is also added to `inputs`."""

    def __init__(self, told: Inputs) -> None:
        self.inputs: Final = told
        self.count = 0
        self.unbeatable = 0
        self.likely_safe = 0
        self.weakest = self.next_weakest = -1

    def add(self, group: Group) -> None:
        self.inputs.join(group.inputs)
        self.count += 1
        if group.threat <= inputs.UNBEATABLE:
            self.unbeatable += 1
        else:
            self.next_weakest = max(self.next_weakest, min(self.weakest, group.weakness))
            self.weakest = max(self.weakest, group.weakness)
        if group.threat <= inputs.ONE_PLAY:
            self.likely_safe += 1


class Grouping:
    """For the hand of the player to act and its parts, under one order of strength."""

    def __init__(
        self, state: DaifugoState, terms: Terms, outlook: Outlook, rivals: Rivals, is_reversed: bool
    ) -> None:
        self.is_reversed: Final = is_reversed
        self._rules: Final = state.rules
        self._terms: Final = terms
        self._outlook: Final = outlook
        self._rivals: Final = rivals
        # Judged once, since a move leaves most of them as they are.
        self._whole_ranks: Final[list[Group]] = []
        cards = naturals(state.hand())
        self._runs: Final = self._run_starts(cards, 0)
        while cards:
            whole = of_rank(cards, lowest_rank(cards))
            self._whole_ranks.append(self._set(whole))
            cards = without(cards, whole)
        self.groups_held: Final = self.of(state.hand(), Inputs(terms.network)).count

    def of(self, cards: CardSet, told: Inputs) -> Groups:
        """A sequence is kept whole if that makes fewer groups. Then the rest go by rank."""
        groups, left = Groups(told), cards
        starts = self._run_starts(cards, 0) if self._runs else self._runs
        while starts:
            run = _longest_run(starts, faces_of(left))
            starts = apart_from(starts, run)
            rest = without(left, cards_showing(run))
            if _ranks_held(rest) + 1 < _ranks_held(left):
                groups.add(self._sequence(run))
                left = rest
            else:
                told.add(inputs.SPARE.at(_RUN_THROUGH_SETS))
        for whole in self._whole_ranks:
            part = common(left, whole.cards)
            if part:
                groups.add(whole if part == whole.cards else self._set(part))
        if joker_count(left):
            self._add_jokers(groups, left)
        if common(left, self._terms.counters) and joker_count(self._outlook.unseen):
            told.add(inputs.SPARE.at(_COUNTER))
        return groups

    def _add_jokers(self, groups: Groups, cards: CardSet) -> None:
        threat = self._rivals.threat(self._outlook.sets_above(JOKER_RANK, 1, False, NATURALS), 1)
        for _ in range(joker_count(cards)):
            groups.add(self._group(cards, JOKER_RANK, inputs.JOKERS, threat))
        if self._rules.jokers_are_wild and self._run_starts(_lone_cards(cards), 1):
            groups.inputs.add(inputs.SPARE.at(_RUN_WITH_A_JOKER))

    def _run_starts(self, cards: CardSet, gaps: int) -> FaceSet:
        allowed = self._rules.sequence_faces
        return run_starts(faces_of(cards), gaps, SHORTEST_SEQUENCE, EVERY_RANK, allowed)

    def _set(self, cards: CardSet) -> Group:
        rank, count = lowest_rank(cards), size(cards)
        threat = inputs.CUTS
        if not self._terms.cuts(rank, count):
            above = self._outlook.sets_above(rank, count, self.is_reversed, NATURALS)
            threat = self._rivals.threat(above, count)
        return self._group(cards, rank, count - 1, threat)

    def _sequence(self, run: FaceSet) -> Group:
        rank, length = first_rank(run), face_count(run)
        above = self._outlook.runs_above(rank, length, self.is_reversed)
        kind = inputs.SHORT_RUN if length == SHORTEST_SEQUENCE else inputs.LONG_RUN
        return self._group(cards_showing(run), rank, kind, self._rivals.threat(above, length))

    def _group(self, cards: CardSet, rank: Rank, kind: int, threat: int) -> Group:
        told, weakness = Inputs(self._terms.network), self._outlook.weakness(rank, self.is_reversed)
        told.add(inputs.GROUP_THREAT.at(kind, threat))
        told.add(inputs.GROUP_WEAKNESS.at(kind, weakness))
        effect = self._terms.effects[rank]
        if effect != NO_EFFECT and kind <= inputs.FOUR_OR_MORE:
            told.add(inputs.GROUP_EFFECT.at(effect, kind))
        return Group(cards, threat, weakness, told)


def _ranks_held(cards: CardSet) -> int:
    return bit_count((cards | cards >> 1 | cards >> 2 | cards >> 3) & _EACH_RANK)


def _lone_cards(cards: CardSet) -> CardSet:
    """The natural cards that have no other of their rank."""
    first, second, third, fourth = cards, cards >> 1, cards >> 2, cards >> 3
    several = (first & second | third & fourth | (first | second) & (third | fourth)) & _EACH_RANK
    return CardSet(naturals(cards) & ~(several * 15))


def _longest_run(starts: FaceSet, held: FaceSet) -> FaceSet:
    """From the lowest of the starts."""
    length = SHORTEST_SEQUENCE
    while within(run_from(starts, length + 1), held):
        length += 1
    return run_from(starts, length)
