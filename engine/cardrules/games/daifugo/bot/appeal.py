"""How good a move looks to its player: by the hand that it leaves, and the lead."""

from typing import Final

from cardrules.authoring.strategy import NEVER
from cardrules.core.cards import CardSet, size, without
from cardrules.games.daifugo.bot.hand_value import Appraiser, HandValue
from cardrules.games.daifugo.bot.weights import FITTED, Weights
from cardrules.games.daifugo.rules import trick, turns
from cardrules.games.daifugo.rules.combinations import play_of
from cardrules.games.daifugo.rules.hooks_generated import house
from cardrules.games.daifugo.rules.moves import NAME, PLAY, DaifugoMove
from cardrules.games.daifugo.rules.ranks import lowest_rank, of_rank, of_ranks, ranks_in
from cardrules.games.daifugo.rules.state import DaifugoState

_GOING_OUT: Final = 10.0
# Leaving only cards that would foul comes before the foul itself, and after all else.
_DOOMED: Final = NEVER - 100
_FOUL: Final = NEVER - 200
# A hand of more ranks than this has one that it can go out on.
_MOST_FOUL_RANKS: Final = 4


class Judge:
    """Weighs the moves of the player to act, from what that player sees."""

    def __init__(self, state: DaifugoState, weights: Weights = FITTED) -> None:
        self._weights: Final = weights
        self._state: Final = state
        self._cards: Final = state.hand()
        self._appraiser: Final = Appraiser(
            state, state.turn, is_reversed_after_trick(state), weights
        )
        self._is_reversed_now: Final = trick.lower_is_stronger(state)

    def appeal(self, move: DaifugoMove) -> float:
        state, is_naming = self._state, move.verb is NAME
        left = without(self._cards, of_ranks(self._cards, move.ranks) if is_naming else move.cards)
        if not left:
            return _GOING_OUT if house(state).warns(state, move) is None else _FOUL
        appraiser, weights = self._appraiser_after(move), self._weights
        value = appraiser.value_of(left, move.size)
        appeal = weights.heaviest_excused * value.heaviest - value.burden
        appeal += (
            weights.clear_run * value.clear_run
            + weights.tricks_a_group * value.tricks / value.groups
        )
        appeal += weights.few_groups / value.groups
        appeal += weights.burden_left_over * max(0.0, value.burden - value.tricks / 2 - 1)
        if move.verb is PLAY:
            appeal += self._appeal_in_trick(move, value, appraiser)
        elif is_naming:
            appeal += self._harm_to_rivals(move)
        if self._could_only_foul(left) and not self._could_only_foul(self._cards):
            return _DOOMED + appeal
        return appeal

    def _appeal_in_trick(self, play: DaifugoMove, left: HandValue, appraiser: Appraiser) -> float:
        state, is_revolution = self._state, appraiser is not self._appraiser
        weights = self._weights
        is_reversed = self._is_reversed_now != is_revolution
        chance, fewest = appraiser.chance_of_trick(play, is_reversed), appraiser.smallest_rival_hand
        appeal = chance * (
            weights.clear_run_from_the_lead * left.clear_run
            + weights.tricks_a_group_from_the_lead * left.tricks / left.groups
            + weights.heaviest_from_the_lead * left.heaviest
            + weights.few_groups_from_the_lead / left.groups
        )
        if is_revolution:
            appeal += weights.revolution
        if state.trick is None:
            appeal += weights.winning_it_back * (1 - chance) * left.best_of_size
            appeal += weights.leading_weakness * appraiser.weakness(play.rank)
            appeal += weights.a_card_against_a_last_card * play.size / fewest
            appeal += weights.leading_a_card * play.size + weights.leading_to_win * chance
            appeal += weights.leading_a_single if play.size == 1 else 0.0
        else:
            appeal += weights.following_to_win * chance + self._appeal_of_following(play, left)
        if play.size == fewest:
            appeal += weights.letting_a_rival_out * (1 - chance) / fewest
        return appeal

    def _appeal_of_following(self, play: DaifugoMove, left: HandValue) -> float:
        state, weights, appraiser = self._state, self._weights, self._appraiser
        appeal = weights.following_a_single if play.size == 1 else weights.following_more
        appeal += weights.following_weakness * (appraiser.weakness(play.rank) - 0.5)
        appeal += weights.following_late / left.groups
        appeal += weights.following_near_the_end / appraiser.smallest_rival_hand
        appeal += weights.following_in_a_crowd * (appraiser.rivals - 2) / 2
        if appraiser.may_lock_suits(play):
            appeal += weights.following_in_suit
        if state.trick_player == state.turn:
            return appeal + weights.following_oneself
        if not state.is_in(state.trick_player):
            return appeal + weights.following_one_who_is_out
        return appeal + weights.stopping_a_last_card / size(state.hands[state.trick_player])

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
            else Appraiser(played, played.turn, is_reversed, self._weights)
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
