"""How good a move looks to its player: the network's verdict on it and the hand that it leaves."""

from typing import Final

from cardrules.authoring.strategy import NEVER
from cardrules.core.cards import NATURALS, CardSet, common, joker_count, naturals, size, without
from cardrules.games.daifugo.bot import inputs
from cardrules.games.daifugo.bot.grouping import Grouping, Groups
from cardrules.games.daifugo.bot.network import Inputs
from cardrules.games.daifugo.bot.outlook import Outlook, stronger_than
from cardrules.games.daifugo.bot.situation import Situation, is_reversed_after_trick, kind_of
from cardrules.games.daifugo.bot.terms import NO_EFFECT, Terms
from cardrules.games.daifugo.rules import trick
from cardrules.games.daifugo.rules.combinations import play_of
from cardrules.games.daifugo.rules.faces import faces_of, overlap, suits_of
from cardrules.games.daifugo.rules.hooks_generated import house
from cardrules.games.daifugo.rules.moves import NAME, PLAY, DaifugoMove
from cardrules.games.daifugo.rules.ranks import (
    JOKER_RANK,
    highest_rank,
    lowest_rank,
    of_rank,
    of_ranks,
    ranks_in,
)
from cardrules.games.daifugo.rules.state import DaifugoState

_GOING_OUT: Final = 1000.0
_WASTEFUL: Final = -1000.0
# Leaving only cards that would foul comes before the foul itself, and after all else.
_DOOMED: Final = NEVER - 1000
_FOUL: Final = NEVER - 2000
# A hand of more ranks than this has one that it can go out on.
_MOST_FOUL_RANKS: Final = 4
_EACH_RANK: Final = 0x1111111111111
_NO_HOPE: Final = 4


class Judge:
    """Weighs the moves of the player to act, from what that player sees."""

    def __init__(self, state: DaifugoState, terms: Terms) -> None:
        self._state: Final = state
        self._terms: Final = terms
        self._cards: Final = state.hand()
        self._outlook: Final = Outlook(state, terms.counters)
        self._situation: Final = Situation(state, terms, self._outlook)
        self._grouping: Final = self._grouped(self._situation.is_reversed_later)
        self._is_lead: Final = 1 if state.trick is None else 0

    def appeal(self, move: DaifugoMove) -> float:
        """The log of how often the policy makes the move, give or take what all moves share."""
        state, is_naming = self._state, move.verb is NAME
        left = without(self._cards, of_ranks(self._cards, move.ranks) if is_naming else move.cards)
        if not left:
            return _GOING_OUT if house(state).warns(state, move) is None else _FOUL
        if self._is_lead and move.verb is PLAY and _wastes_a_joker(move, left):
            return _WASTEFUL if not self._could_only_foul(left) else _DOOMED
        told = Inputs(self._terms.network)
        told.join(self._situation.inputs)
        if move.verb is PLAY:
            self._tell_play(told, move, left)
        else:
            self._tell_other_move(told, move, left)
        if self._could_only_foul(left) and not self._could_only_foul(self._cards):
            return _DOOMED + told.output()
        return told.output()

    def _grouped(self, is_reversed: bool) -> Grouping:
        rivals = self._situation.rivals
        return Grouping(self._state, self._terms, self._outlook, rivals, is_reversed)

    def _tell_play(self, told: Inputs, play: DaifugoMove, left: CardSet) -> None:
        state, situation, grouping = self._state, self._situation, self._grouping
        is_reversed, effect = situation.is_reversed_now, self._terms.effects[play.rank]
        if play.size >= state.rules.smallest_revolution or effect != NO_EFFECT:
            played = state.successor()
            played.trick, played.trick_player = play, played.turn
            house(played).on_play(played, play, None)
            is_reversed = trick.lower_is_stronger(played)
            if is_reversed_after_trick(played) != grouping.is_reversed:
                told.add(inputs.REVOLUTION.at(int(grouping.is_reversed)))
                grouping = self._grouped(not grouping.is_reversed)
            if effect != NO_EFFECT and not play.shape.in_a_row:
                told.add(inputs.PLAY_EFFECT.at(effect, self._is_lead))
        kind, threat = kind_of(play), self._tell_contest(told, play, left, is_reversed)
        weakness = self._outlook.weakness(play.rank, situation.is_reversed_now)
        told.add(inputs.PLAY_THREAT.at(kind, threat, self._is_lead))
        told.add(inputs.PLAY_WEAKNESS.at(kind, weakness, self._is_lead))
        groups = _tell_hand(told, grouping, left, _hope(threat))
        broken = max(0, groups.count + 1 - self._grouping.groups_held)
        has_stand_in = int(play.has_joker() and play.rank != JOKER_RANK)
        told.add(inputs.GROUPS_BROKEN.at(broken, has_stand_in, self._is_lead))
        spare = situation.smallest_hand - play.size
        if spare <= 1:
            lets_next_out = int(situation.next_hand == play.size)
            told.add(inputs.AGAINST_SHORT_HANDS.at(1 - spare, lets_next_out, self._is_lead))

    def _tell_contest(
        self, told: Inputs, play: DaifugoMove, left: CardSet, is_reversed: bool
    ) -> int:
        """How the trick may go on after the play. Returns the threat to it."""
        state, outlook, answerers = self._state, self._outlook, self._situation.answerers
        hooks = house(state)
        if hooks.cuts(state, play) is not None or hooks.counters(state, play) is not None:
            return inputs.CUTS
        if play.shape.in_a_row:
            return answerers.threat(
                outlook.runs_above(play.rank, play.size, is_reversed), play.size
            )
        allowed = NATURALS
        if state.rules.locks and play.rank != JOKER_RANK:
            suits, beaten = suits_of(play.faces()), state.trick
            in_suits = CardSet(suits * _EACH_RANK)
            may_lock = beaten is not None and suits == suits_of(beaten.faces())
            hope = self._hope_to_win_it_back(play, left, is_reversed, in_suits)
            told.add(inputs.IN_SUIT.at(hope, play.size - 1, int(may_lock)))
            allowed = in_suits if may_lock else allowed
        if allowed == NATURALS:
            hope = self._hope_to_win_it_back(play, left, is_reversed, allowed)
            told.add(inputs.WINNING_IT_BACK.at(hope, play.size - 1, self._is_lead))
        above = outlook.sets_above(play.rank, play.size, is_reversed, allowed)
        return answerers.threat(above, play.size)

    def _hope_to_win_it_back(
        self, play: DaifugoMove, left: CardSet, is_reversed: bool, allowed: CardSet
    ) -> int:
        """By the strongest natural cards of the play's size that are left."""
        stronger = common(stronger_than(play.rank, left, is_reversed), allowed)
        while stronger:
            rank = lowest_rank(stronger) if is_reversed else highest_rank(stronger)
            group = of_rank(stronger, rank)
            if size(group) >= play.size:
                above = self._outlook.sets_above(rank, play.size, is_reversed, allowed)
                return _hope(self._situation.answerers.threat(above, play.size))
            stronger = without(stronger, group)
        return _NO_HOPE

    def _tell_other_move(self, told: Inputs, move: DaifugoMove, left: CardSet) -> None:
        outlook, grouping, given = self._outlook, self._grouping, naturals(move.cards)
        _tell_hand(told, grouping, left, _NO_HOPE)
        is_set = size(given) > 1 and lowest_rank(given) == highest_rank(given)
        what = 2 if joker_count(move.cards) else int(is_set)
        told.add(inputs.OTHER_MOVE.at(move.verb.number, what, self._is_lead))
        if given:
            for end, rank in enumerate([lowest_rank(given), highest_rank(given)]):
                weakness = outlook.weakness(rank, grouping.is_reversed)
                told.add(inputs.GIVEN_WEAKNESS.at(weakness, end))
        # Everyone loses the ranks named, which hurts where they are strong and helps where not.
        for rank in ranks_in(move.ranks):
            is_weak = 2 * outlook.weakness(rank, grouping.is_reversed) >= inputs.WEAKNESSES
            theirs = size(of_rank(outlook.unseen, rank))
            if theirs:
                told.add(inputs.HARM_TO_RIVALS.at(2 * (theirs - 1) + int(is_weak)))

    def _could_only_foul(self, cards: CardSet) -> bool:
        """Whichever rank of the cards were played last, the rules would warn of it."""
        if not house(self._state).warns_rules:
            return False
        groups: list[CardSet] = []
        while cards:
            if len(groups) == _MOST_FOUL_RANKS:
                return False
            groups.append(of_rank(cards, lowest_rank(cards)))
            cards = without(cards, groups[-1])
        last_turn = self._state.successor()
        for group in groups:
            last_turn.set_hand(last_turn.turn, group)
            if house(last_turn).warns(last_turn, play_of(group)) is None:
                return False
        return True


def _hope(threat: int) -> int:
    """From 0: certain, nearly certain, likely and unlikely to take the trick."""
    return min(threat // 2, _NO_HOPE - 1)


def _wastes_a_joker(play: DaifugoMove, left: CardSet) -> bool:
    """A joker stands for a card that could have been led in its place."""
    if not play.has_joker() or play.rank == JOKER_RANK:
        return False
    if play.shape.in_a_row:
        return overlap(play.named, faces_of(left))
    return bool(of_rank(left, play.rank))


def _tell_hand(told: Inputs, grouping: Grouping, left: CardSet, hope_of_the_lead: int) -> Groups:
    groups = grouping.of(left, told)
    at_risk, exposed = groups.count - groups.unbeatable, groups.count - groups.likely_safe
    told.add(inputs.GROUPS_AND_SAFE.at(groups.count - 1, groups.likely_safe))
    told.add(inputs.TWO_WEAKEST.at((groups.weakest + 2) // 2, (groups.next_weakest + 2) // 2))
    told.add(inputs.CARDS_LEFT.at(size(left) - 1))
    told.add(inputs.WAY_OUT.at(hope_of_the_lead, exposed, max(0, at_risk - 1)))
    return groups
