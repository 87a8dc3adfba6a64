"""How good a move looks to its player, for the strategy: by the hand that it leaves, and the lead.

The weights were fitted together with those of hand_value.py. docs/suggestions.md says how.
"""

from typing import Final

from cardrules.authoring.strategy import NEVER
from cardrules.core.cards import CardSet, size, without
from cardrules.games.daifugo.bot.hand_value import Appraiser, HandValue
from cardrules.games.daifugo.rules import trick, turns
from cardrules.games.daifugo.rules.combinations import play_of
from cardrules.games.daifugo.rules.hooks_generated import house
from cardrules.games.daifugo.rules.moves import NAME, PLAY, DaifugoMove
from cardrules.games.daifugo.rules.ranks import lowest_rank, of_rank, of_ranks, ranks_in
from cardrules.games.daifugo.rules.state import DaifugoState

# The hand that is left. Its heaviest group matters less, as it can be played last.
_HEAVIEST_EXCUSED: Final = 0.21
_CLEAR_RUN: Final = 0.5
_TRICKS_A_GROUP: Final = 0.18
# The same two again, if the play takes the trick.
_CLEAR_RUN_FROM_THE_LEAD: Final = 1.83
_TRICKS_A_GROUP_FROM_THE_LEAD: Final = 0.4
# Following, beside passing.
_FOLLOWING_A_SINGLE: Final = 0.09
_FOLLOWING_MORE: Final = -0.23
_STOPPING_A_LAST_CARD: Final = 0.25
# Leading.
_WINNING_IT_BACK: Final = 0.16
_LEADING_WEAKNESS: Final = -0.12
_A_CARD_AGAINST_A_LAST_CARD: Final = 0.13
_LETTING_A_RIVAL_OUT: Final = -0.13

_GOING_OUT: Final = 10.0
# Leaving only cards that would foul comes before the foul itself, and after all else.
_DOOMED: Final = NEVER - 100
_FOUL: Final = NEVER - 200
# A hand of more ranks than this has one that it can go out on.
_MOST_FOUL_RANKS: Final = 4


class Judge:
    """Weighs the moves of the player to act, from what that player sees."""

    def __init__(self, state: DaifugoState) -> None:
        self._state: Final = state
        self._cards: Final = state.hand()
        self._appraiser: Final = Appraiser(state, state.turn, is_reversed_after_trick(state))
        self._is_reversed_now: Final = trick.lower_is_stronger(state)

    def appeal(self, move: DaifugoMove) -> float:
        state, is_naming = self._state, move.verb is NAME
        left = without(self._cards, of_ranks(self._cards, move.ranks) if is_naming else move.cards)
        if not left:
            return _GOING_OUT if house(state).warns(state, move) is None else _FOUL
        appraiser = self._appraiser_after(move)
        value = appraiser.value_of(left, move.size)
        appeal = _HEAVIEST_EXCUSED * value.heaviest - value.burden
        appeal += _CLEAR_RUN * value.clear_run + _TRICKS_A_GROUP * value.tricks / value.groups
        if move.verb is PLAY:
            appeal += self._appeal_in_trick(move, value, appraiser)
        elif is_naming:
            appeal += self._harm_to_rivals(move)
        if self._could_only_foul(left) and not self._could_only_foul(self._cards):
            return _DOOMED + appeal
        return appeal

    def _appeal_in_trick(self, play: DaifugoMove, left: HandValue, appraiser: Appraiser) -> float:
        state, is_revolution = self._state, appraiser is not self._appraiser
        is_reversed = self._is_reversed_now != is_revolution
        chance, fewest = appraiser.chance_of_trick(play, is_reversed), appraiser.smallest_rival_hand
        appeal = chance * (
            _CLEAR_RUN_FROM_THE_LEAD * left.clear_run
            + _TRICKS_A_GROUP_FROM_THE_LEAD * left.tricks / left.groups
        )
        if state.trick is None:
            appeal += _WINNING_IT_BACK * (1 - chance) * left.best_of_size
            appeal += _LEADING_WEAKNESS * appraiser.weakness(play.rank)
            appeal += _A_CARD_AGAINST_A_LAST_CARD * play.size / fewest
        else:
            appeal += _FOLLOWING_A_SINGLE if play.size == 1 else _FOLLOWING_MORE
            if state.is_in(state.trick_player):
                appeal += _STOPPING_A_LAST_CARD / size(state.hands[state.trick_player])
        if play.size == fewest:
            appeal += _LETTING_A_RIVAL_OUT * (1 - chance) / fewest
        return appeal

    def _appraiser_after(self, move: DaifugoMove) -> Appraiser:
        """A new one if the move is a revolution."""
        usual = self._appraiser
        if move.verb is not PLAY or move.size < self._state.rules.smallest_revolution:
            return usual
        played = self._state.successor()
        played.trick, played.trick_player = move, played.turn
        house(played).on_play(played, move, None)
        is_reversed = is_reversed_after_trick(played)
        return (
            usual
            if is_reversed == usual.is_reversed
            else Appraiser(played, played.turn, is_reversed)
        )

    def _harm_to_rivals(self, naming: DaifugoMove) -> float:
        """Everyone loses the ranks named, which hurts where they are strong and helps where not."""
        appraiser, harm = self._appraiser, 0.0
        for rank in ranks_in(naming.ranks):
            theirs = size(of_rank(appraiser.unseen, rank)) / (len(self._state.hands) - 1)
            harm -= theirs * appraiser.weakness(rank)
        return harm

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


def is_reversed_after_trick(state: DaifugoState) -> bool:
    """Whether lower ranks will be stronger once this trick has cleared."""
    if state.trick is not None and state.rule_values:
        state = state.successor()
        turns.forget_trick(state)
    return trick.lower_is_stronger(state)
