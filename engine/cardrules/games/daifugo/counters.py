"""Plays that win whatever the order and the locks, and clear the trick: 3♠ and the sandstorm."""

from typing import Final

from cardrules.core.bits import bit_count
from cardrules.core.cards import ONE_JOKER
from cardrules.games.daifugo.cards import selections
from cardrules.games.daifugo.combinations import play_of
from cardrules.games.daifugo.moves import DaifugoMove
from cardrules.games.daifugo.state import DaifugoState

THREE_OF_SPADES: Final = 1
_THREES: Final = 15
_SANDSTORM_SIZE: Final = 3


def option_for(state: DaifugoState, play: DaifugoMove) -> str:
    """The option that makes the play a counter here. Empty for an ordinary play."""
    if play.cards == THREE_OF_SPADES and _spade_three_wins(state):
        return "spade_three"
    if state.rules.sandstorm and play.size == _SANDSTORM_SIZE and not play.cards & ~_THREES:
        return "sandstorm"
    return ""


def add_to(plays: list[DaifugoMove], state: DaifugoState) -> None:
    """Adds the counters in the hand of the player to act, unless they are listed already."""
    threes = state.hands[state.turn] & _THREES
    if threes & THREE_OF_SPADES and _spade_three_wins(state):
        plays.append(play_of(THREE_OF_SPADES))
    if state.rules.sandstorm and bit_count(threes) >= _SANDSTORM_SIZE:
        listed = [play.cards for play in plays]
        for cards in selections(threes, _SANDSTORM_SIZE):
            if cards not in listed:
                plays.append(play_of(cards))


def _spade_three_wins(state: DaifugoState) -> bool:
    return state.rules.spade_three and state.trick is not None and state.trick.cards == ONE_JOKER
