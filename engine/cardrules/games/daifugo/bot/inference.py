"""What a view tells of the hidden hands, for the strategy: by their sizes, passes and the tax."""

from math import exp
from typing import Final

from cardrules.authoring.strategy import Dice
from cardrules.core.cards import Card, size, with_card, without_card
from cardrules.core.players import includes
from cardrules.games.daifugo.bot.appeal import Judge, is_reversed_after_trick
from cardrules.games.daifugo.bot.hand_value import Appraiser
from cardrules.games.daifugo.rules import tax, trick
from cardrules.games.daifugo.rules.cards import DECK
from cardrules.games.daifugo.rules.moves import PASS_MOVE, SEQUENCE
from cardrules.games.daifugo.rules.ranks import of_rank, rank_of, weakest_first
from cardrules.games.daifugo.rules.state import DaifugoState
from cardrules.games.daifugo.rules.terms import Phase

# Log odds against a hand. One that has shrunk has shed its burdens, its odd cards and its winners.
_KEPT_BURDEN: Final = 6.8
_KEPT_GROUP: Final = 8.0
_KEPT_TRICK: Final = 5.0
_PASSED_WITH_A_GOOD_PLAY: Final = 2.3
_BROKE_A_SET: Final = 1.3
_SWAPS: Final = 40
# A made-up hand can have thousands.
_PLAYS_WEIGHED: Final = 8
_SIDES: Final = 1 << 20


def fit_to_play(guess: DaifugoState, searcher: int, dice: Dice) -> None:
    """Swaps cards among the others' hands, keeping a swap by how much likelier it makes them.

    That is the Metropolis method, so an unlikely hand stays possible.
    """
    others = [
        other for other in range(len(guess.hands)) if other != searcher and guess.is_in(other)
    ]
    if guess.phase is not Phase.PLAY or len(others) < 2:
        return
    surprises = [_surprise(guess, other) for other in others]
    if guess.trick is None and not any(surprises):
        return
    for _ in range(_SWAPS):
        first = dice.below(len(others))
        second = (first + 1 + dice.below(len(others) - 1)) % len(others)
        one, another, before = others[first], others[second], guess.hands
        _swap(guess, one, _any_card(guess, one, dice), another, _any_card(guess, another, dice))
        of_one, of_another = _surprise(guess, one), _surprise(guess, another)
        gain = surprises[first] + surprises[second] - of_one - of_another
        if gain >= 0 or dice.below(_SIDES) < _SIDES * exp(gain):
            surprises[first], surprises[second] = of_one, of_another
        else:
            guess.set_hands(before)


def fit_to_tax(guess: DaifugoState, searcher: int, dice: Dice) -> None:
    """The poor have paid their best cards to the rich, who may not have played them yet."""
    order = guess.previous_order
    if guess.phase is Phase.TAX or len(order) != len(guess.hands) or not guess.rules.has_tax:
        return
    # At a table of five or six, those in the middle pay nothing.
    for poor in order[-2:]:
        if poor == searcher or not tax.is_poor(guess, poor):
            continue
        rich = tax.partner(guess, poor)
        takers = [rich] if rich != searcher else [p for p in order if p not in (searcher, poor)]
        for _ in range(tax.gift_size(guess, poor) if takers else 0):
            taker = takers[dice.below(len(takers))]
            if dice.below(_dealt_each(guess)) < size(guess.hands[taker]):
                _trade_best_away(guess, poor, taker, dice)


def _surprise(guess: DaifugoState, player: int) -> float:
    """The log odds against the player's having come to hold this hand."""
    hand, to_beat, surprise = guess.hands[player], guess.trick, 0.0
    shrinkage = 1 / size(hand) - 1 / _dealt_each(guess)
    if shrinkage > 0:
        kept = Appraiser(guess, player, is_reversed_after_trick(guess)).value_of(hand)
        surprise = shrinkage * (
            _KEPT_BURDEN * kept.burden + _KEPT_GROUP * kept.groups + _KEPT_TRICK * kept.tricks
        )
    if to_beat is None:
        return surprise
    if player == guess.trick_player and to_beat.shape is not SEQUENCE:
        return surprise + (_BROKE_A_SET if of_rank(hand, to_beat.rank) else 0.0)
    if includes(guess.passed, player) and _would_follow(guess, player):
        return surprise + _PASSED_WITH_A_GOOD_PLAY
    return surprise


def _would_follow(guess: DaifugoState, player: int) -> bool:
    their_turn = guess.successor()
    their_turn.turn = player
    plays = trick.allowed_plays(their_turn)
    if not plays:
        return False
    judge = Judge(their_turn)
    of_passing = judge.appeal(PASS_MOVE)
    return any(judge.appeal(play) > of_passing for play in plays[:_PLAYS_WEIGHED])


def _trade_best_away(guess: DaifugoState, poor: int, taker: int, dice: Dice) -> None:
    """Swaps the poor player's best card for one of the taker's, if that is weaker."""
    givable = weakest_first(tax.givable_cards(guess, poor), lower_is_stronger=False)
    if givable:
        best, theirs = givable[-1], _any_card(guess, taker, dice)
        if rank_of(theirs) < rank_of(best):
            _swap(guess, poor, best, taker, theirs)


def _swap(guess: DaifugoState, one: int, given: Card, another: int, taken: Card) -> None:
    guess.set_hand(one, with_card(without_card(guess.hands[one], given), taken))
    guess.set_hand(another, with_card(without_card(guess.hands[another], taken), given))


def _any_card(guess: DaifugoState, player: int, dice: Dice) -> Card:
    cards = DECK.members(guess.hands[player])
    return cards[dice.below(len(cards))]


def _dealt_each(state: DaifugoState) -> int:
    return size(state.rules.deck) // len(state.hands)
