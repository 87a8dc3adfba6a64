"""The moves that a play asks of its player: `seven_pass`, `ten_discard` and `twelve_bomber`.

They come in the order of their kinds, and the play stays on the table meanwhile, so the kind that
is due tells what is left to do.
"""

from typing import Final

from cardrules.core.bits import indexes
from cardrules.core.cards import JOKER, size
from cardrules.core.errors import Inconsistent
from cardrules.core.events import Events
from cardrules.core.refusals import NEEDS_OPTION
from cardrules.core.violation import Violation
from cardrules.games.daifugo import house_refusals, refusals, tax, turns
from cardrules.games.daifugo.cards import (
    DECK,
    QUEEN,
    RANK_NAMES,
    SEVEN,
    TEN,
    cards_showing,
    selections,
)
from cardrules.games.daifugo.effects import count_of
from cardrules.games.daifugo.moves import DISCARD, GIVE, NAME, DaifugoMove
from cardrules.games.daifugo.state import EFFECT, PLAYING, DaifugoState

_EVERY_NAME: Final = (1 << len(RANK_NAMES)) - 1
_SEVENS_AND_JOKERS: Final = cards_showing(15 << 4 * SEVEN) | 3 << JOKER
# A deal comes to 24 at most. Six cards can be chosen from 46 in nine million ways.
_LARGEST_HAND: Final = 26


def ask_next(state: DaifugoState, made: int) -> bool:
    """Whether the play asks for another move after one of this kind. If so, that move is due."""
    state.phase = PLAYING
    if state.rules.has_effect_moves:
        for kind in range(max(made + 1, GIVE), NAME + 1):
            if _count(state, kind, size(state.hands[state.turn])):
                state.phase = EFFECT
                state.effect_due = kind
                return True
    return False


def still_due(state: DaifugoState) -> list[tuple[int, int]]:
    """The kind and the count of each move that is owed, in order."""
    owed: list[tuple[int, int]] = []
    if state.phase == EFFECT:
        held = size(state.hands[state.turn])
        for kind in range(state.effect_due, NAME + 1):
            count = _count(state, kind, held)
            if count:
                owed.append((kind, count))
                held -= count
    return owed


def choices(state: DaifugoState) -> list[DaifugoMove]:
    kind, count = state.effect_due, _count_due(state)
    if kind == NAME:
        return [DaifugoMove(NAME, 0, ranks) for ranks in selections(_EVERY_NAME, count)]
    return [DaifugoMove(kind, cards) for cards in selections(state.hands[state.turn], count)]


def check(state: DaifugoState, move: DaifugoMove) -> Violation | None:
    kind, count = state.effect_due, _count_due(state)
    if move.kind == kind and size(move.named if kind == NAME else move.cards) == count:
        return None
    if kind == NAME:
        return house_refusals.BOMB_DUE.about(count=house_refusals.rank_count(count))
    cards = refusals.card_count(count)
    if kind == DISCARD:
        return house_refusals.DISCARD_DUE.about(count=cards)
    return house_refusals.GIFT_DUE.about(count=cards, receiver=_receiver(state))


def why_not_due(state: DaifugoState, move: DaifugoMove) -> Violation:
    """The refusal of a gift, a discard or a bomb in place of a play."""
    rules = state.rules
    if move.kind == GIVE:
        sentence = house_refusals.NO_GIFT_DUE if rules.seven_pass else refusals.NOTHING_TO_GIVE
        return sentence.about()
    if move.kind == DISCARD:
        if rules.ten_discard:
            return house_refusals.NO_DISCARD_DUE.about()
        return NEEDS_OPTION.about(move="discard", option="ten_discard")
    if rules.twelve_bomber:
        return house_refusals.NO_BOMB_DUE.about()
    return NEEDS_OPTION.about(move="name", option="twelve_bomber")


def make(state: DaifugoState, move: DaifugoMove, events: Events) -> None:
    if move.kind == GIVE:
        tax.hand_over(state, state.turn, _receiver(state), move.cards, events)
    elif move.kind == DISCARD:
        _discard(state, state.turn, move.cards, events)
    else:
        if events is not None:
            events.append({"ranksNamed": {"player": state.turn, "ranks": move.rank_names()}})
        # The bits that count jokers lie in a rank above the 2.
        bombed = sum([15 << 4 * rank for rank in indexes(move.named)])
        for player in turns.everyone_from(state, state.turn):
            _discard(state, player, state.hands[player] & bombed, events)


def verify_due(state: DaifugoState) -> None:
    if state.trick_player != state.turn or state.skipped:
        raise Inconsistent("in PHASE_EFFECT, the trick must be turn's play, and skipped empty")
    if not _count_due(state):
        raise Inconsistent("the trick does not ask for the move in effectsDue, under these rules")


def verify_choices_are_few(state: DaifugoState, held: list[int]) -> None:
    """No hand, of these sizes, can come to have too many gifts or discards to list.

    A hand grows by one card at most for each 7 or joker, and only public facts are counted.
    """
    unplayed = size((sum(state.hands) + state.set_aside) & _SEVENS_AND_JOKERS)
    for player, count in enumerate(held):
        if state.phase == EFFECT and state.trick is not None and player == state.turn:
            count += state.trick.size
        elif state.phase == EFFECT and state.effect_due == GIVE:
            count += _count_due(state)
        if count + unplayed > _LARGEST_HAND:
            raise Inconsistent(
                f"player {player} has too many cards for seven_pass or ten_discard: with the 7s "
                f"and jokers not yet played they come to {count + unplayed}, "
                f"and the limit is {_LARGEST_HAND}"
            )


def _count_due(state: DaifugoState) -> int:
    return _count(state, state.effect_due, size(state.hands[state.turn]))


def _count(state: DaifugoState, kind: int, held: int) -> int:
    """How many cards or ranks the play asks for, of a player who holds so many cards."""
    rules, play = state.rules, state.trick
    if play is None or not held:
        return 0
    if kind == GIVE:
        return min(count_of(rules, play, SEVEN), held) if rules.seven_pass else 0
    if kind == DISCARD:
        return min(count_of(rules, play, TEN), held) if rules.ten_discard else 0
    return count_of(rules, play, QUEEN) if rules.twelve_bomber else 0


def _receiver(state: DaifugoState) -> int:
    return turns.next_player(state, state.turn, 0)


def _discard(state: DaifugoState, player: int, cards: int, events: Events) -> None:
    state.hands[player] -= cards
    if cards and events is not None:
        events.append({"cardsDiscarded": {"player": player, "cards": DECK.names_of(cards)}})
