"""Making a guess at the hidden hands fit what is known of them: their sizes, titles and turns."""

from math import exp
from typing import Final

from cardrules.authoring.strategy import Dice
from cardrules.core.cards import Card, CardSet, to_set, with_card, without_card
from cardrules.core.json_reader import Json
from cardrules.games.daifugo.bot.clues import Clue, Clues
from cardrules.games.daifugo.bot.fitted import fitted_clues
from cardrules.games.daifugo.bot.history import turns_before
from cardrules.games.daifugo.bot.terms import Terms
from cardrules.games.daifugo.rules.cards import DECK
from cardrules.games.daifugo.rules.faces import EVERY_SET_OF_SUITS
from cardrules.games.daifugo.rules.state import DaifugoState
from cardrules.games.daifugo.rules.terms import Phase

# A clue's weight is a byte, which stands for log odds of `(byte - 128) / CLUE_ONE`.
CLUE_ONE: Final = 24
# The weights fit the policy's own play, and other people play differently.
_BELIEF: Final = 0.8
_SWAPS_A_CARD: Final = 6
_SIDES: Final = 1 << 20


class Inference:
    """Raises `InvalidArgument` if the history cannot have led to the state."""

    def __init__(self, start: DaifugoState, terms: Terms, history: list[Json]) -> None:
        self._start: Final = start
        self._terms: Final = terms
        self._turns: Final = turns_before(start, history)
        self._rivals: Final = [
            other for other in range(len(start.hands)) if other != start.turn and start.is_in(other)
        ]
        # By rival, and then by 16 × rank + suits: the log odds for holding just those of the rank.
        self._odds: list[list[float]] = []

    def fit(self, guess: DaifugoState, dice: Dice) -> None:
        """Swaps cards among the rivals' hands, keeping a swap by how much likelier it makes them.

        That is the Metropolis method, so an unlikely hand stays possible.
        """
        rivals = self._rivals
        if guess.phase is Phase.TAX or len(rivals) < 2:
            return
        self._odds = self._odds or [self._odds_of(rival) for rival in rivals]
        members = [DECK.members(guess.hands[rival]) for rival in rivals]
        hands = [to_set(cards) for cards in members]
        for _ in range(_SWAPS_A_CARD * sum([len(cards) for cards in members])):
            one = dice.below(len(rivals))
            other = (one + 1 + dice.below(len(rivals) - 1)) % len(rivals)
            at, other_at = dice.below(len(members[one])), dice.below(len(members[other]))
            given, taken = members[one][at], members[other][other_at]
            first = with_card(without_card(hands[one], given), taken)
            second = with_card(without_card(hands[other], taken), given)
            gain = _gain(self._odds[one], hands[one], first, given, taken)
            gain += _gain(self._odds[other], hands[other], second, given, taken)
            if gain >= 0 or dice.below(_SIDES) < _SIDES * exp(gain):
                hands[one], hands[other] = first, second
                members[one][at], members[other][other_at] = taken, given
        for at, rival in enumerate(rivals):
            guess.set_hand(rival, hands[at])

    def _odds_of(self, rival: int) -> list[float]:
        odds: list[float] = []
        for clues in Clues(self._start, self._terms, rival, self._turns).by_rank:
            odds.extend(_odds_by_suits(clues, fitted_clues()))
        return odds


def _odds_by_suits(clues: list[Clue], weights: bytes) -> list[float]:
    odds: list[float] = []
    for suits in EVERY_SET_OF_SUITS:
        total = 0
        for clue in clues:
            at = clue.weight_for(suits)
            total += weights[at] - 128 if at >= 0 else 0
        odds.append(_BELIEF * total / CLUE_ONE)
    return odds


def _gain(odds: list[float], before: CardSet, after: CardSet, one: Card, another: Card) -> float:
    """Only the ranks of the two cards have changed."""
    first, second = one & ~3, another & ~3
    gain = odds[4 * first + (after >> first & 15)] - odds[4 * first + (before >> first & 15)]
    if second == first:
        return gain
    return (
        gain
        + odds[4 * second + (after >> second & 15)]
        - odds[4 * second + (before >> second & 15)]
    )
