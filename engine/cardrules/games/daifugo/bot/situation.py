"""The table as the player to act finds it, told to the network."""

from typing import Final

from cardrules.core.cards import joker_count, size
from cardrules.core.players import includes
from cardrules.games.daifugo.bot import inputs
from cardrules.games.daifugo.bot.network import Inputs
from cardrules.games.daifugo.bot.outlook import Outlook, Rivals
from cardrules.games.daifugo.bot.terms import Terms
from cardrules.games.daifugo.rules import trick, turns
from cardrules.games.daifugo.rules.faces import SHORTEST_SEQUENCE
from cardrules.games.daifugo.rules.moves import DaifugoMove
from cardrules.games.daifugo.rules.ranks import JOKER_RANK
from cardrules.games.daifugo.rules.state import DaifugoState

# By a hand's cards, its step of `inputs.HAND_SIZES`.
_SIZE_STEPS: Final = [0, 0, 1, 2, 3, 4, 4, 5, 5, 6, 6, 6, 7]
_ORDER_CHANGES_BACK: Final = 5
NO_TITLE: Final = 4


class Situation:
    """`next_hand` is the size of the first hand that could answer a play."""

    def __init__(self, state: DaifugoState, terms: Terms, outlook: Outlook) -> None:
        self.is_reversed_now: Final = trick.lower_is_stronger(state)
        self.is_reversed_later: Final = is_reversed_after_trick(state)
        self.rivals: Final = Rivals(outlook.unseen_count)
        # Those of the rivals who could still answer a play in this trick.
        self.answerers: Final = Rivals(outlook.unseen_count)
        self.smallest_hand = outlook.unseen_count
        self.next_hand = 0
        self.inputs: Final = Inputs(terms.network)
        self.inputs.join(terms.inputs)
        for other in turns.everyone_from(state, state.turn):
            if other != state.turn and state.is_in(other):
                self._add_rival(state, other)
        self._add_trick(state, outlook)

    def _add_rival(self, state: DaifugoState, rival: int) -> None:
        held, has_passed = size(state.hands[rival]), includes(state.passed, rival)
        step, title = size_step(held), title_of(state, rival)
        # Still to be asked, passed, or the maker of the play to beat.
        stance = 2 if rival == state.trick_player else 1 if has_passed else 0
        self.inputs.add(inputs.RIVAL.at(self.rivals.count, step, stance))
        if title != NO_TITLE:
            self.inputs.add(inputs.RIVALS_TITLE.at(title, step))
        self.rivals.add(held)
        self.smallest_hand = min(self.smallest_hand, held)
        if not (has_passed and state.rules.passes_outlast_a_play):
            self.answerers.add(held)
            self.next_hand = self.next_hand or held

    def _add_trick(self, state: DaifugoState, outlook: Outlook) -> None:
        told, to_beat, owner = self.inputs, state.trick, 0
        kind = inputs.KINDS if to_beat is None else kind_of(to_beat)
        if to_beat is not None:
            # The trick is the player's own, a rival's, or that of one who has gone out.
            owner = 1 if state.trick_player == state.turn else 2
            owner = owner if state.is_in(state.trick_player) else 3
            told.add(inputs.TRICK_WEAKNESS.at(outlook.weakness(to_beat.rank, self.is_reversed_now)))
        if self.is_reversed_now != self.is_reversed_later:
            told.add(inputs.RULE.at(_ORDER_CHANGES_BACK))
        told.add(inputs.TRICK_AND_RIVALS.at(kind, max(0, self.rivals.count - 1)))
        told.add(inputs.OWNER_AND_ANSWERS.at(owner, self.answerers.count))
        told.add(inputs.OWN_TITLE.at(title_of(state, state.turn), len(state.finished)))
        cards_to_beat = 0 if to_beat is None else to_beat.size
        told.add(inputs.SMALLEST_HAND.at(size_step(self.smallest_hand), cards_to_beat))
        are_wild = int(state.rules.jokers_are_wild)
        told.add(inputs.UNSEEN_JOKERS.at(joker_count(outlook.unseen), are_wild))


def size_step(cards: int) -> int:
    return _SIZE_STEPS[min(cards, len(_SIZE_STEPS) - 1)]


def title_of(state: DaifugoState, player: int) -> int:
    """0 and 1 for the two who got the tax, 2 and 3 for the two who paid it, or `NO_TITLE`."""
    order = state.previous_order
    if not state.rules.has_tax or len(order) != len(state.hands):
        return NO_TITLE
    if player == order[0] or player == order[-1]:
        return 0 if player == order[0] else 3
    if len(order) > 3 and (player == order[1] or player == order[-2]):
        return 1 if player == order[1] else 2
    return NO_TITLE


def kind_of(play: DaifugoMove) -> int:
    if play.shape.in_a_row:
        return inputs.SHORT_RUN if play.size == SHORTEST_SEQUENCE else inputs.LONG_RUN
    return inputs.JOKERS if play.rank == JOKER_RANK else min(play.size - 1, inputs.FOUR_OR_MORE)


def is_reversed_after_trick(state: DaifugoState) -> bool:
    """Whether lower ranks will be stronger once this trick has cleared."""
    if state.trick is not None and state.rule_values:
        state = state.successor()
        turns.forget_trick(state)
    return trick.lower_is_stronger(state)
